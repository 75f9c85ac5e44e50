"""Damage and exertion (E9, E10)."""

from rules.actions.base import Move
from rules.d20 import damage
from rules.fields import Amount, Ids, Line, Quantity
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Play
from rules.story import Span
from rules.systems.esaene import harm


class Damage(damage.Damage):
    """A `critical_value` makes it a critical. A critical without one adds nothing."""

    amendable = ("amount", "critical_value", "nonlethal", "damage_type", "targets", "halved")
    critical_value: Quantity | None = None
    # Part of the API for every system. Wound points have no places, so it decides nothing.
    location: Line = ""

    def strike(self, play: Play, target: Character, amount: int, how: Span) -> None:
        hit = harm.Hit(
            amount,
            critical=self.critical or bool(self.critical_value),
            critical_value=self.critical_value or 0,
            nonlethal=self.nonlethal,
            damage_type=self.damage_type,
            bypasses=self.bypasses,
            how=how,
        )
        harm.strike(play, target, hit)


class Exert(Move):
    """A forced march or a hard climb, which no damage reduction softens."""

    verb = "exert"
    amendable = ("amount", "targets")
    targets: Ids
    amount: Amount

    def authorize(self, may: Permissions) -> None:
        may.own(*self.targets)

    def run(self, play: Play) -> None:
        targets = play.table.each(self.targets)
        amount, how = play.amount("exertion", self.amount)
        for target in targets:
            harm.drain(play, target, amount, f"loses {amount} to exertion", how)


ACTIONS = (Damage, Exert)
