"""A GM's own foes and saved encounters. They are preparation: no table is changed or logged."""

from typing import Annotated, Any

from django.db.models import QuerySet
from pydantic import Field

from rules import gate, systems
from rules.fields import WHOLE, Id, Line, Name, Notes, Typed, validate
from rules.models import Beast, Campaign, Encounter, EncounterGroup
from rules.refusals import Malformed, Unseen

MAX_OF_A_KIND = 100
Headcount = Annotated[int, Field(ge=1, le=MAX_OF_A_KIND), WHOLE]


class _BeastForm(Typed):
    name: Name
    notes: Notes = ""
    sheet: dict[str, Any] = Field(default_factory=dict)


class _Group(Typed):
    beast: Id
    count: Headcount = 1
    hidden: bool = True
    public_name: Line = ""


class _EncounterForm(Typed):
    name: Name
    groups: Annotated[list[_Group], Field(max_length=30, default_factory=list)]


def beasts(gm_id: int, campaign: Campaign) -> QuerySet[Beast]:
    return Beast.objects.filter(owner_id=gm_id, system=campaign.system)


def beast(gm_id: int, campaign: Campaign, beast_id: int) -> Beast:
    found = beasts(gm_id, campaign).filter(id=beast_id).first()
    if found is None:
        raise Unseen("There is no such foe in your bestiary.", "beast")
    return found


def encounter(campaign: Campaign, encounter_id: int) -> Encounter:
    found = campaign.encounters.filter(id=encounter_id).first()
    if found is None:
        raise Unseen("There is no such encounter.", "encounter")
    return found


def save_beast(gm_id: int, campaign: Campaign, request: object, beast_id: int | None) -> Beast:
    form = validate(_BeastForm, request)
    system = systems.get(campaign.system)
    sheet = system.template_of(validate(system.sheet_type, form.sheet, "sheet"))
    with gate.writing():
        if beasts(gm_id, campaign).filter(name__iexact=form.name).exclude(id=beast_id or 0):
            raise Malformed(f"Your bestiary already has “{form.name}”.", "name")
        saved = beast(gm_id, campaign, beast_id) if beast_id else Beast(owner_id=gm_id)
        saved.system, saved.name, saved.notes, saved.sheet = (
            system.key,
            form.name,
            form.notes,
            sheet,
        )
        saved.save()
    return saved


def save_encounter(
    gm_id: int, campaign: Campaign, request: object, encounter_id: int | None
) -> Encounter:
    form = validate(_EncounterForm, request)
    if not form.groups:
        raise Malformed("Choose at least one foe.", "groups.0.beast")
    with gate.writing():
        saved = encounter(campaign, encounter_id) if encounter_id else Encounter(campaign=campaign)
        saved.name = form.name
        saved.save()
        saved.groups.all().delete()
        EncounterGroup.objects.bulk_create(
            EncounterGroup(
                encounter=saved,
                beast=beast(gm_id, campaign, group.beast),
                **group.model_dump(exclude={"beast"}),
            )
            for group in form.groups
        )
    return saved


def delete(row: Beast | Encounter) -> None:
    """Foes already at a table are copies, and stay."""
    with gate.writing():
        row.delete()
