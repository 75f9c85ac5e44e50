"""Bringing several characters from a file to the table, in one entry."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rules.actions.base import Move
from rules.actions.characters import AddCharacter, EditCharacter
from rules.fields import Id, Name, Notes, Typed
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible
from rules.table import Table

MAX_AT_ONCE = 100


class _Newcomer(Typed):
    name: Name
    kind: Literal["pc", "npc"] = "pc"
    player: Id | None = None
    sheet: dict[str, Any] = Field(default_factory=dict)
    notes: Notes = ""


class ImportCharacters(Move):
    """Adds each of `characters`, or corrects the pc or npc of its name and leaves its wounds."""

    verb = "import_characters"
    reworkable = False
    characters: Annotated[list[_Newcomer], Field(min_length=1, max_length=MAX_AT_ONCE)]

    def run(self, play: Play) -> None:
        for one in self.characters:
            if known := namesake(play.table, one.name):
                changes = one.model_dump(include={"sheet", "notes"}, exclude_unset=True)
                EditCharacter(target=known.id, **changes).run(play)
            else:
                AddCharacter(**one.model_dump(exclude={"notes"})).run(play)
                play.table.character(play.reply.pop("created")).notes = one.notes
        play.reply.pop("characters", None)


def namesake(table: Table, name: str) -> Character | None:
    found = [
        one for one in table.characters if not one.is_foe and one.name.casefold() == name.casefold()
    ]
    if len(found) > 1:
        raise Impossible(f"Two characters at the table are called {name}. Rename one first.")
    return found[0] if found else None


ACTIONS = (ImportCharacters,)
