"""Characters coming to the table and leaving it."""

import re
from collections import Counter

from rules.common import order, turns
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible
from rules.story import GM_ONLY
from rules.table import Table
from rules.wording import listed

MAX_CHARACTERS = 2000
# Leaves room for a number in a column of 60.
MAX_NUMBERED_NAME = 54


def arrive(play: Play, newcomers: list[Character], replaces: Character | None = None) -> None:
    table = play.table
    check_room(table, len(newcomers))
    guises = Counter(one.public_name for one in newcomers)
    for character in newcomers:
        character.hydrate(play.system)
        if character.is_foe and character.public_name:
            _number_guise(table, character, several=guises[character.public_name] > 1)
        number(table, character)
        play.system.welcome(play, table.add(character), replaces)


def check_room(table: Table, newcomers: int) -> None:
    if len(table.characters) + newcomers > MAX_CHARACTERS:
        raise Impossible(f"A table holds {MAX_CHARACTERS:,} characters. Remove some first.")


def introduce(play: Play, newcomers: list[Character]) -> None:
    """Foes and npcs enter the players' log by what they do, not by being made ready."""
    for character in filter(lambda one: one.is_pc, newcomers):
        play.tell(character, " joins the party.")
    if others := [one.label + " (hidden)" * one.hidden for one in newcomers if not one.is_pc]:
        play.tell(f"On the table: {listed(others)}.", to=GM_ONLY)


def join_any_combat(play: Play, newcomers: list[Character], initiative: int | None = None) -> None:
    if play.table.combat:
        typed = {one.id: initiative for one in newcomers if initiative is not None}
        order.roll(play, [order.join(play, one) for one in newcomers], typed, share=True)


def depart(play: Play, leaving: list[Character]) -> None:
    if play.table.combat:
        turns.leave(play, leaving)
    for character in leaving:
        character.archived = True


def number(table: Table, character: Character) -> None:
    """Number a foe, or a nameless character, among those of its name (T15)."""
    character.number = None
    if not _is_numbered(character):
        return
    name = character.plain_name.casefold()
    namesakes = [
        other
        for other in table.characters
        if other is not character and _is_numbered(other) and other.plain_name.casefold() == name
    ]
    slots = table.combat.slots if table.combat else []
    taken = [other.number or 1 for other in namesakes]
    taken += [s.number or 1 for s in slots if s.name.casefold() == name]
    guises = [other.public_name for other in table.characters if other is not character]
    taken += _numbers_after(name, guises)
    if not taken:
        return
    character.number = max(taken) + 1
    if len(taken) > 1:
        return
    # The lone Rat becomes Rat 1, unless it is in a fight, or that would give a hidden one away.
    for first in namesakes:
        unseen_twin = (character.hidden or character.public_name) and not first.hidden
        if first.number is None and not unseen_twin:
            first.number = 1


def _is_numbered(character: Character) -> bool:
    return character.is_foe or not character.name


def _number_guise(table: Table, foe: Character, *, several: bool) -> None:
    """Like disguises are numbered among themselves: a foe's own number would give it away."""
    labels = [other.public_label for other in table.characters if other.is_foe]
    labels += [slot.guise for slot in table.combat.slots] if table.combat else []
    name = foe.public_name[:MAX_NUMBERED_NAME]
    if (taken := _numbers_after(name, labels)) or several:
        foe.public_name = f"{name} {max(taken, default=0) + 1}"


def _numbers_after(name: str, labels: list[str]) -> list[int]:
    pattern = re.compile(rf"{re.escape(name.casefold())}(?: ([0-9]{{1,4}}))?")
    matches = (pattern.fullmatch(label.casefold()) for label in labels)
    return [int(match[1] or 1) for match in matches if match]
