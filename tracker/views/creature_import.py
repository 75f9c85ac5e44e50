"""Importing foes into the bestiary, and characters into the party."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from pydantic import Field

from rules import store, systems
from rules.creatures import Creature
from rules.fields import Typed, validate
from tracker import access, bodies
from tracker.importers.creatures import plans
from tracker.importers.creatures.importer import Creatures
from tracker.importers.importer import Plan
from tracker.importers.reading import Reading
from tracker.templating import system_macros
from tracker.views import importing


class _Where(Typed):
    into: plans.Place = "bestiary"
    answers: Annotated[dict[str, bool], Field(default_factory=dict)]


@bodies.takes_uploads()
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, campaign = access.gm(request, campaign_id), store.find(campaign_id)

    def plan(found: list[Creature], reading: Reading, fields: dict[str, Any]) -> Plan:
        where = validate(_Where, fields)
        return plans.make(found, reading, campaign, gm, where.into, where.answers)

    into = request.POST.get("into") or request.GET.get("into") or "bestiary"
    back = ("bestiary", "the bestiary") if into == "bestiary" else ("campaign", "the table")
    context = {
        "campaign": campaign,
        "into": into,
        "questions": systems.get(campaign.system).import_questions,
        "system": system_macros(campaign.system, "forms"),
        "back": (reverse(back[0], args=[campaign.id]), back[1]),
    }
    templates = {"page": "bestiary/import.html", "preview": "bestiary/import_preview.html"}
    return importing.respond(request, Creatures(), plan, **templates, context=context)
