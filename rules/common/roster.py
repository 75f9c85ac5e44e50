"""Characters coming to the table and leaving it."""

from rules.common import order, turns
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible
from rules.story import GM_ONLY
from rules.table import Table
from rules.wording import listed

MAX_CHARACTERS = 2000


def arrive(play: Play, newcomers: list[Character], replaces: Character | None = None) -> None:
    table = play.table
    if len(table.characters) + len(newcomers) > MAX_CHARACTERS:
        raise Impossible(f"A table holds {MAX_CHARACTERS:,} characters. Remove some first.")
    for character in newcomers:
        character.hydrate(play.system)
        number(table, character)
        play.system.welcome(play, table.add(character), replaces)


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
    if not character.is_foe and character.name:
        return
    name = character.plain_name.casefold()
    namesakes = [
        other
        for other in table.characters
        if other is not character and other.plain_name.casefold() == name
    ]
    slots = table.combat.slots if table.combat else []
    taken = [other.number or 1 for other in namesakes]
    taken += [s.number or 1 for s in slots if s.name.casefold() == name]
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
