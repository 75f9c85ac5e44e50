"""Damage and healing for several at once. What they do to one is each system's business."""

from typing import Annotated

from pydantic import Field

from rules import visibility
from rules.actions.base import Move
from rules.fields import Amount, Id, Ids
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Part, Play, names
from rules.story import Span, working


class AnyDamage(Move):
    """What `damage` is in every system. Each has its own types of damage."""

    verb = "damage"
    targets: Ids
    amount: Amount
    halved: Annotated[list[Id], Field(max_length=500, default_factory=list)]
    critical: bool = False
    nonlethal: bool = False

    def strike(self, play: Play, target: Character, amount: int, how: Span) -> None:
        raise NotImplementedError

    def authorize(self, may: Permissions) -> None:
        may.own(*self.targets)

    def run(self, play: Play) -> None:
        targets = play.table.each(self.targets)
        amount, how = play.amount("damage", self.amount)
        for target in targets:
            half = target.id in self.halved
            why = working(how, f"half of {amount}" * half, to=visibility.onlookers(target))
            self.strike(play, target, amount // 2 if half else amount, why)

    def outline(self, play: Play) -> list[Part]:
        return ["Damage to ", *names(play.table.each(self.targets)), ". "]


class AnyHeal(Move):
    verb = "heal"
    amendable = ("amount", "targets")
    targets: Ids
    amount: Amount

    @property
    def purpose(self) -> str:
        return "healing"

    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        raise NotImplementedError

    def authorize(self, may: Permissions) -> None:
        may.tend(*self.targets)

    def run(self, play: Play) -> None:
        targets = play.table.each(self.targets)
        amount, how = play.amount(self.purpose, self.amount)
        for target in targets:
            self.give(play, target, amount, how)

    def outline(self, play: Play) -> list[Part]:
        return [f"{self.purpose} for ", *names(play.table.each(self.targets)), ". "]
