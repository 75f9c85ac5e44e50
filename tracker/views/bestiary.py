"""The GM's foes and saved encounters."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh
from pydantic import ConfigDict

from rules import bestiary, store, systems
from rules.fields import Id, Remark, Typed, validate
from rules.models import Campaign
from tracker import access, forms
from tracker.templating import system_macros

_PAGE = 24


class _Which(Typed):
    """No `id` means a new one."""

    model_config = ConfigDict(extra="allow")
    id: Id | None = None
    delete: bool = False


class _Search(Typed):
    model_config = ConfigDict(extra="ignore")
    q: Remark = ""
    count: Id = 0


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, campaign = access.gm(request, campaign_id), store.find(campaign_id)
    sheet_type = systems.get(campaign.system).sheet_type
    words = validate(_Search, request.GET.dict()).q
    found = bestiary.search(bestiary.beasts(gm.id, campaign), words)
    foes = Paginator(found, _PAGE).get_page(request.GET.get("page"))
    context = {
        "q": words,
        "foes": foes,
        "beasts": [(one, sheet_type.model_validate(one.sheet)) for one in foes],
        "encounters": campaign.encounters.prefetch_related("groups__beast"),
    }
    template = "shelf" if request.headers.get("HX-Target") == "shelf" else "page"
    return _render(request, f"bestiary/{template}.html", campaign, context)


@require_safe
def choices(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, campaign = access.gm(request, campaign_id), store.find(campaign_id)
    words = validate(_Search, request.GET.dict()).q
    offer = bestiary.offer(bestiary.beasts(gm.id, campaign), words)
    return render(request, "bestiary/choices.html", {"offer": offer})


@require_POST
def clear(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, campaign = access.gm(request, campaign_id), store.find(campaign_id)
    search = validate(_Search, request.GET.dict())
    bestiary.clear(gm.id, campaign, search.q, search.count)
    return HttpResponseClientRedirect(reverse("bestiary", args=[campaign.id]))


def foe(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, campaign = access.gm(request, campaign_id), store.find(campaign_id)
    which = validate(_Which, forms.request_of(request))
    beast = None if which.id is None else bestiary.beast(gm.id, campaign, which.id)
    if request.method != "POST":
        sheet = beast and systems.get(campaign.system).sheet_type.model_validate(beast.sheet)
        return _render(request, "bestiary/foe.html", campaign, {"beast": beast, "sheet": sheet})
    if beast and which.delete:
        bestiary.delete(beast)
    else:
        shown = forms.fields_within(request, "sheet")
        bestiary.save_beast(gm.id, campaign, which.model_extra, which.id, shown)
    return HttpResponseClientRefresh()


def encounter(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, campaign = access.gm(request, campaign_id), store.find(campaign_id)
    which = validate(_Which, forms.request_of(request))
    saved = None if which.id is None else bestiary.encounter(campaign, which.id)
    if request.method != "POST":
        context = {"encounter": saved, "offer": bestiary.offer(bestiary.on_call(gm.id, campaign))}
        return _render(request, "bestiary/encounter.html", campaign, context)
    if saved and which.delete:
        bestiary.delete(saved)
    else:
        bestiary.save_encounter(gm.id, campaign, which.model_extra, which.id)
    return HttpResponseClientRefresh()


def _render(
    request: HttpRequest, template: str, campaign: Campaign, context: dict[str, Any]
) -> HttpResponse:
    system = system_macros(campaign.system, "forms")
    return render(request, template, {"campaign": campaign, "system": system, **context})
