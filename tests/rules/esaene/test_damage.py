from random import Random

import pytest

from rules.refusals import AgainstTheRules
from rules.systems.esaene.harm import wound_points_lost


@pytest.mark.rule("E9")
@pytest.mark.parametrize(
    ("vitality", "amount", "critical_value", "tracks"),
    [(30, 14, 0, (16, 14)), (30, 18, 0, (12, 10)), (30, 12, 8, (18, 8)), (5, 8, 0, (0, 11))],
)
def test_the_rulebooks_hits(game, wren, vitality, amount, critical_value, tracks):
    game.edit(wren, vitality=vitality)
    game.hit(wren, amount, critical_value=critical_value)
    assert game.tracks(wren) == tracks


@pytest.mark.rule("E9")
def test_a_wound_says_why_and_lowers_the_threshold(game, wren):
    assert game.details(wren).wound_threshold == 14
    told = game.hit(wren, 12, critical=True, critical_value=8)["summary"]
    assert "Loses 6 wound points (12 + critical 8 − hardness 14; 14 → 8)" in told
    assert game.details(wren).wound_threshold == 8


@pytest.mark.rule("E9")
def test_more_damage_never_costs_less_and_the_threshold_is_exact():
    random = Random(9)
    for _ in range(2000):
        damage, critical, vitality, body = (random.randint(0, 30) for _ in range(4))
        lost = wound_points_lost(damage, critical, vitality, body)
        assert 0 <= lost <= wound_points_lost(damage + 1, critical, vitality, body) <= body
        wounds = wound_points_lost(damage, 0, vitality, body) > 0
        assert wounds == (body > 0 and damage > min(vitality, body))


@pytest.mark.rule("E9", "E24")
@pytest.mark.parametrize(
    ("bypass", "hit", "taken"),
    [
        ("", {}, 5),
        ("", {"damage_type": "fire"}, 10),
        ("silver", {"bypasses": "silver"}, 10),
        ("slashing", {"damage_type": "slashing"}, 10),
        ("silver and magic", {"bypasses": "silver"}, 5),
    ],
)
def test_damage_reduction_comes_off_first(game, wren, bypass, hit, taken):
    game.edit(wren, dr=5, dr_bypass=bypass)
    game.hit(wren, 10, **hit)
    assert game.tracks(wren) == (30 - taken, 14)


@pytest.mark.rule("E10")
@pytest.mark.parametrize("how", [{"action": "exert"}, {"action": "damage", "nonlethal": True}])
def test_exertion_and_nonlethal_damage_pass_hardness_by(game, wren, how):
    game.do(**how, targets=[wren], amount=25)
    assert game.tracks(wren) == (5, 14)
    game.do(**how, targets=[wren], amount=8)
    assert game.tracks(wren) == (0, 11)


@pytest.mark.rule("E11", "E12")
@pytest.mark.parametrize(
    ("vitality", "wound_points", "states"),
    [
        (16, 14, set()),
        (15, 14, {"fatigued"}),
        (30, 13, {"fatigued"}),
        (15, 13, {"exhausted"}),
        (0, 14, {"exhausted"}),
        (0, 13, {"unconscious", "exhausted"}),
        (20, 0, {"dying", "unconscious", "fatigued"}),
        (0, 0, {"left_for_dead", "stable", "unconscious", "exhausted"}),
    ],
)
def test_the_states_of_the_two_tracks(game, wren, vitality, wound_points, states):
    game.edit(wren, vitality=vitality, wound_points=wound_points)
    assert game.conditions(wren) == states


@pytest.mark.rule("E11")
@pytest.mark.parametrize(("amount", "numbers"), [(15, (8, 14, 7, 30)), (30, (4, 12, 5, 15))])
def test_fatigue_reaches_the_sheet(game, wren, amount, numbers):
    game.do("exert", targets=[wren], amount=amount)
    now = game.details(wren)
    attack, speed = now.attacks[0].swings[0].value, now.totals["speed"].value
    assert (now.abilities["str"], now.totals["ac"].value, attack, speed) == numbers
    assert now.max_wound_points == 14


@pytest.mark.rule("E12", "T12")
def test_the_dying_lose_vitality_until_stabilised(game, wren, mage):
    game.edit(wren, wound_points=0)
    with pytest.raises(AgainstTheRules, match="Wren is dying"):
        game.sleep(wren)
    game.fight(wren, mage)
    game.do("stabilize", target=wren, total=14)
    game.do("next_turn")
    game.do("next_turn")
    game.do("stabilize", target=wren, total=15)
    game.do("next_turn")
    game.do("next_turn")
    assert game.tracks(wren) == (28, 0)
    assert "stable" in game.conditions(wren)
    game.hit(wren, 1)
    assert "dying" in game.conditions(wren)


@pytest.mark.rule("E12", "E21")
def test_only_a_pc_with_the_flag_down_is_left_for_dead(game, wren, mage):
    guide = game.add("npc", "Guide")
    game.do("death_flag", target=mage, raised=True)
    game.do("damage", targets=[wren, mage, guide], amount=99)
    assert game.conditions(mage) == game.conditions(guide) == {"dead"}
    game.sleep(wren)
    assert game.tracks(wren) == (24, 0)
    assert game.conditions(wren) == {"stable", "unconscious", "fatigued"}


@pytest.mark.rule("E12")
@pytest.mark.parametrize("tracks", [{"wound_points": 0}, {"vitality": 0, "wound_points": 17}])
def test_a_foe_dies_as_soon_as_it_falls(game, troll, tracks):
    game.edit(troll, **tracks)
    assert game.conditions(troll) == {"dead"}


@pytest.mark.rule("E10", "T16")
def test_bleeding_drains_vitality(game, wren):
    game.do("add_effect", targets=[wren], name="bleed", bleed=20)
    game.do("pass_round")
    assert game.tracks(wren) == (10, 14)


@pytest.mark.rule("E9")
def test_damage_takes_the_location_that_the_api_promises(game, wren):
    game.hit(wren, 18, location="head")
    assert game.tracks(wren) == (12, 10)
