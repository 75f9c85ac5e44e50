"""The GM's edits to the campaign's skills, careers, elements and spells. No sheet is touched."""

from typing import Any, Literal

from rules import named
from rules.actions.base import Move
from rules.fields import Line, Name, validate
from rules.play import Play
from rules.refusals import Malformed, Unseen
from rules.systems.careers.options import (
    Career,
    Element,
    Options,
    Spell,
    Trait,
    check_listed,
    options_of,
)
from rules.wording import spoken


class AddSkill(Move):
    verb = "add_skill"
    name: Trait

    def run(self, play: Play) -> None:
        _keep(play, "skills", [*options_of(play.table).skills, self.name])
        play.tell(f"There is a new skill: {spoken(self.name)}.")


class SetElement(Move, Element):
    """Adds an element, or changes the one of that name."""

    verb = "set_element"

    def run(self, play: Play) -> None:
        options = options_of(play.table)
        if self.opposes and self.opposes not in set(options.element_names) - {self.name}:
            raise Malformed("An element can oppose only another element.", "opposes")
        _put(play, "element", Element(name=self.name, opposes=self.opposes))


class SetCareer(Move, Career):
    """Characters who have already taken it up keep the terms that they had."""

    verb = "set_career"

    def run(self, play: Play) -> None:
        check_listed(options_of(play.table), self.favored, "favored")
        if self.picks > self.most_skills + self.most_elements:
            raise Malformed("Allow enough skills and elements to fill the picks.", "picks")
        _put(play, "career", Career(**self.model_dump(exclude={"override"})))


class SetSpell(Move, Spell):
    """Saves a spell, in place of the one of its name or the one that it `replaces`."""

    verb = "set_spell"
    replaces: Line = ""

    def run(self, play: Play) -> None:
        check_listed(options_of(play.table), self.arts, "arts")
        spell = Spell(**self.model_dump(exclude={"override", "replaces"}))
        _put(play, "spell", spell, self.replaces)


class Unlist(Move):
    """Takes an entry off its list. Whoever has it keeps it."""

    verb = "unlist"
    kind: Literal["skill", "career", "element", "spell"]
    name: Name

    def run(self, play: Play) -> None:
        entries = getattr(options_of(play.table), f"{self.kind}s")
        kept = [entry for entry in entries if not _is_called(entry, self.name)]
        if len(kept) == len(entries):
            raise Unseen(f"There is no {self.kind} called “{self.name}”.", "name")
        _keep(play, f"{self.kind}s", kept)
        play.tell(f"The {self.kind} “{spoken(self.name)}” is off the list. No sheet changes.")


def _is_called(entry: Any, name: str) -> bool:
    own = entry if isinstance(entry, str) else entry.name
    return spoken(own).casefold() == spoken(name).casefold()


def _put(play: Play, kind: str, entry: Career | Element | Spell, replaces: str = "") -> None:
    entries = getattr(options_of(play.table), f"{kind}s")
    changed = named.with_one(entries, entry, replaces, kind)
    _keep(play, f"{kind}s", changed)
    done = "added" if len(changed) > len(entries) else "changed"
    play.tell(f"The {kind} “{spoken(entry.name)}” is {done}.")


def _keep(play: Play, name: str, entries: list[Any]) -> None:
    play.table.campaign.options = validate(Options, dict(options_of(play.table)) | {name: entries})


ACTIONS = (AddSkill, SetElement, SetCareer, SetSpell, Unlist)
