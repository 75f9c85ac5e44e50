from fractions import Fraction
from itertools import product

import pytest

from rules.refusals import AgainstTheRules, Forbidden, Malformed
from rules.systems.careers import pools


@pytest.mark.rule("K1")
@pytest.mark.parametrize(
    "sheet", [{"attributes": {"speed": 6}}, {"attributes": {"wits": 0}}, {"willpower": 11}]
)
def test_attributes_run_from_1_to_5_and_willpower_to_10(game, sheet):
    game.refused(Malformed, "must be at", "add_character", kind="pc", sheet=sheet)


@pytest.mark.rule("K1")
def test_the_gm_sets_attributes_experience_and_health(game):
    sam = game.seat()
    game.do("set_options", starting_xp=80, starting_health=12)
    hale = game.do("add_character", sam, kind="pc")["created"]
    details = game.details(hale)
    assert (details.career, details.xp, details.hp, details.max_hp) == ("soldier", 80, 12, 12)
    for sheet in ({"attributes": {"speed": 5}}, {"xp": 999}, {"max_hp": 50}, {"skills": "war 5"}):
        game.refused(Forbidden, "GM", "edit_character", sam, target=hale, sheet=sheet)


@pytest.mark.rule("K1")
def test_at_0_health_a_character_is_down_until_healed(game):
    hale = game.hero(max_hp=8)
    game.do("damage", targets=[hale], amount=20)
    assert (game.details(hale).hp, game.view(hale).conditions) == (0, ("down",))
    game.refused(AgainstTheRules, "is down", "roll_pool", target=hale, attribute="speed")
    game.do("heal", targets=[hale], amount=20)
    assert (game.details(hale).hp, game.view(hale).conditions) == (8, ())


@pytest.mark.rule("K1", "T6")
def test_initiative_is_speed_and_wits_and_a_d10(game):
    hale = game.hero(attributes={"speed": 4, "wits": 3})
    game.will_roll(10)
    game.do("start_combat")
    assert game.view(hale).place.initiative == 17
    game.refused(Malformed, "between 1 and 10", "set_initiative", target=hale, roll=11)


@pytest.mark.rule("K3")
@pytest.mark.parametrize(("twice", "successes"), [(False, 3), (True, 4)])
def test_each_6_to_10_is_a_success_and_meeting_the_difficulty_succeeds(game, twice, successes):
    game.do("set_options", tens_count_twice=twice)
    roll = {"target": game.hero(skills="melee 3"), "attribute": "speed", "skill": "melee"}
    game.will_roll(1, 5, 6, 9, 10)
    rolled = game.do("roll_pool", difficulty=successes, **roll)
    typed = game.do("roll_pool", difficulty=successes + 1, dice="15690", **roll)
    assert (rolled["pool"], rolled["successes"], rolled["succeeded"]) == (5, successes, True)
    assert (typed["successes"], typed["succeeded"]) == (successes, False)
    assert "real dice: 10 9 6 | 5 1" in typed["summary"]
    game.refused(Malformed, "5 dice, not 2", "roll_pool", dice=[6, 7], **roll)
    game.refused(Malformed, "at most 10", "roll_pool", dice=[6, 7, 1, 1, 11], **roll)


@pytest.mark.rule("K3")
@pytest.mark.parametrize("twice", [False, True])
def test_the_chance_is_exact(twice):
    throws = list(product(range(1, 11), repeat=3))
    scores = [sum(face > 5 for face in faces) + twice * faces.count(10) for faces in throws]
    for needed in range(8):
        wins = sum(score >= needed for score in scores)
        assert pools.chance(3, needed, twice) == Fraction(wins, len(throws))
    assert pools.percent(pools.chance(20, 1, twice)) == "over 99.9%"


@pytest.mark.rule("K4")
def test_speed_4_with_four_melee_dots_and_one_turned_rolls_7_and_9_with_a_sword(game):
    hale = game.hero(attributes={"speed": 4})
    game.buy(hale, "skill", "melee", 4)
    game.buy(hale, "specialty", "melee", aspect="sword")
    assert [game.pool(hale, "speed", "melee", specialty=used) for used in (False, True)] == [7, 9]


@pytest.mark.rule("K4")
def test_speed_5_with_five_melee_dots_and_two_turned_rolls_12(game):
    hale = game.hero(attributes={"speed": 5})
    game.buy(hale, "skill", "melee", 5)
    game.buy(hale, "specialty", "melee", 2, aspect="sword")
    assert game.pool(hale, "speed", "melee", specialty=True) == 12


@pytest.mark.rule("K10")
def test_magic_dots_are_not_doubled_and_need_magic_power(game):
    hale = game.hero(skills="craft 0 magic 3")
    roll = {"target": hale, "attribute": "wits", "skill": "craft"}
    game.refused(AgainstTheRules, "no mundane use", "roll_pool", **roll)
    game.refused(AgainstTheRules, "takes magic power", "roll_pool", specialty=True, **roll)
    game.buy(hale, "magic_power")
    assert game.pool(hale, "wits", "craft", specialty=True) == 5


@pytest.mark.rule("K13")
def test_a_point_buys_one_success_and_a_night_restores_one_willpower(game):
    mira = game.healer()
    roll = {"target": mira, "attribute": "wits", "dice": [1, 1]}
    for spend in ("willpower", "willpower", "magic"):
        reply = game.do("roll_pool", spend=spend, **roll)
        assert (reply["successes"], reply["percent"]) == (1, 100)
    details = game.details(mira)
    assert (details.willpower_left, details.magic_points, details.max_magic_points) == (3, 9, 10)
    game.do("rest", targets=[mira], kind="night")
    assert game.details(mira).willpower_left == 4
    roll["target"] = game.hero()
    game.refused(AgainstTheRules, "0 magic points", "roll_pool", spend="magic", **roll)


@pytest.mark.rule("T17")
def test_effects_reach_pools_in_this_systems_own_words(game):
    hale = game.hero()
    game.do("add_effect", targets=[hale], name="shaken")
    game.do("add_effect", targets=[hale], name="Fine coat", modifiers="social +3")
    assert [game.pool(hale, name, "") for name in ("poise", "speed")] == [4, 1]
    game.refused(
        Malformed, "Try dice", "add_effect", targets=[hale], name="Mail", modifiers="ac +4"
    )


@pytest.mark.rule("T27")
def test_an_amended_roll_keeps_its_dice(game):
    game.will_roll(6, 2)
    entry = game.do("roll_pool", target=game.hero(), attribute="wits", difficulty=2)["entry"]
    amended = game.do("amend", entry=entry, fields={"spend": "willpower"})
    assert (amended["dice"], amended["succeeded"]) == ([6, 2], True)


@pytest.mark.rule("T12", "T16")
def test_bleeding_costs_health_each_turn_and_rest_mends_by_stamina(game):
    hale = game.hero(max_hp=20, hp=5, attributes={"stamina": 3})
    game.do("add_effect", targets=[hale], name="bleed", bleed=2)
    game.do("pass_round")
    game.do("heal", targets=[hale], amount=1)
    game.do("rest", targets=[hale], kind="night")
    assert game.details(hale).hp == 7
    game.do("rest", targets=[hale], kind="bed")
    assert game.details(hale).hp == 13


@pytest.mark.rule("T3")
def test_players_learn_no_numbers_from_a_foes_roll_or_an_allys_sheet(game):
    sam, mira = game.seat(), game.healer()
    rat = game.add("foe", "Rat", skills="melee 1")
    game.do("roll_pool", target=rat, attribute="speed", skill="melee", at=mira, dice=[7, 8, 1])
    assert game.story(sam) == "Rat rolls at Mira: succeeds."
    assert vars(game.details(mira, sam)) == {"hp": 10, "max_hp": 10}


@pytest.mark.rule("K3", "T6")
def test_a_ten_typed_as_two_digits_in_a_run_is_told_how_to_write_it(game):
    roll = {"target": game.hero(skills="lore 2"), "attribute": "wits", "skill": "lore"}
    game.refused(Malformed, "0 for a ten", "roll_pool", dice="10673", **roll)
    assert game.do("roll_pool", dice="0673", **roll)["successes"] == 3
