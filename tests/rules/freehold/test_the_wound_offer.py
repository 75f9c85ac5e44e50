from random import Random

import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible

pytestmark = pytest.mark.rule("F5")


def test_con_14_level_5_30_hit_points_hit_for_25_leaves_24(fight):
    fight.hit(25)
    assert fight.sheet.hp == 5
    assert [(offer.damage, offer.hp) for offer in fight.sheet.offers] == [(25, 24)]
    fight.wound("movement", by=fight.sam)
    assert fight.sheet.hp == 24
    assert [(wound.track, wound.permanent) for wound in fight.sheet.wounds] == [("movement", False)]
    assert "The hit of 25 is cut to 6 (Con 14 + level 5)" in fight.story(fight.sam)


def test_a_hit_is_cut_down_to_0_and_heals_nothing(fight):
    fight.hit(10)
    fight.hit(4)
    fight.wound("cha")
    assert fight.sheet.hp == 20


def test_one_hit_takes_one_wound(fight):
    fight.hit(29)
    fight.wound("cha")
    with pytest.raises(Impossible, match="already taken a wound for that hit"):
        fight.wound("int")
    assert len(fight.sheet.wounds) == 1


def test_a_hit_outside_combat_offers_nothing(table):
    table.hit(25)
    with pytest.raises(Impossible, match="no such hit"):
        table.wound("cha")


def test_the_offer_lasts_until_the_end_of_the_next_turn(fight):
    fight.hit(25)
    fight.turns(1)
    assert fight.sheet.offers
    fight.turns(1)
    assert not fight.sheet.offers
    with pytest.raises(AgainstTheRules, match="ended with Bram’s next turn"):
        fight.wound("cha")
    fight.wound("cha", override=True)
    assert fight.sheet.hp == 24


def test_a_hit_in_ones_own_turn_stays_on_offer_through_the_turn_after(fight):
    fight.turns(1)
    fight.hit(25)
    fight.turns(2)
    assert fight.sheet.offers
    fight.turns(1)
    assert not fight.sheet.offers


def test_delaying_keeps_the_offer_open(fight):
    fight.hit(25)
    fight.do("set_initiative", target=fight.hero("Ilse"), total=5)
    fight.turns(1)
    fight.do("delay", target=fight.bram)
    assert fight.sheet.offers


def test_the_offer_ends_with_the_combat(fight):
    fight.hit(25)
    fight.do("end_combat")
    with pytest.raises(Impossible):
        fight.wound("cha", override=True)


def test_an_earlier_hit_is_named_by_its_entry(fight):
    first = fight.hit(25)
    fight.hit(3)
    fight.wound("cha", entry=first)
    assert fight.sheet.hp == 21
    assert [offer.damage for offer in fight.sheet.offers] == [3]


def test_a_fall_to_0_and_the_failures_after_it_are_worked_out_again(fight):
    first = fight.hit(32)
    fight.hit(5, critical=True)
    assert fight.sheet.death_saves["failures"] == 2
    fight.wound("cha", entry=first)
    assert (fight.sheet.hp, fight.sheet.death_saves["failures"], fight.states) == (12, 0, set())


def test_death_by_massive_damage_is_taken_back(fight):
    fight.hit(60)
    assert fight.states == {"dead"}
    fight.turns(2)
    fight.wound("cha", by=fight.sam)
    assert fight.states == {"dying", "unconscious"}


def test_death_by_a_failed_save_is_taken_back(fight):
    first = fight.hit(30)
    fight.hit(1, critical=True)
    fight.will_roll(2)
    fight.turns(1)
    assert fight.states == {"dead"}
    fight.wound("cha", entry=first)
    assert fight.sheet.hp == 18


def test_death_does_not_reopen_an_offer_that_had_ended(fight):
    fight.hit(5)
    fight.turns(2)
    fight.hit(99)
    assert [offer.damage for offer in fight.sheet.offers] == [99]


def test_temporary_hit_points_and_healing_keep_their_places(fight):
    fight.do("grant_temp_hp", targets=[fight.bram], amount=8)
    first = fight.hit(22)
    fight.do("heal", targets=[fight.bram], amount=10)
    fight.hit(7)
    fight.wound("cha", entry=first)
    assert (fight.sheet.hp, fight.sheet.temp_hp) == (28, 0)


@pytest.mark.rule("F7")
def test_later_hits_come_off_the_lowered_maximum(fight):
    first = fight.hit(10)
    fight.hit(6)
    fight.wound("con", entry=first)
    assert (fight.sheet.hp, fight.sheet.max_hp) == (19, 25)


def test_a_correction_by_hand_is_kept(fight):
    fight.hit(25)
    fight.do("edit_character", target=fight.bram, sheet={"hp": 7})
    fight.wound("cha")
    assert fight.sheet.hp == 26


@pytest.mark.rule("T24", "T25")
def test_undo_brings_back_the_hit_and_its_offer(fight):
    hit = fight.hit(25)
    fight.turns(1)
    before = fight.sheet
    fight.wound("con", by=fight.sam)
    fight.do("undo", fight.sam)
    assert fight.sheet == before
    fight.do("undo", entry=hit)
    assert (fight.sheet.hp, fight.sheet.offers) == (30, ())


@pytest.mark.rule("T3", "T4")
def test_the_offer_is_its_players_alone(fight):
    kit = fight.seat("Kit")
    fight.hit(25)
    assert not hasattr(fight.details(fight.bram, kit), "offers")
    with pytest.raises(Forbidden):
        fight.wound("cha", by=kit)


@pytest.mark.parametrize("seed", range(8))
def test_a_soaked_hit_ends_as_if_it_had_been_that_much_smaller(fight, seed):
    random, twin = Random(seed), fight.hero("Twin")
    amount = random.randint(15, 45)
    first = fight.hit(amount)
    fight.hit(max(0, amount - 19), twin)
    for _ in range(4):
        action = random.choice(["damage", "damage", "heal", "grant_temp_hp"])
        if action == "damage" or "dead" not in fight.states:
            fight.do(action, targets=[fight.bram, twin], amount=random.randint(1, 14))
    fight.wound("cha", entry=first)
    assert (
        fight.table.character(fight.bram).sheet.life() == fight.table.character(twin).sheet.life()
    )
