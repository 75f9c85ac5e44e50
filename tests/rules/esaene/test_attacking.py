import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible


@pytest.mark.rule("E4", "E5")
@pytest.mark.parametrize(
    ("roll", "outcome", "tracks"),
    [
        (6, "miss", (60, 18)),
        (7, "hit", (58, 18)),
        (16, "hit", (49, 18)),
        (17, "critical", (48, 16)),
    ],
)
def test_a_hit_does_base_damage_and_its_margin(game, wren, troll, roll, outcome, tracks):
    game.edit(wren, abilities={"str": 18})
    assert game.attack(wren, troll, roll)["outcome"] == outcome
    assert game.tracks(troll) == tracks


@pytest.mark.rule("E4")
def test_a_natural_1_misses_and_a_natural_20_hits_for_base_damage(game, wren, troll):
    assert game.attack(wren, troll, 1, modifier=30)["outcome"] == "miss"
    assert game.attack(wren, troll, 20, modifier=-30)["outcome"] == "hit"
    assert game.tracks(troll) == (58, 18)


@pytest.mark.rule("E4", "T6")
def test_a_full_attack_a_typed_total_and_typed_numbers(game, wren, troll):
    reply = game.attack(wren, troll, None, full=True, rolls={1: 8, 2: 11})
    assert (reply["outcomes"], game.tracks(troll)) == (["hit", "miss"], (57, 18))
    assert game.attack(wren, troll, None, total=19)["margin"] == 4
    game.attack(troll, wren, 12, weapon=None, bonus=5, damage="2d6")
    assert game.tracks(wren) == (25, 14)


@pytest.mark.rule("E6")
def test_distance_costs_2_for_each_increment(game, wren, troll):
    game.weapon(wren, like="javelin", bonus=8)
    assert game.attack(wren, troll, 15, weapon="Javelin", distance=30)["margin"] == 8
    assert game.attack(wren, troll, 15, weapon="Javelin", distance=61)["margin"] == 4
    with pytest.raises(AgainstTheRules, match="reaches 150 ft"):
        game.attack(wren, troll, 15, weapon="Javelin", distance=151)


@pytest.mark.rule("E8")
def test_an_attack_lists_the_maneuvers_that_it_opened(game, wren, troll):
    assert game.attack(wren, troll, 9)["maneuvers"] == []
    assert game.attack(wren, troll, 12)["maneuvers"] == ["Push", "Trip"]
    game.edit(wren, styles="Duelist, brawler")
    assert game.attack(wren, troll, 11)["maneuvers"] == ["Push", "Feint"]
    assert "Stun" in game.attack(wren, troll, 17, weapon="Club", bonus=8)["maneuvers"]
    assert "Hamstring" not in game.attack(wren, troll, 7, weapon="Scythe", bonus=8)["maneuvers"]
    assert "Hamstring" in game.attack(wren, troll, 20, weapon="Scythe", bonus=8)["maneuvers"]


@pytest.mark.rule("E8")
def test_one_opened_maneuver_is_taken_after_the_roll(game, sam, wren, troll):
    game.attack(wren, troll, 12)
    with pytest.raises(AgainstTheRules, match="did not open Disarm, which takes a margin of 7"):
        game.do("maneuver", sam, target=wren, name="disarm")
    game.do("maneuver", sam, target=wren, name="trip")
    assert "prone" in game.conditions(troll)
    with pytest.raises(Impossible, match="no hit to follow up"):
        game.do("maneuver", sam, target=wren, name="push")


@pytest.mark.rule("E8")
def test_an_opening_closes_at_the_attackers_next_turn(game, wren, troll):
    game.fight(wren, troll)
    game.attack(wren, troll, 12)
    game.do("next_turn")
    assert game.details(wren).maneuvers
    game.do("next_turn")
    assert not game.details(wren).maneuvers


@pytest.mark.rule("E8")
def test_out_of_combat_an_opening_closes_with_time(game, wren, troll):
    game.attack(wren, troll, 12)
    game.do("advance_time", minutes=1)
    assert not game.details(wren).maneuvers
    with pytest.raises(Impossible, match="no hit to follow up"):
        game.do("maneuver", target=wren, name="trip")


@pytest.mark.rule("E8")
def test_the_gm_edits_the_list(game, sam, wren, troll):
    sunder = {"name": "Sunder", "margin": 2, "weapon_type": "piercing"}
    with pytest.raises(Forbidden):
        game.do("set_maneuver", sam, maneuver=sunder)
    game.do("set_maneuver", maneuver=sunder, replaces="Push")
    game.do("remove_maneuver", name="Trip")
    assert game.attack(wren, troll, 12)["maneuvers"] == ["Sunder"]


@pytest.mark.rule("T3")
def test_a_player_learns_neither_the_margin_nor_the_damage_to_a_foe(game, sam, wren, troll):
    reply = game.attack(wren, troll, 12, by=sam)
    assert "margin" not in reply
    assert reply["summary"] == (
        "Wren attacks Troll with Rapier, 20 (12 +8; real dice): a hit. Troll is hit: hurt. "
        "The hit opens Push or Trip."
    )
    assert "against AC 15: a hit by 5" in game.story()


@pytest.mark.rule("E8", "E12")
def test_one_who_has_fallen_since_the_hit_takes_no_maneuver(game, sam, wren, troll):
    game.attack(wren, troll, 12)
    game.hit(wren, 28)
    with pytest.raises(AgainstTheRules, match="Wren is in no state to follow up"):
        game.do("maneuver", sam, target=wren, name="trip")
