"""5e's d20: advantage, disadvantage, and the chance of making a DC."""

from fractions import Fraction

from rules.common import effects
from rules.d20 import rolls
from rules.d20.rolls import Result
from rules.models import Character, Effect
from rules.play import Play
from rules.systems.freehold.totals import Test

DICE = {1: "2d20kh1", 0: rolls.D20, -1: "2d20kl1"}


def d20(
    play: Play,
    who: Character,
    purpose: str,
    test: Test,
    face: int | None = None,
    total: int | None = None,
) -> Result:
    """With advantage or disadvantage, a typed `face` is the die that was kept."""
    result = rolls.roll(play, who, purpose, test, face, total, DICE[test.edge])
    for effect in effects.in_force(play.table, who):
        if effect.until == Effect.Until.ROLL:
            play.table.remove(effect)
    return result


def chance(test: Test, dc: int) -> Fraction:
    """A natural 20 or 1 decides no check or save."""
    once = Fraction(max(0, min(20, 21 - dc + test.value)), 20)
    return {1: 1 - (1 - once) ** 2, 0: once, -1: once**2}[test.edge]
