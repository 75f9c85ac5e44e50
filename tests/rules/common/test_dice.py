"""Dice notation, and real dice in place of the server's."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import notation
from rules.dice import Dice
from rules.refusals import Malformed
from tests.game import LoadedDice


def total(text, *faces):
    dice = LoadedDice()
    dice.faces.extend(faces)
    rolled = Dice(dice).roll("a test", text).total
    assert not dice.faces
    return rolled


@pytest.mark.rule("T7")
@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("7", [], 7),
        ("5+3", [], 8),
        ("2d6+4", [3, 5], 12),
        (" 1 D 8 + 2 ", [8], 10),
        ("d20", [11], 11),
        ("d%", [100], 100),
        ("1d20+-2", [10], 8),
        ("1d20−2", [10], 8),
        ("1d8-1d4", [6, 4], 2),
        ("4d6kh3", [1, 4, 5, 6], 15),
        ("2d20KL", [17, 3], 3),
        ("1d1000", [1000], 1000),
        ("100d2", [1] * 100, 100),
        ("1+" * 99 + "11", [], 110),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_dice_come_to(text, faces, expected):
    assert total(text, *faces) == expected


@pytest.mark.rule("T7")
@pytest.mark.parametrize(
    "text",
    [
        *("", "d", "2d", "1d0", "0d6", "1d6+", "1 7", "1d6d6", "2*3", "1.5", "two", "٣", "2d6kh3"),
        *("101d6", "60d6+41d4", "1d1001", "1+" * 100 + "1"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_not_dice_gets_a_sentence(text):
    with pytest.raises(ValueError, match=r"^[A-Z].*\.$"):
        notation.parse(text)


handfuls = st.lists(st.tuples(st.integers(1, 20), st.integers(1, 1000)), min_size=1, max_size=5)


@pytest.mark.rule("T7")
@given(handfuls, st.integers(-99, 99), st.integers())
def test_a_roll_is_its_faces_plus_its_bonus(dice, bonus, seed):
    text = "+".join(f"{count}d{sides}" for count, sides in dice) + f"+{bonus}"
    roll = Dice(Random(seed)).roll("a test", text)
    sides_thrown = [sides for count, sides in dice for _ in range(count)]
    assert all(1 <= face <= sides for face, sides in zip(roll.faces, sides_thrown, strict=True))
    assert roll.total == sum(roll.faces) + bonus
    shouted = text.upper().replace("+", " + ").replace("-", "−")
    assert Dice(Random(seed)).roll("a test", shouted).total == roll.total


@pytest.mark.rule("T7")
@given(st.text("0123456789dDkhl%+-− ", max_size=10) | st.text(max_size=10))
def test_any_text_is_refused_or_rolls_within_its_limits(text):
    try:
        dice = notation.parse(text)
    except ValueError:
        return
    assert notation.parse(dice.text) == dice
    assert dice.lowest <= total(text) <= dice.highest


@pytest.mark.rule("T6")
def test_the_log_says_whose_dice_they_were(game):
    game.will_roll(3, 5)
    assert game.do("roll", dice="2d6+1")["total"] == 9
    assert "3, 5" in game.story()
    assert game.do("roll", dice="2d6+1", total=12)["total"] == 12
    assert "real dice" in game.story()


@pytest.mark.rule("T6")
def test_a_typed_face_gets_its_bonus_and_a_typed_total_does_not(game):
    bram = game.add("pc", "Bram", saves={"will": 4})
    assert game.do("check", target=bram, what="will", roll=10)["total"] == 14
    assert game.do("check", target=bram, what="will", total=10)["total"] == 10


@pytest.mark.rule("T6")
def test_real_dice_cannot_show_the_impossible(game):
    with pytest.raises(Malformed, match="between 2 and 12") as refused:
        game.do("roll", dice="2d6", total=13)
    assert refused.value.field == "total"


@pytest.mark.rule("T7")
def test_2d6_typed_as_damage_is_rolled(game):
    ogre = game.add("foe", "Ogre", max_hp=30)
    game.will_roll(3, 4)
    game.do("damage", targets=[ogre], amount="2d6")
    assert game.details(ogre).hp == 23


def test_damage_is_never_below_zero(game):
    ogre = game.add("foe", "Ogre", max_hp=30, hp=20)
    game.will_roll(1)
    game.do("damage", targets=[ogre], amount="1d4-3")
    assert game.details(ogre).hp == 20
