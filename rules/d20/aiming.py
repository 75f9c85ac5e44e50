"""Who attacks whom, and whose attack that is to make (T4)."""

from typing import Self

from pydantic import model_validator

from rules.actions.base import Move
from rules.decks import faces
from rules.fields import Id, Ids, Signed
from rules.models import Pile
from rules.permissions import Permissions
from rules.play import Part, Play, names
from rules.refusals import Malformed
from rules.table import Table
from rules.viewer import Viewer


class Aimed(Move):
    verb = "attack"
    attacker: Id
    target: Id | None = None
    targets: Ids | None = None

    @model_validator(mode="after")
    def _aimed(self) -> Self:
        if self.target is not None and self.targets:
            raise ValueError("Give a target or targets, not both.")
        return self

    @property
    def aimed_at(self) -> list[int]:
        if self.target is None and not self.targets:
            raise Malformed("Choose a target.", "targets")
        return self.targets or [self.target or 0]

    def authorize(self, may: Permissions) -> None:
        may.own(self.attacker)
        may.see(*self.aimed_at)
        may.own(*(target.id for target in may.table.each(self.aimed_at) if target.is_pc))

    def outline(self, play: Play) -> list[Part]:
        targets = names(play.table.each(self.aimed_at))
        return [play.table.character(self.attacker), " attacks ", *targets, ". "]


class Dealing(Aimed):
    """An attack whose criticals and fumbles deal cards."""

    # Real dice for the first roll on a table that stands in for a deck (T23).
    table_roll: Signed | None = None

    def fetch(self, table: Table, actor: Viewer) -> None:
        table.cards = faces.load(table.all(Pile))

    def table_roll_after(self, outcomes: list[str]) -> int | None:
        return None if {"critical", "fumble"} & set(outcomes) else self.table_roll
