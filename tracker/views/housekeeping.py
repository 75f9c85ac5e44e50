"""A campaign's settings: its GMs, who is absent, who plays whom, and putting it away."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from rules import campaigns, gms, store
from rules.fields import Id, Line, Typed, validate
from rules.models import Character
from tracker import access, doors, forms, gm_links, origins


class _Switch(Typed):
    on: bool


class _Leaver(Typed):
    gm: Id


class _Confirmation(Typed):
    name: Line = ""


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm(request, campaign_id)
    table = store.load(store.find(campaign_id))
    link = gm_links.path(campaign_id)
    context = {
        "me": gm,
        "campaign": table.campaign,
        "gms": table.campaign.gms.order_by("id"),
        "gm_link": link and origins.chosen(request) + link,
        "players": table.players,
        "has_chips": bool(table.system.chips),
        "characters": [one for one in table.characters if one.player_id or not one.is_foe],
        "departed": store.departed(table, Character.Kind.PC, Character.Kind.NPC),
    }
    return render(request, "pages/campaign_settings.html", context)


@require_POST
def invite_gm(request: HttpRequest, campaign_id: int) -> HttpResponse:
    access.gm(request, campaign_id)
    wanted = validate(_Switch, forms.request_of(request)).on
    (gm_links.issue if wanted else gm_links.withdraw)(campaign_id)
    return HttpResponseClientRefresh()


@require_POST
def remove_gm(request: HttpRequest, campaign_id: int) -> HttpResponse:
    me, leaver = access.gm(request, campaign_id), validate(_Leaver, forms.request_of(request)).gm
    with transaction.atomic():
        gms.dismiss(campaign_id, leaver, me.id)
        # They may have copied an unused link. Changing the door also ends their streams.
        gm_links.withdraw(campaign_id)
    return _go_home() if leaver == me.id else HttpResponseClientRefresh()


@require_POST
def archive(request: HttpRequest, campaign_id: int) -> HttpResponse:
    access.gm(request, campaign_id)
    campaigns.set_archived(campaign_id, archived=validate(_Switch, forms.request_of(request)).on)
    return HttpResponseClientRefresh()


@require_POST
def delete(request: HttpRequest, campaign_id: int) -> HttpResponse:
    access.gm(request, campaign_id)
    with transaction.atomic():
        campaigns.delete(campaign_id, validate(_Confirmation, forms.request_of(request)).name)
        doors.door_changed.send(None, campaign_id=campaign_id)
    return _go_home()


def _go_home() -> HttpResponse:
    return HttpResponseClientRedirect(reverse("home"))
