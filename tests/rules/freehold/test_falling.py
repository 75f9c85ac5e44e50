"""5e's hit points, and the options that change them."""

import pytest

from rules.refusals import AgainstTheRules

DYING, STABLE = {"dying", "unconscious"}, {"stable", "unconscious"}


@pytest.mark.parametrize(
    ("faces", "states", "hp"),
    [
        ((10, 9, 19, 12), STABLE, 0),
        ((9, 10, 2, 5), {"dead"}, 0),
        ((1, 9), {"dead"}, 0),
        ((5, 20), set(), 1),
    ],
)
def test_a_death_save_is_made_as_each_turn_starts(fight, faces, states, hp):
    fight.hit(30)
    fight.will_roll(*faces)
    fight.turns(2 * len(faces) - 1)
    assert (fight.states, fight.sheet.hp) == (states, hp)


@pytest.mark.parametrize(("damage", "states"), [(59, DYING), (60, {"dead"})])
def test_massive_damage_kills(table, damage, states):
    table.hit(damage)
    assert table.states == states


@pytest.mark.rule("T24")
def test_at_4_taking_11_and_undoing_it_leaves_4(table):
    table.hit(26)
    table.hit(11)
    table.do("undo")
    assert table.sheet.hp == 4


def test_damage_at_0_is_a_failure_and_healing_clears_it(table):
    table.hit(30, nonlethal=True)
    table.hit(1)
    assert (table.states, table.sheet.death_saves["failures"]) == (DYING, 1)
    table.do("heal", targets=[table.bram], amount=3)
    assert (table.sheet.hp, table.sheet.death_saves["failures"]) == (3, 0)


def test_first_aid_is_dc_10_and_the_stable_wake_in_1d4_hours(table):
    table.hit(30)
    assert not table.do("stabilize", target=table.bram, total=9)["success"]
    table.will_roll(3)
    table.do("stabilize", target=table.bram, total=10)
    table.do("advance_time", minutes=179)
    assert table.states == STABLE
    table.do("advance_time", minutes=1)
    assert table.sheet.hp == 1


def test_temporary_hit_points_go_first_and_do_not_add_up(table):
    for amount in (8, 5):
        table.do("grant_temp_hp", targets=[table.bram], amount=amount)
    table.hit(3)
    assert (table.sheet.hp, table.sheet.temp_hp) == (30, 5)


@pytest.mark.parametrize(("kind", "left"), [("fire", 26), ("poison", 30), ("radiant", 12)])
def test_resistance_immunity_and_vulnerability(table, kind, left):
    odd = table.hero("Odd", resistant="fire", immune="poison", vulnerable=["radiant"])
    table.hit(9, odd, damage_type=kind)
    assert table.details(odd).hp == left


def test_exhaustion_adds_up_to_death(table):
    table.do("set_exhaustion", target=table.bram, level=4)
    sheet = table.sheet
    assert (sheet.speed, sheet.hp, sheet.max_hp, table.states) == (15, 15, 15, {"exhausted"})
    assert (sheet.rolls["survival"].edge, sheet.rolls["con_save"].edge) == (-1, -1)
    table.do("set_exhaustion", target=table.bram, level=6)
    assert table.states == {"dead"}
    table.do("revive", target=table.bram)
    assert (table.sheet.hp, table.sheet.exhaustion) == (1, 5)


@pytest.mark.rule("T5")
def test_the_gm_overrules_death_by_correcting_hit_points(table):
    table.hit(60)
    with pytest.raises(AgainstTheRules, match="is dead"):
        table.do("edit_character", target=table.bram, sheet={"hp": 7})
    table.do("edit_character", target=table.bram, sheet={"hp": 7}, override=True)
    assert (table.sheet.hp, table.states) == (7, set())


def test_bleeding_offers_no_wound(fight):
    fight.do("add_effect", targets=[fight.bram], name="bleed", bleed=3)
    fight.turns(1)
    assert (fight.sheet.hp, fight.sheet.offers) == (27, ())


class TestOptions:
    def test_players_roll_their_own_death_saves_and_a_forgotten_one_is_rolled(self, fight):
        fight.do("set_options", own_death_saves=True)
        fight.hit(30)
        fight.turns(1)
        fight.do("death_save", fight.sam, target=fight.bram, roll=12)
        with pytest.raises(AgainstTheRules, match="none is due"):
            fight.do("death_save", fight.sam, target=fight.bram, roll=12)
        fight.will_roll(4)
        fight.turns(3)
        assert fight.sheet.death_saves == {"successes": 1, "failures": 1}

    def test_magic_heals_only_temporary_hit_points(self, table):
        table.do("set_options", magic_heals_temporary=True)
        table.hit(30)
        table.do("heal", targets=[table.bram], amount=6)
        assert (table.sheet.hp, table.sheet.temp_hp, table.states) == (0, 6, STABLE)
        table.do("heal", targets=[table.bram], amount=2, magical=False)
        assert table.sheet.hp == 2

    def test_magic_heals_once_between_rests(self, table):
        table.do("set_options", magic_heals_once=True)
        table.hit(20)
        table.do("heal", targets=[table.bram], amount=2)
        with pytest.raises(AgainstTheRules, match="already healed"):
            table.do("heal", targets=[table.bram], amount=2)
        table.rest("short")
        table.do("heal", targets=[table.bram], amount=2)
        assert table.sheet.hp == 14

    def test_every_wound_also_costs_1_maximum_hit_point(self, table):
        table.scar("cha")
        table.do("set_options", wounds_cost_hp=True)
        table.scar("int", "hit_points")
        assert table.sheet.max_hp == 27

    def test_wounds_use_the_con_modifier(self, fight):
        fight.do("set_options", wounds_use_modifier=True)
        fight.hit(25)
        fight.wound("cha")
        assert fight.sheet.hp == 12


@pytest.mark.rule("T3")
@pytest.mark.parametrize("action", ["heal", "grant_temp_hp"])
def test_a_refusal_does_not_tell_a_player_that_an_npc_is_dead(table, action):
    guide = table.add("npc", "Guide")
    table.hit(200, guide)
    with pytest.raises(AgainstTheRules, match="Guide is past that kind of help"):
        table.do(action, table.sam, targets=[guide], amount=2)
    with pytest.raises(AgainstTheRules, match="Guide is dead"):
        table.do(action, targets=[guide], amount=2)


@pytest.mark.rule("T2", "T5")
def test_a_foe_declared_dead_stays_dead_when_hit(fight):
    fight.do("declare_death", target=fight.ogre)
    fight.hit(1, fight.ogre)
    assert set(fight.view(fight.ogre).conditions) == {"dead"}


@pytest.mark.rule("T5")
def test_one_brought_back_by_overruled_temporary_hit_points_wakes(table):
    table.hit(200)
    reply = table.do("grant_temp_hp", targets=[table.bram], amount=3, override=True)
    assert "Bram is stable" in reply["summary"]
    table.do("advance_time", minutes=4 * 60)
    assert table.sheet.hp == 1
