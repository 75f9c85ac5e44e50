"""Healing and temporary hit points, as requests. What they do is each system's business."""

from rules import visibility
from rules.actions.base import Move
from rules.fields import Amount, Ids
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Part, Play, names
from rules.story import Span, working
from rules.wording import count


class Heal(Move):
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


class GrantTempHp(Heal):
    """Temporary hit points do not add up: the larger amount stays."""

    verb = "grant_temp_hp"

    @property
    def purpose(self) -> str:
        return "temporary hit points"


def tell_temporary(play: Play, target: Character, before: int, how: str) -> None:
    near = visibility.onlookers(target)
    told = f" has {count(target.sheet.temp_hp, 'temporary hit point')}"
    seen = Span(told, near, " is granted temporary hit points")
    play.tell(target, seen, working(how, "the larger amount stays" * bool(before), to=near), ".")
