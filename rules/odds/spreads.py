"""Every total that some dice can come to, and in how many ways."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod

from rules import notation
from rules.refusals import Impossible

MAX_TOTALS = 2000
# Of dice that are kept or dropped, each different throw is looked at.
MAX_THROWS = 20_000


@dataclass(frozen=True)
class Spread:
    # Lowest first.
    totals: tuple[int, ...]
    # The ways to throw less than each of those, and last, all the ways.
    below: tuple[int, ...]

    def chance(self, start: int, stop: int) -> Fraction:
        """Of any of `totals[start:stop]`."""
        return Fraction(self.below[stop] - self.below[start], self.below[-1])


@lru_cache(maxsize=256)
def of(dice: notation.Sum) -> Spread:
    kept = (one for one in dice.handfuls if one.keep < one.count)
    throws = sum(comb(one.count + one.sides - 1, one.count) for one in kept)
    if dice.highest - dice.lowest >= MAX_TOTALS or throws > MAX_THROWS:
        raise Impossible(f"{dice.text} can fall in too many ways to count.")
    ways = Counter({dice.constant: 1})
    for handful in dice.handfuls:
        if handful.keep < handful.count:
            ways = _added(ways, _kept(handful))
        else:
            die = Counter(handful.sign * face for face in range(1, handful.sides + 1))
            for _ in range(handful.count):
                ways = _added(ways, die)
    totals = tuple(sorted(ways))
    return Spread(totals, (0, *accumulate(ways[total] for total in totals)))


def _added(first: Counter[int], second: Counter[int]) -> Counter[int]:
    ways: Counter[int] = Counter()
    for one, ways_to_one in first.items():
        for other, ways_to_other in second.items():
            ways[one + other] += ways_to_one * ways_to_other
    return ways


def _kept(handful: notation.Handful) -> Counter[int]:
    ways: Counter[int] = Counter()
    for faces in combinations_with_replacement(range(1, handful.sides + 1), handful.count):
        orders = factorial(handful.count) // prod(map(factorial, Counter(faces).values()))
        ways[handful.total(list(faces))] += orders
    return ways
