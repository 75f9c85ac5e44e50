"""Adding, correcting, hiding and removing characters (T2, T5)."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from rules import visibility
from rules.actions.arrivals import Arrival, Kind
from rules.actions.base import Move, OwnMove
from rules.bestiary import Headcount
from rules.common import roster
from rules.fields import CLEARABLE, Bonus, Id, Ids, Line, Notes, label, merged, validate
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Play
from rules.story import GM_ONLY
from rules.wording import change, listed


class AddCharacter(Arrival):
    """A player may add a pc of their own. `replaces` names a fallen one."""

    verb = "add_character"
    sheet: dict[str, Any] = Field(default_factory=dict)
    hidden: bool = False
    public_name: Line = ""
    gm_notes: Notes = ""
    count: Headcount = 1
    initiative: Bonus | None = None

    @property
    def is_for_the_gm(self) -> bool:
        secret = self.hidden or self.public_name or self.gm_notes
        return bool(secret) or self.count > 1 or super().is_for_the_gm

    def authorize(self, may: Permissions) -> None:
        super().authorize(may)
        _check_player_may_write(may, self.sheet)

    def run(self, play: Play) -> None:
        sheet = validate(play.system.sheet_type, self.sheet, "sheet")
        secrets = self.model_dump(include={"hidden", "public_name", "gm_notes"})
        self.bring(play, sheet, self.count, self.initiative, **secrets)


class EditCharacter(OwnMove):
    """Changes only the fields that it is given, so it cannot undo what happened meanwhile."""

    verb = "edit_character"
    name: Line = ""
    notes: Notes = ""
    sheet: dict[str, Any] = Field(default_factory=dict)
    kind: Kind = "pc"
    player: Annotated[Id | None, CLEARABLE] = None
    public_name: Line = ""
    gm_notes: Notes = ""

    def authorize(self, may: Permissions) -> None:
        may.own(self.target)
        if self.model_fields_set & {"kind", "player", "public_name", "gm_notes"}:
            may.gm()
        _check_player_may_write(may, self.sheet)

    def run(self, play: Play) -> None:
        character, given = self.character(play), self.model_fields_set
        # An undo hands back the label that it has now, which must then still be free.
        play.subjects |= character.dependencies(given & {"name", "kind"})
        if "public_name" in given and self.public_name != character.public_name:
            character.public_name = self.public_name
            guise = f"appears as {self.public_name}" if self.public_name else "is unmasked"
            play.tell(character, f" {guise}.", to=GM_ONLY)
        if "name" in given and self.name != character.name:
            self._rename(play, character)
        if "kind" in given and self.kind != character.kind:
            character.kind = self.kind
            roster.number(play.table, character)
            play.tell(character, f" is now run as: {self.kind}.", to=GM_ONLY)
        if "player" in given and self.player != character.player_id:
            if character.player_id:
                play.subjects.add(f"uses:{character.player_id}")
            character.player_id = play.table.player(self.player).id if self.player else None
            holder = play.table.player(self.player) if self.player else "Nobody"
            play.tell_of(character, holder, " now plays ", character, ".")
        if "notes" in given and self.notes != character.notes:
            character.notes = self.notes
            play.tell(character, "’s notes are saved.", to=visibility.holder(character))
        if "gm_notes" in given and self.gm_notes != character.gm_notes:
            character.gm_notes = self.gm_notes
            play.tell("Your notes on ", character, " are saved.", to=GM_ONLY)
        self._correct_sheet(play, character)

    def _rename(self, play: Play, character: Character) -> None:
        slots = play.table.combat.slots if play.table.combat else []
        in_the_fight = character.is_foe and any(slot.character == character.id for slot in slots)
        play.require(not in_the_fight, "A foe keeps its label until the fight is over.", "name")
        old, character.name = character.label, self.name
        roster.number(play.table, character)
        plain = character.is_pc and not character.public_name
        audience = visibility.onlookers(character) if plain else visibility.holder(character)
        play.tell(f"{old} is now called ", character, ".", to=audience)

    def _correct_sheet(self, play: Play, character: Character) -> None:
        before = character.sheet
        values = merged(before.model_dump(), self.sheet)
        character.sheet = validate(play.system.sheet_type, values, "sheet")
        # The log gives the numbers as the rules left them, and then what followed from that.
        told = len(play.facts)
        play.system.corrected(play, character, before)
        consequences, play.facts[told:] = play.facts[told:], []
        after = character.sheet.model_dump(exclude=before.kept_by_the_rules - self.sheet.keys())
        was, to = before.model_dump(), visibility.holder(character)
        prose = {name: after.pop(name) for name in list(after) if name in before.prose}
        if written := ", ".join(_changes(was, prose, before.words)):
            play.tell("Saved on ", character, f"’s sheet: {written}.", to=to)
        if changes := list(_changes(was, after, before.words)):
            play.tell(character, f"’s sheet is corrected: {', '.join(changes)}.", to=to)
        play.facts += consequences


class SetHidden(Move):
    verb = "set_hidden"
    targets: Ids
    hidden: bool = True

    def run(self, play: Play) -> None:
        combat = play.table.combat
        for character in play.table.each(self.targets):
            if character.hidden == self.hidden:
                continue
            character.hidden = self.hidden
            play.tell(character, " is hidden from the players." if self.hidden else " appears.")
            if combat and combat.acting == character.id and not self.hidden:
                combat.shown_acting = character.id


class RemoveCharacters(Move):
    """Takes characters off the table. They are archived, and undo brings them back."""

    verb = "remove_characters"
    targets: Ids

    def run(self, play: Play) -> None:
        leaving = play.table.each(self.targets)
        play.tell(f"Off the table: {listed(one.label for one in leaving)}.", to=GM_ONLY)
        roster.depart(play, leaving)


def _check_player_may_write(may: Permissions, sheet: dict[str, Any]) -> None:
    if sheet.keys() & may.table.system.sheet_type.kept_by_the_rules:
        may.gm()


def _changes(
    before: dict[str, Any], after: dict[str, Any], words: Mapping[str, str]
) -> Iterator[str]:
    for name, now in after.items():
        was, word = before.get(name), words.get(name, label(name))
        if isinstance(was, dict) and isinstance(now, dict):
            yield from _changes(was, now, words)
        elif type(was) is int and type(now) is int and was != now:
            yield f"{word} {change(was, now)}"
        elif {type(was), type(now)} == {int, type(None)}:
            yield f"{word} {'none' if was is None else was} → {'none' if now is None else now}"
        elif was != now:
            yield word


ACTIONS = (AddCharacter, EditCharacter, SetHidden, RemoveCharacters)
