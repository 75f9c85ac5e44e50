"""What in one entry the journal remembers, found from what the entry changed.

| Mark                  | The entry                                               |
| fight, peace, foe     | began a combat's first round; ended it, with these foes |
| wound, scar           | left one                                                |
| fester, mend          | made a wound worse; cured one, or saved someone fallen  |
| fall                  | put someone down, out of play, or in the grave          |
| card, chip, level     | dealt a card; moved chips; advanced someone             |
| end                   | ended a session                                         |
"""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple

from rules import visibility
from rules.history import Change
from rules.models import Character, Entry, Player, Slot, Wound
from rules.models.campaign import serial_of
from rules.story import EVERYONE, Mark
from rules.table import Table

# The chips that these hand out are routine.
_DEALING = ("start_session", "add_player", "add_character", "set_absent")


class Reading(NamedTuple):
    """A pc's main track across one entry."""

    who: int
    before: int
    after: int
    maximum: int
    veiled: bool
    # How far the entry raised the maximum.
    growth: int = 0


def find(table: Table, entry: Entry, changes: list[Change]) -> tuple[list[Mark], list[Reading]]:
    """`table` is as the entry left it."""
    marks, readings = list(_told(table, entry)), []
    for change in changes:
        if change["model"] == "Combat":
            marks += _combat(table, change)
        elif change["model"] == "Wound":
            marks += _wound(table, change)
        elif change["model"] == "Character" and (pair := _before_and_after(table, change)):
            was, now = pair
            marks += _fortunes(table, entry, was, now)
            if now.is_pc and (was.sheet.track != now.sheet.track or not change["before"]):
                readings.append(reading(now, was.sheet.track))
    if entry.action not in _DEALING and any(one["model"] == "ChipMovement" for one in changes):
        marks += _chips(table, entry)
    if entry.action == "start_session":
        readings = [reading(one) for one in table.party if not table.is_absent(one)]
    return list(dict.fromkeys(marks)), readings


def reading(character: Character, before: tuple[int, int] | None = None) -> Reading:
    now, maximum = character.sheet.track
    was, old_maximum = before or (now, maximum)
    who, growth = serial_of(character.id), maximum - old_maximum
    return Reading(who, was, now, maximum, _veiled(character), growth)


def _told(table: Table, entry: Entry) -> Iterator[Mark]:
    if entry.action == "end_session":
        yield Mark("end")
    if entry.amends_id:
        # What is spent after a roll amends that roll's entry, which keeps its own verb.
        for roll in (one for one in entry.rolled if one.used and one.twists):
            yield from _about(table, "chip", roll.who)
    by_verb = table.system.journal_marks.get(entry.action)
    for fact in entry.told:
        if fact.card:
            yield Mark("card")
        if by_verb:
            yield from _about(table, by_verb, fact.about)
        if any(span.style == "fester" for span in fact.spans):
            yield from _about(table, "fester", fact.about)


def _combat(table: Table, change: Change) -> Iterator[Mark]:
    before, after = change["before"] or {"round": 0}, change["after"]
    if after and after.get("round") and before.get("round") == 0:
        yield Mark("fight", row=serial_of(change["id"]))
    elif after is None and before["round"]:
        yield Mark("peace")
        yield from foes(table, map(Slot.model_validate, before["order"]))


def foes(table: Table, slots: Iterable[Slot]) -> Iterator[Mark]:
    for slot in {slot.character: slot for slot in slots}.values():
        who, foe = serial_of(slot.character), table.find(Character, slot.character)
        if foe is None:
            # It left the table during the fight.
            yield Mark("foe", who, label=slot.name, guise=slot.guise or slot.name)
        elif foe.is_foe:
            yield Mark("foe", who, foe.hidden, 0, foe.plain_name, foe.public_name or foe.plain_name)


def _wound(table: Table, change: Change) -> Iterator[Mark]:
    before, after = change["before"], change["after"]
    if after and not before:
        yield from _about(table, "wound", after["character_id"], serial_of(change["id"]))
    elif after and after.get("cured_at") is not None and (wound := table.find(Wound, change["id"])):
        yield from _about(table, "mend", wound.character_id)


def _chips(table: Table, entry: Entry) -> Iterator[Mark]:
    owners = (int(one.rpartition(":")[2]) for one in entry.subjects if one.startswith("chips:"))
    for owner in owners:
        yield from [Mark("chip")] if table.find(Player, owner) else _about(table, "chip", owner)


def _before_and_after(table: Table, change: Change) -> tuple[Character, Character] | None:
    now = table.find(Character, change["id"])
    if now is None or now.is_foe or "sheet" not in (change["after"] or {}):
        return None
    was = copy(now)
    if change["before"]:
        was.sheet = now.sheet.model_dump() | change["before"]["sheet"]
        was.hydrate(table.system)
    return was, now


def _fortunes(table: Table, entry: Entry, was: Character, now: Character) -> Iterator[Mark]:
    def depth(character: Character) -> int:
        system = table.system
        dead = "dead" in system.states(character)
        return system.is_down(character) + (not system.takes_turns(character)) + dead

    def dying(character: Character) -> bool:
        return "dying" in table.system.states(character)

    if now.sheet.wounded_since(was.sheet):
        yield from _about(table, "wound", now.id)
    if (low := depth(now)) > (high := depth(was)):
        yield from _about(table, "fall", now.id)
    elif (high and not low) or (dying(was) and not dying(now)):
        yield from _about(table, "mend", now.id)
    if getattr(now.sheet, "level", 0) > getattr(was.sheet, "level", 0):
        # A correction to a sheet is told to its holder alone.
        yield Mark("level", serial_of(now.id), _veiled(now) or entry.action == "edit_character")


def _about(table: Table, kind: str, character_id: int | None, row: int = 0) -> Iterator[Mark]:
    character = table.find(Character, character_id)
    if character and not character.is_foe:
        yield Mark(kind, serial_of(character.id), _veiled(character), row)


def _veiled(character: Character) -> bool:
    return visibility.onlookers(character) != EVERYONE
