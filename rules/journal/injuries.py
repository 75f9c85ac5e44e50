"""One character's history of wounds, scars and falls, each with the hit behind it."""

from typing import NamedTuple

from django.db.models import Case, F, OuterRef, Subquery, When

from rules.journal import indexing
from rules.journal.reader import LAST, Chapter, Person, Reader, to_read
from rules.models import Entry, Wound
from rules.models.campaign import serial_of
from rules.refusals import Unseen
from rules.story import Mark
from rules.visibility import Line
from rules.wording import moment, spoken, upper_first

PAGE = 30


class Fate(NamedTuple):
    """What became of one wound."""

    place: str
    # "open", "festered", "permanent" or "healed".
    state: str
    when: str


class Injury(NamedTuple):
    entry: int
    chapter: Chapter
    clock: int
    kinds: set[str]
    fates: list[Fate]
    lines: list[Line]
    # None for a wound that the GM wrote in.
    hit: int | None


class History(NamedTuple):
    person: Person
    injuries: list[Injury]
    until: int | None


def of(reader: Reader, character_id: int, until: int | None) -> History:
    """Newest first."""
    person, serial = reader.person(character_id), serial_of(character_id)
    if person not in reader.heroes:
        raise Unseen("The journal keeps no history of that character.")
    hits = reader.standing.filter(indexing.tagged(indexing.HIT, serial), id__lt=OuterRef("id"))
    latest_hit = Subquery(hits.order_by("-id").values("id")[:1])
    harms = reader.standing.filter(
        indexing.tagged(indexing.HARMED, serial), harms=True, id__lte=until or LAST
    ).annotate(
        hit=Case(When(action__in=reader.system.after_a_hit, then=latest_hit), default=F("id"))
    )
    entries = reader.fetch(to_read(harms).order_by("-id")[: PAGE + 1])
    rows = [reader.campaign.id_of(mark.row) for entry in entries for mark in entry.marked]
    wounds = {serial_of(one.id): one for one in Wound.objects.filter(id__in=[0, *rows])}
    injuries = []
    for entry in entries[:PAGE]:
        lines = reader.lines(entry)
        own = [
            m for m in reader.marks(entry, lines) if m.who == serial and m.kind in indexing.HARMS
        ]
        if own:
            injuries.append(_injury(reader, entry, lines, own, wounds))
    return History(person, injuries, entries[PAGE].id if len(entries) > PAGE else None)


def _injury(
    reader: Reader, entry: Entry, lines: tuple[Line, ...], own: list[Mark], wounds: dict[int, Wound]
) -> Injury:
    # A player may name the hit that they take a wound for.
    hit = entry.request.get("entry") or getattr(entry, "hit", None)
    return Injury(
        entry=entry.id,
        chapter=reader.chapter_of(entry.amends_id or entry.id),
        clock=entry.clock,
        kinds={mark.kind for mark in own},
        fates=[_fate(wounds[mark.row], reader.table.clock) for mark in own if mark.row in wounds],
        lines=[line.without_working for line in lines],
        hit=None if entry.action == "add_wound" else hit,
    )


def _fate(wound: Wound, clock: int) -> Fate:
    place = upper_first(spoken(wound.location))
    if wound.cured_at is not None:
        return Fate(place, "healed", moment(wound.cured_at))
    if wound.festered(clock):
        return Fate(place, "festered", moment(wound.festers_at))
    return Fate(place, "permanent" if wound.permanent else "open", "")
