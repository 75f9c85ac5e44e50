"""The odds of a saved encounter."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules import bestiary, store
from rules.fields import Id, validate
from rules.odds import forecast
from rules.refusals import Impossible
from tracker import access, forms


class _Asked(forecast.Question):
    # By default, the first.
    encounter: Id | None = None


@require_safe
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    access.gm(request, campaign_id)
    asked, (table, _) = validate(_Asked, forms.request_of(request)), store.read(campaign_id)
    campaign, stakes = table.campaign, table.system.stakes
    encounters = list(campaign.encounters.all())
    encounter = next(iter(encounters), None)
    if asked.encounter is not None:
        encounter = bestiary.encounter(campaign, asked.encounter)
    found: dict[str, Any] = {"forecast": None, "why_not": ""}
    if isinstance(stakes, str):
        found["why_not"] = stakes
    elif encounter:
        try:
            found |= {
                "forecast": forecast.of(table, stakes, encounter, asked),
                "words": stakes.words,
            }
        except Impossible as refusal:
            found["why_not"] = refusal.sentence
    shown = {"campaign": campaign, "encounters": encounters, "encounter": encounter, "asked": asked}
    return render(request, "odds/page.html", shown | found)
