import pytest

from rules.refusals import AgainstTheRules, Malformed, Unseen

pytestmark = pytest.mark.rule("C11")


@pytest.mark.parametrize(
    ("swing", "outcome"),
    [
        ({"roll": 9}, "miss"),
        ({"roll": 10}, "hit"),
        ({"roll": 8, "modifier": 2}, "hit"),
        ({"roll": 19, "confirm_roll": 20}, "hit"),
        ({"roll": 20, "confirm_roll": 9}, "hit"),
        ({"roll": 20, "confirm_roll": 10}, "critical"),
        ({"roll": 18, "threat": 18, "bonus": -10, "confirm_roll": 19}, "hit"),
        ({"roll": 18, "threat": 18, "bonus": -10, "confirm_roll": 20}, "critical"),
        ({"roll": 20, "bonus": 30, "confirm_roll": 1}, "hit"),
    ],
)
def test_at_plus_5_against_ac_15(game, bram, ogre, swing, outcome):
    assert game.attack(bram, ogre, **swing)["outcome"] == outcome
    assert game.hp(ogre) == {"miss": 100, "hit": 96, "critical": 92}[outcome]


@pytest.mark.rule("C13")
@pytest.mark.parametrize(
    ("bonus", "second", "outcome"),
    [(5, 10, "miss"), (5, 9, "fumble"), (30, 2, "miss"), (30, 1, "fumble"), (-10, 20, "miss")],
)
def test_a_natural_1_misses_and_a_second_miss_fumbles(game, bram, ogre, bonus, second, outcome):
    reply = game.attack(bram, ogre, bonus=bonus, roll=1, confirm_roll=second)
    assert (reply["outcome"], game.hp(ogre)) == (outcome, 100)


@pytest.mark.rule("C13")
def test_the_fumble_card_falls_on_the_attacker(game, bram, ogre):
    game.stack("fumble", {"title": "Mud", "condition": "prone", "duration": "removed"})
    reply = game.attack(bram, ogre, roll=1, confirm_roll=1, delivery="ranged")
    assert (reply["card"]["title"], game.conditions(bram)) == ("Mud", {"prone"})
    assert game.scene().log[0].cards[0].attack_type == "ranged"


@pytest.mark.rule("C13")
@pytest.mark.parametrize(("foes_fumble", "outcome"), [(True, "fumble"), (False, "miss")])
def test_foes_fumble_too_or_never(game, bram, ogre, foes_fumble, outcome):
    game.do("set_options", foes_fumble=foes_fumble)
    assert game.attack(ogre, bram, roll=1, confirm_roll=1)["outcome"] == outcome
    assert game.attack(bram, ogre, roll=1, confirm_roll=1)["outcome"] == "fumble"


@pytest.mark.rule("C12")
@pytest.mark.parametrize(
    ("factor", "multiplier", "damage"), [(2, 2, 8), (2, 3, 16), (2, 4, 32), (3, 3, 24), (1, 2, 4)]
)
def test_a_card_multiplies_4_damage(game, bram, ogre, factor, multiplier, damage):
    game.stack("critical", {"damage_factor": factor, "condition": "shaken", "duration": "combat"})
    reply = game.attack(bram, ogre, roll=20, confirm_roll=20, multiplier=multiplier)
    assert reply["card"]["damage_factor"] == factor
    assert (game.hp(ogre), game.conditions(ogre)) == (100 - damage, {"shaken"})


@pytest.mark.rule("C12")
def test_with_no_deck_the_weapons_usual_multiple_applies(game, bram, ogre):
    assert "card" not in game.attack(bram, ogre, roll=20, confirm_roll=20, multiplier=3)
    assert game.hp(ogre) == 88


@pytest.mark.rule("C12", "C15")
def test_a_foes_critical_deals_no_card_but_wounds(game, bram, ogre):
    game.stack("critical", {})
    assert "card" not in game.attack(ogre, bram, roll=20, confirm_roll=20, multiplier=3)
    assert (game.hp(bram), len(game.wounds(bram))) == (14, 1)


@pytest.mark.rule("C12", "T20")
@pytest.mark.parametrize(("kind", "effect"), [("piercing", "piercing"), ("fire", "magic")])
def test_the_card_is_read_for_the_kind_of_damage(game, ogre, kind, effect):
    game.stack("critical", {})
    game.attack(game.add("npc", "Mira"), ogre, roll=20, confirm_roll=20, attack_type=kind)
    assert game.scene().log[0].cards[0].attack_type == effect


@pytest.mark.rule("C16", "C17")
def test_wounds_and_effects_come_off_the_bonus_and_the_damage(game, bram, ogre):
    game.wound(bram, "weapon_arm")
    game.wait(hours=24)
    game.wound(bram, "gut")
    game.afflict(bram, "shaken")
    assert [game.attack(bram, ogre, roll=face)["outcome"] for face in (14, 15)] == ["miss", "hit"]
    assert game.hp(ogre) == 98


def test_an_attack_for_no_damage_gains_none_from_strength(game, bram, ogre):
    game.afflict(bram, "rage", modifiers="str +4")
    game.attack(bram, ogre, roll=15, damage=0)
    assert (game.hp(ogre), game.story()[-6:]) == (100, "a hit.")


@pytest.mark.rule("T6")
def test_a_saved_weapon_and_real_dice_read_aloud(game, bram, ogre):
    game.attack(bram, ogre, weapon="longsword", roll=19, confirm_roll=7, damage_roll=9)
    assert game.story() == (
        "Bram attacks Ogre with Longsword, 27 (19 +8; real dice) then 15 (7 +8; real dice) "
        "against AC 15: a critical. "
        "Ogre takes 18 critical slashing damage (9 on 1d8+4, real dice; ×2) (100 → 82)."
    )


@pytest.mark.rule("T6")
def test_damage_that_the_dice_cannot_show_is_refused(game, bram, ogre):
    with pytest.raises(Malformed, match="between 5 and 12") as refusal:
        game.attack(bram, ogre, weapon="Longsword", roll=15, damage_roll=3)
    assert refusal.value.field == "damage_roll"


def test_an_attack_needs_a_target_and_a_weapon_or_its_numbers(game, bram, ogre):
    for missing in ("bonus", "damage"):
        with pytest.raises(Malformed) as refusal:
            game.attack(bram, ogre, **{missing: None})
        assert refusal.value.field == missing
    with pytest.raises(Malformed, match="target"):
        game.attack(bram, None)
    with pytest.raises(Unseen, match="Axe"):
        game.attack(bram, ogre, weapon="Axe")


@pytest.mark.rule("T5")
def test_the_dying_attack_only_if_the_gm_says_so(game, bram, ogre):
    game.edit(bram, hp=-1)
    with pytest.raises(AgainstTheRules, match="no state"):
        game.attack(bram, ogre, roll=15)
    assert "Overruled" in game.attack(bram, ogre, roll=15, override=True)["summary"]


def test_a_full_attack_makes_each_swing_at_its_own_bonus(game, bram, ogre):
    real = {"rolls": {1: 7, 2: 11}, "damage_rolls": {1: 5, 2: 6}}
    reply = game.attack(bram, ogre, weapon="Longsword", full=True, **real)
    assert (reply["outcomes"], game.hp(ogre)) == (["hit", "miss"], 95)
    reply = game.attack(bram, ogre, weapon="Longsword", full=True, bonus=9, **real)
    assert (reply["outcomes"], game.hp(ogre)) == (["hit", "hit"], 84)


def test_a_full_attack_stops_when_its_target_drops(game, bram):
    reply = game.attack(
        bram, game.add("foe", "Rat", max_hp=2), weapon="Longsword", full=True, roll=9
    )
    assert reply["outcomes"] == ["hit"]
    assert "Bram has 1 attack left." in reply["summary"]


def test_a_beasts_full_attack_takes_in_all_its_natural_weapons(game, bram):
    bite = {"name": "Bite", "bonus": 7, "damage": 5, "delivery": "natural"}
    claws = bite | {"name": "Claws", "bonus": "+7/+7", "damage": 2}
    bear = game.add("foe", "Bear", weapons=[bite, claws, {"name": "Rock", "bonus": 1, "damage": 9}])
    game.will_roll(10, 10, 10)
    game.attack(bear, bram, weapon="Bite", full=True)
    assert game.hp(bram) == 17


def test_a_player_saves_renames_and_removes_a_weapon(game, sam, bram):
    bow = {"name": "Bow", "bonus": "+6", "damage": "1d8"}
    game.do("set_weapon", sam, target=bram, weapon=bow)
    game.do("set_weapon", sam, target=bram, weapon=bow | {"name": "Longbow"}, replaces="bow")
    game.do("remove_weapon", sam, target=bram, name="longsword")
    assert [attack.weapon.name for attack in game.details(bram).attacks] == ["Longbow"]


@pytest.mark.rule("T6", "C11")
def test_each_swing_of_a_full_attack_takes_a_real_confirmation_die(game, bram, ogre):
    dice = {"rolls": {1: 20, 2: 19}, "confirm_rolls": {1: 2, 2: 18}}
    reply = game.attack(bram, ogre, weapon="Longsword", full=True, **dice)
    assert reply["outcomes"] == ["hit", "critical"]


@pytest.mark.rule("T17")
def test_a_stunned_characters_player_cannot_attack(game, sam, bram, ogre):
    game.afflict(bram, "stunned")
    with pytest.raises(AgainstTheRules, match="Bram is stunned"):
        game.attack(bram, ogre, by=sam)
