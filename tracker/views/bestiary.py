"""The GM's foes and saved encounters."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh
from pydantic import ConfigDict

from rules import bestiary, store, systems
from rules.fields import Id, Typed, validate
from rules.models import Campaign
from tracker import access, forms
from tracker.templating import system_macros


class _Which(Typed):
    """No `id` means a new one."""

    model_config = ConfigDict(extra="allow")
    id: Id | None = None
    delete: bool = False


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, campaign = access.gm(request, campaign_id), store.find(campaign_id)
    sheet_type = systems.get(campaign.system).sheet_type
    context = {
        "beasts": [
            (one, sheet_type.model_validate(one.sheet)) for one in bestiary.beasts(gm.id, campaign)
        ],
        "encounters": campaign.encounters.prefetch_related("groups__beast"),
    }
    return _render(request, "bestiary/page.html", campaign, context)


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
        bestiary.save_beast(gm.id, campaign, which.model_extra, which.id)
    return HttpResponseClientRefresh()


def encounter(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, campaign = access.gm(request, campaign_id), store.find(campaign_id)
    which = validate(_Which, forms.request_of(request))
    saved = None if which.id is None else bestiary.encounter(campaign, which.id)
    if request.method != "POST":
        context = {"encounter": saved, "beasts": bestiary.beasts(gm.id, campaign).only("name")}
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
