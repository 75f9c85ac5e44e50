"""Playing a rule with every result of its dice, without playing it once for each.

The rule must be *monotonic* in each roll: as the total rises, what follows only gets worse for the
target, or only better. Then two totals with the same consequences have those of every total
between them, and halving finds each change. 12d6 has 61 totals and takes about a dozen plays.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import TypeVar

from rules import notation
from rules.dice import Dice
from rules.odds import spreads

R = TypeVar("R", bound=Hashable)
Chances = Mapping[R, Fraction]

CERTAIN = Fraction(1)


class SetDice(Dice):
    """Show the given totals in turn, and after those, the lowest that they can."""

    def __init__(self, totals: tuple[int, ...]) -> None:
        super().__init__(None)
        self.totals = totals
        self.thrown: list[notation.Sum] = []

    def throw(self, purpose: str, dice: notation.Sum) -> tuple[int, list[int]]:
        turn = len(self.thrown)
        self.thrown.append(dice)
        return self.totals[turn] if turn < len(self.totals) else dice.lowest, []


def chances(rule: Callable[[Dice], R]) -> Chances[R]:
    """The exact chance of each thing that `rule` can return."""

    def play(totals: tuple[int, ...]) -> tuple[R, list[notation.Sum]]:
        dice = SetDice(totals)
        return rule(dice), dice.thrown

    def after(totals: tuple[int, ...], played: tuple[R, list[notation.Sum]]) -> Chances[R]:
        result, thrown = played
        if len(thrown) == len(totals):
            return {result: CERTAIN}
        spread = spreads.of(thrown[len(totals)])

        def given(index: int) -> Chances[R]:
            longer = (*totals, spread.totals[index])
            # The play in hand already showed the lowest total here.
            return after(longer, play(longer) if index else played)

        stretches = _stretches(given, len(spread.totals))
        return mixed((spread.chance(start, stop), found) for start, stop, found in stretches)

    return after((), play(()))


def mixed(parts: Iterable[tuple[Fraction, Chances[R]]]) -> Chances[R]:
    """The chances overall, from the chance of each case and the chances within it."""
    whole: dict[R, Fraction] = {}
    for weight, part in parts:
        for result, chance in part.items():
            whole[result] = whole.get(result, 0) + weight * chance
    return whole


def _stretches(
    given: Callable[[int], Chances[R]], size: int
) -> Iterator[tuple[int, int, Chances[R]]]:
    """Cuts `range(size)` wherever `given` changes."""
    start, low, found = 0, 0, given(0)
    ahead = [(size - 1, given(size - 1))] if size > 1 else []
    while ahead:
        high, there = ahead[-1]
        if there != found and high > low + 1:
            middle = (low + high) // 2
            ahead.append((middle, given(middle)))
            continue
        if there != found:
            yield start, high, found
            start = high
        low, found = ahead.pop()
    yield start, size, found
