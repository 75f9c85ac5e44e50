import pytest

from rules.refusals import AgainstTheRules, Impossible

pytestmark = pytest.mark.rule("C25")


def test_temporary_hit_points_go_first_and_do_not_add_up(game, isolde):
    game.hit(isolde, 10)
    for amount in (8, 5):
        game.do("grant_temp_hp", targets=[isolde], amount=amount)
    game.hit(isolde, 3)
    assert (game.hp(isolde), game.details(isolde).temp_hp) == (10, 5)
    game.hit(isolde, 7)
    assert (game.hp(isolde), game.details(isolde).temp_hp) == (8, 0)


def test_nonlethal_damage_staggers_then_knocks_out_and_heals_alongside(game, bram):
    game.hit(bram, 6)
    game.hit(bram, 20, nonlethal=True)
    assert "takes 20 nonlethal damage" in game.story()
    assert (game.hp(bram), game.conditions(bram)) == (20, {"staggered"})
    game.hit(bram, 1, nonlethal=True)
    assert game.conditions(bram) == {"unconscious"}
    game.heal(bram, 4)
    assert (game.hp(bram), game.details(bram).nonlethal) == (24, 17)


def test_nonlethal_damage_past_the_maximum_is_lethal(game, bram):
    game.hit(bram, 30, nonlethal=True)
    assert (game.hp(bram), game.details(bram).nonlethal) == (22, 26)


def test_0_is_disabled_and_below_0_is_dying(game, bram):
    game.hit(bram, 26)
    assert game.conditions(bram) == {"disabled"}
    game.hit(bram, 1)
    assert game.conditions(bram) == {"dying", "unconscious"}


def test_a_foe_at_0_is_down(game, ogre):
    game.hit(ogre, 100)
    assert game.conditions(ogre) == {"down"}


@pytest.mark.parametrize(("face", "hp", "state"), [(10, -3, "stable"), (9, -4, "dying")])
def test_with_con_16_at_minus_3_it_takes_a_10_to_stabilize(game, bram, ogre, face, hp, state):
    game.fight(ogre, bram)
    game.edit(bram, hp=-3)
    game.will_roll(face)
    game.turns(1)
    assert (game.hp(bram), game.conditions(bram)) == (hp, {state, "unconscious"})


@pytest.mark.rule("C17")
def test_wounds_weigh_on_that_check_but_a_natural_20_holds(game):
    oswin = game.add("pc", "Oswin", hp=-5, abilities={"con": 3})
    game.wound(oswin, "eye", "eye")
    game.will_roll(19, 20)
    game.do("pass_round")
    game.do("pass_round")
    assert (game.hp(oswin), game.conditions(oswin)) == (-6, {"stable", "unconscious"})


@pytest.mark.parametrize(("total", "state"), [(14, "dying"), (15, "stable")])
def test_first_aid_is_dc_15(game, bram, isolde, total, state):
    game.edit(bram, hp=-3)
    game.do("stabilize", target=bram, total=total)
    assert state in game.conditions(bram)


def test_with_nobody_standing_first_aid_comes_from_someone_at_plus_0(game, isolde):
    game.edit(isolde, hp=-3)
    game.do("stabilize", target=isolde, roll=14)
    assert game.story().startswith("Someone gives first aid to Isolde: 14")


def test_no_hero_is_volunteered_to_tend_a_foe(game, isolde, ogre):
    game.afflict(ogre, "bleed")
    game.do("stabilize", target=ogre, roll=15)
    assert game.story().startswith("Ogre gives first aid to themselves: 15")


def test_first_aid_needs_a_patient_and_a_healer_on_their_feet(game, bram, isolde):
    with pytest.raises(Impossible, match="neither dying nor bleeding"):
        game.do("stabilize", target=bram)
    game.do("damage", targets=[bram, isolde], amount=27)
    with pytest.raises(AgainstTheRules, match="Isolde is down"):
        game.do("stabilize", target=bram, healer=isolde)


def test_any_healing_stabilizes_until_the_next_hit(game, bram):
    game.edit(bram, hp=-4)
    game.heal(bram, 0)
    assert "dying" in game.conditions(bram)
    game.heal(bram, 1)
    assert "stable" in game.conditions(bram)
    game.hit(bram, 1)
    assert "dying" in game.conditions(bram)


@pytest.mark.rule("T16")
def test_the_worst_bleed_comes_each_turn_gives_no_wound_and_stops_with_healing(game, bram):
    game.afflict(bram, "bleed", bleed=2)
    game.afflict(bram, "bleed", bleed=14)
    game.fight(bram)
    assert (game.hp(bram), game.wounds(bram)) == (12, ())
    game.heal(bram, 1)
    game.turns(1)
    assert game.hp(bram) == 13


@pytest.mark.rule("T12")
def test_nobody_sleeps_while_one_is_dying_but_the_stable_wake_whole(game, bram):
    game.edit(bram, hp=-4)
    with pytest.raises(AgainstTheRules, match="dying"):
        game.sleep(bram)
    game.do("stabilize", target=bram, total=15)
    game.sleep(bram)
    assert (game.hp(bram), game.conditions(bram)) == (26, set())


@pytest.mark.rule("C25", "T16")
def test_one_who_is_dying_outside_the_order_still_loses_blood_each_round(game, bram, isolde, ogre):
    game.edit(bram, hp=-3)
    game.fight(isolde, ogre)
    game.will_roll(2)
    game.turns(2)
    assert game.hp(bram) == -4


@pytest.mark.rule("C26")
def test_the_mortally_wounded_are_as_helpless_as_the_dying(game, bram):
    game.edit(bram, hp=-3)
    dying = game.numbers(bram)
    game.edit(bram, hp=-12)
    assert "mortally_wounded" in game.conditions(bram)
    assert game.numbers(bram) == dying


@pytest.mark.rule("T5")
def test_a_correction_is_logged_as_the_rules_left_it(game, bram):
    game.hit(bram, 11)
    assert "hit points 15 → 26" in game.edit(bram, hp=99)["summary"]
    assert "con 16 → none" in game.edit(bram, abilities={"con": ""})["summary"].lower()
