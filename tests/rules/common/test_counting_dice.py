"""The enumerating dice count as a count of every face would."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import notation
from rules.dice import Dice
from rules.odds import enumeration, spreads
from rules.refusals import Impossible

HANDFULS = st.sampled_from(["1d1", "1d6", "2d4", "3d4kh2", "2d6kl1", "3d3kl2"])
SUMS = st.builds("{}{}{}{:+}".format, HANDFULS, st.sampled_from("+-"), HANDFULS, st.integers(-5, 5))


class Showing(Random):
    def __init__(self, faces):
        self.faces = iter(faces)

    def randint(self, low, high):
        return next(self.faces)


def by_every_face(dice, rule):
    sides = [one.sides for one in notation.parse(dice).handfuls for _ in range(one.count)]
    throws = product(*(range(1, number + 1) for number in sides))
    found = Counter(rule(Dice(Showing(faces))) for faces in throws)
    return {result: Fraction(ways, found.total()) for result, ways in found.items()}


@pytest.mark.rule("T7")
@given(SUMS, st.lists(st.integers(-12, 20), max_size=6))
def test_halving_finds_every_threshold(dice, thresholds):
    def passed(thrown):
        total = thrown.roll("damage", dice).total
        return sum(total >= one for one in thresholds)

    assert enumeration.chances(passed) == by_every_face(dice, passed)


def test_a_roll_can_lead_to_another():
    def confirmed(dice):
        return dice.roll("attack", "1d20").total >= 19 and dice.roll("again", "1d20").total >= 11

    assert enumeration.chances(confirmed) == {True: Fraction(1, 20), False: Fraction(19, 20)}


def test_twelve_dice_take_a_handful_of_plays():
    plays = []

    def highest(dice):
        plays.append(dice.roll("damage", "12d6").total)
        return plays[-1] == 72

    assert enumeration.chances(highest)[True] == Fraction(1, 6**12)
    assert len(plays) <= 8


@pytest.mark.parametrize("dice", ["100d1000", "50d20kh3"])
def test_dice_past_counting_are_refused(dice):
    with pytest.raises(Impossible, match="too many ways"):
        spreads.of(notation.parse(dice))
