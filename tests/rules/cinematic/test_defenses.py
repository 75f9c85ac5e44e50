import pytest

from rules.refusals import Malformed

pytestmark = pytest.mark.rule("C9")


def fireball(game, caster, faces, **fields):
    """DC 15 for 10 fire, with a real d20 for each target."""
    spell = {"dc": 15, "damage": 10, "attack_type": "fire"} | fields
    return game.do("attack", attacker=caster, targets=list(faces), rolls=faces, **spell)


def test_a_defense_is_the_save_plus_10(game, bram):
    assert game.details(bram).defenses == {"ac": 17, "fortitude": 16, "reflex": 12, "will": 11}


@pytest.mark.parametrize(("face", "hp"), [(8, 90), (7, 100)])
def test_dc_15_attacks_will_13_at_plus_5(game, bram, ogre, face, hp):
    fireball(game, bram, {ogre: face}, defense="will")
    assert game.hp(ogre) == hp


def test_a_miss_on_fortitude_can_do_half(game, bram, ogre):
    fireball(game, bram, {ogre: 10}, defense="fortitude", half_on_miss=True)
    assert game.hp(ogre) == 95


def test_an_area_rolls_once_for_each_target_and_damage_once(game, bram, ogre):
    game.will_roll(6, 5)
    reply = fireball(game, game.add("foe", "Mage"), {ogre: 5, bram: 6}, damage="2d6")
    assert reply["outcomes"] == ["hit", "miss"]
    assert (game.hp(ogre), game.hp(bram)) == (100 - 11, 26 - 5)


@pytest.mark.rule("C11", "C13")
def test_a_spell_threatens_on_20_and_an_area_fumbles_once(game, bram, isolde, ogre):
    rat, mage = game.add("foe", "Rat"), game.add("npc", "Mage")
    game.will_roll(15, 2)
    reply = fireball(game, mage, {rat: 19, ogre: 20, bram: 1, isolde: 1})
    assert reply["outcomes"] == ["hit", "critical", "fumble", "miss"]


@pytest.mark.rule("C10")
@pytest.mark.parametrize(
    ("defense", "face", "hp"), [("reflex", 11, 15), ("reflex", 10, 20), ("fortitude", 11, 10)]
)
def test_evasion_halves_a_hit_on_reflex_and_voids_a_miss(game, isolde, ogre, defense, face, hp):
    fireball(game, ogre, {isolde: face}, defense=defense)
    assert game.hp(isolde) == hp


@pytest.mark.rule("C10")
def test_the_helpless_have_dex_0_and_do_not_evade(game, isolde, ogre):
    game.afflict(isolde, "paralyzed")
    assert (game.numbers(isolde)["reflex"], game.numbers(isolde)["ac"]) == (16 - 3 - 5, 16 - 3 - 5)
    fireball(game, ogre, {isolde: 3})
    assert game.hp(isolde) == 10


@pytest.mark.parametrize(
    ("face", "dc", "success"), [(9, 15, True), (8, 15, False), (20, 40, True), (1, 2, False)]
)
def test_poison_stays_a_save(game, bram, face, dc, success):
    assert game.do("check", target=bram, what="fortitude", dc=dc, roll=face)["success"] is success


def test_a_natural_20_is_nothing_special_on_an_ability_check(game, bram):
    assert not game.do("check", target=bram, what="str", dc=21, roll=20)["success"]


@pytest.mark.rule("T17")
@pytest.mark.parametrize(
    ("conditions", "numbers"),
    [
        ([], {"ac": 16, "touch": 13, "flat_footed": 13}),
        (["stunned"], {"ac": 11, "touch": 8, "flat_footed": 11}),
        (["entangled"], {"ac": 14, "flat_footed": 13, "reflex": 14, "speed": 15}),
        (["entangled", "exhausted"], {"ac": 11, "flat_footed": 11}),
        (["shaken", "frightened"], {"will": 8, "ac": 16}),
        (["shaken", "sickened"], {"will": 6}),
        (["fatigued", "exhausted"], {"ac": 13, "str roll": -3}),
    ],
)
def test_conditions_reach_the_sheet_of_a_rogue_with_dex_16(game, isolde, conditions, numbers):
    for name in conditions:
        game.afflict(isolde, name)
    assert game.numbers(isolde).items() >= numbers.items()


@pytest.mark.rule("T17")
@pytest.mark.parametrize(("delivery", "ac"), [("melee", "11 in melee"), ("ranged", "19 at range")])
def test_the_prone_are_easier_to_stab_and_harder_to_shoot(game, bram, ogre, delivery, ac):
    game.afflict(ogre, "prone")
    assert f"against AC {ac}" in game.attack(bram, ogre, roll=5, delivery=delivery)["summary"]


@pytest.mark.rule("C33")
@pytest.mark.parametrize(
    ("tied_to", "hit", "taken"),
    [
        ("silver", {"damage_type": "slashing"}, 3),
        ("silver", {"amount": 2}, 0),
        ("silver", {"bypasses": "Silver"}, 8),
        ("silver", {"damage_type": "fire"}, 8),
        ("cold iron", {"damage_type": "piercing", "bypasses": "silver"}, 3),
        ("cold iron and good", {"bypasses": "cold_iron"}, 8),
        ("fire", {}, 3),
        ("fire", {"bypasses": "fire"}, 8),
        ("magic", {}, 8),
        ("+1 weapons", {}, 8),
        ("bludgeoning", {}, 8),
        ("—", {}, 8),
    ],
)
def test_dr_5_counts_only_if_tied_to_a_material_or_an_element(game, tied_to, hit, taken):
    beast = game.add("foe", "Beast", max_hp=20, dr=5, dr_bypass=tied_to)
    game.hit(beast, **{"amount": 8} | hit)
    assert game.hp(beast) == 20 - taken


@pytest.mark.rule("C33")
def test_resistance_is_to_an_element_and_comes_after_halving(game, bram, ogre):
    with pytest.raises(Malformed, match="element"):
        game.edit(ogre, resistances="slashing 5")
    game.edit(ogre, resistances="fire 3, cold 10")
    fireball(game, bram, {ogre: 2})
    assert game.hp(ogre) == 98
