"""A few moves that show a system's house rules at work. They are played, and never saved."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rules.actions.base import Move
from rules.common import roster
from rules.fields import Id, Quantity
from rules.models import Character
from rules.play import Play


class Rehearsal(Move):
    """Its `run` puts the result in a few words, as the `headline` of its reply."""

    # The sheet of whoever it is tried on when no `target` is named, as before a party exists.
    stand_in: ClassVar[Mapping[str, Any]] = {}

    target: Id | None = None
    # Seeds the dice, so that both sides of a comparison roll the same.
    throw: Quantity = 0

    def subject(self, play: Play) -> Character:
        if self.target is None:
            return walk_on(play, "the stand-in", self.stand_in)
        return play.table.character(self.target)


def walk_on(play: Play, name: str, sheet: Mapping[str, Any]) -> Character:
    """A pc for this rehearsal alone, whose arrival is not told."""
    character = Character(kind=Character.Kind.PC, name=name, sheet=dict(sheet))
    roster.arrive(Play(play.table, play.actor, play.dice), [character])
    return character
