"""A GM's own foes and saved encounters. They are preparation: no table is changed or logged."""

import re
from collections.abc import Collection
from typing import Annotated, Any, NamedTuple

from django.db.models import Case, Q, QuerySet, When
from django.db.models.functions import Lower
from pydantic import Field

from rules import gate, systems
from rules.fields import WHOLE, Id, Line, Name, Notes, Typed, validate
from rules.models import Beast, Campaign, Encounter, EncounterGroup
from rules.refusals import Impossible, Malformed, Unseen

MAX_OF_A_KIND = 100
_OFFERED = 40
Headcount = Annotated[int, Field(ge=1, le=MAX_OF_A_KIND), WHOLE]


class _BeastForm(Typed):
    name: Name
    notes: Notes = ""
    sheet: dict[str, Any] = Field(default_factory=dict)


class _Group(Typed):
    # A row whose foe was taken out again.
    beast: Id | None = None
    count: Headcount = 1
    hidden: bool = True
    public_name: Line = ""


class _EncounterForm(Typed):
    name: Name
    groups: Annotated[list[_Group], Field(max_length=30, default_factory=list)]


class Offer(NamedTuple):
    """As many foes as a list to choose from can show."""

    beasts: list[Beast]
    more: bool


def beasts(gm_id: int, campaign: Campaign) -> QuerySet[Beast]:
    return Beast.objects.filter(owner_id=gm_id, system=campaign.system)


def on_call(gm_id: int, campaign: Campaign) -> QuerySet[Beast]:
    """For encounters: the GM's own foes, and any that another GM has put in one here."""
    lent = EncounterGroup.objects.filter(encounter__campaign=campaign).values("beast")
    return beasts(gm_id, campaign) | Beast.objects.filter(id__in=lent)


def search(found: QuerySet[Beast], words: str) -> QuerySet[Beast]:
    """Names that start with the words, then names that hold them, then notes that do."""
    by_name = (Lower("name"), "id")
    if not words:
        return found.order_by(*by_name)
    if rating := re.fullmatch(r"cr:? ?([\d/]+)", words, re.IGNORECASE | re.ASCII):
        return found.filter(notes__regex=rf"(^|\n)CR:? {rating[1]}($|\n)").order_by(*by_name)
    named = Q(*(Q(name__icontains=word) for word in words.split()))
    rank = Case(When(name__istartswith=words, then=0), When(named, then=1), default=2)
    return found.filter(named | Q(notes__icontains=words)).order_by(rank, *by_name)


def offer(choice: QuerySet[Beast], words: str = "") -> Offer:
    found = list(search(choice, words).only("name")[: _OFFERED + 1])
    return Offer(found[:_OFFERED], len(found) > _OFFERED)


def beast(gm_id: int, campaign: Campaign, beast_id: int) -> Beast:
    return _one_of(beasts(gm_id, campaign), beast_id)


def _one_of(choice: QuerySet[Beast], beast_id: int) -> Beast:
    found = choice.filter(id=beast_id).first()
    if found is None:
        raise Unseen("There is no such foe in your bestiary.", "beast")
    return found


def encounter(campaign: Campaign, encounter_id: int) -> Encounter:
    found = campaign.encounters.filter(id=encounter_id).first()
    if found is None:
        raise Unseen("There is no such encounter.", "encounter")
    return found


def save_beast(
    gm_id: int,
    campaign: Campaign,
    request: object,
    beast_id: int | None,
    shown: Collection[str] = (),
) -> Beast:
    """Of the sheet's fields that are left out, those `shown` are cleared and the others kept."""
    form = validate(_BeastForm, request)
    system = systems.get(campaign.system)
    with gate.writing():
        saved = beast(gm_id, campaign, beast_id) if beast_id else Beast(owner_id=gm_id, sheet={})
        kept = {name: value for name, value in saved.sheet.items() if name not in shown}
        saved.sheet = system.template_of(validate(system.sheet_type, kept | form.sheet, "sheet"))
        if beasts(gm_id, campaign).filter(name__iexact=form.name).exclude(id=beast_id or 0):
            raise Malformed(f"Your bestiary already has “{form.name}”.", "name")
        saved.system, saved.name, saved.notes = system.key, form.name, form.notes
        saved.save()
    return saved


def stock(gm_id: int, campaign: Campaign, found: list[Beast]) -> None:
    """Save many at once, each in place of the one of its name."""
    for one in found:
        one.pk, one.owner_id, one.system = None, gm_id, campaign.system
    with gate.writing():
        Beast.objects.bulk_create(
            found,
            batch_size=500,
            update_conflicts=True,
            unique_fields=["owner", "system", "name"],
            update_fields=["notes", "sheet"],
        )


def clear(gm_id: int, campaign: Campaign, words: str, expected: int) -> None:
    """Delete all that a search finds, if they are still as many as the GM was shown."""
    with gate.writing():
        found = search(beasts(gm_id, campaign), words)
        if found.count() != expected:
            raise Impossible("The bestiary has changed since this page was drawn. Reload it.")
        found.only("id").delete()


def save_encounter(
    gm_id: int, campaign: Campaign, request: object, encounter_id: int | None
) -> Encounter:
    form = validate(_EncounterForm, request)
    if all(group.beast is None for group in form.groups):
        raise Malformed("Choose at least one foe.", "groups.0.beast")
    with gate.writing():
        saved = encounter(campaign, encounter_id) if encounter_id else Encounter(campaign=campaign)
        saved.name = form.name
        saved.save()
        groups = [
            EncounterGroup(
                encounter=saved,
                beast=_one_of(on_call(gm_id, campaign), group.beast),
                **group.model_dump(exclude={"beast"}),
            )
            for group in form.groups
            if group.beast is not None
        ]
        saved.groups.all().delete()
        EncounterGroup.objects.bulk_create(groups)
    return saved


def delete(row: Beast | Encounter) -> None:
    """Foes already at a table are copies, and stay."""
    with gate.writing():
        row.delete()
