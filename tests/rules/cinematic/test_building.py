import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible, Malformed, Unseen
from rules.systems.cinematic import armory, building, classes

PRICES = {7: -4, 8: -2, 9: -1, 10: 0, 11: 1, 12: 2, 13: 3, 14: 5, 15: 7, 16: 10, 17: 13, 18: 17}
ARMED = {"armor": "Chain shirt", "shield": "Heavy shield", "weapons": ["Longsword", "Longbow"]}


def attacks(game, who):
    return {
        one.weapon.name: ([swing.value for swing in one.swings], one.damage)
        for one in game.details(who).attacks
    }


@pytest.mark.rule("C2")
@pytest.mark.parametrize(("score", "cost"), PRICES.items())
def test_each_score_has_its_price(score, cost):
    assert building.Plan(scores={"wis": score}).spent == cost


@pytest.mark.rule("C2", "T5")
def test_30_points_buy_the_scores_and_only_the_gm_allows_31(game, sam):
    dear = {"str": 18, "con": 17, "wis": 11}
    with pytest.raises(AgainstTheRules, match="31 points of 30"):
        game.build(sam, scores=dear)
    for score in (6, 19):
        with pytest.raises(Malformed):
            game.build(sam, scores={"str": score})
    paid_for = game.build(sam, scores=dear | {"cha": 9})
    assert game.details(paid_for).abilities["cha"] == 9
    assert game.details(game.build(scores=dear, override=True)).abilities["wis"] == 11


@pytest.mark.rule("C1")
def test_a_human_adds_2_to_one_score_past_the_18_that_points_buy(game):
    assert game.details(game.build(scores={"str": 18})).abilities["str"] == 20
    with pytest.raises(Malformed, match="human’s"):
        game.build(human_bonus=None)


@pytest.mark.rule("C1", "C3")
def test_a_cleric_names_domains_and_gets_a_name_and_a_past_later(game, sam):
    cleric = game.build(sam, class_name="cleric", domains=["Sun", "Healing"])
    assert (game.view(cleric).name, game.view(cleric).player) == ("the Cleric", sam.id)
    game.do("edit_character", sam, target=cleric, name="Ansa", sheet={"background": "A foundling."})
    career = game.details(cleric).career
    assert (career.domains, career.background) == (("Sun", "Healing"), "A foundling.")


@pytest.mark.rule("C4", "C31")
def test_a_fighters_totals_are_worked_out_and_explain_themselves(game):
    fighter = game.build(**ARMED)
    d = game.details(fighter)
    assert (d.hp, d.max_hp, d.hero_points) == (13, 13, 1)
    assert d.totals["ac"].why == (
        "AC 20: 10, chain shirt +4, heavy shield +2, Dex +2, level’s armor +1, level’s shield +1"
    )
    assert d.totals["fortitude"].why == "Fortitude 15: 10, fighter +2, Con +3"
    assert d.attacks[0].swings[0].why == "Attack +6: base attack +1, Str +4, level’s attack +1"
    assert attacks(game, fighter) == {"Longsword": ([6], "1d8+5"), "Longbow": ([4], "1d8+1")}
    expected = {"touch": 12, "flat_footed": 18, "cmb roll": 5, "cmd": 17, "will": 12}
    assert game.every_number(fighter).items() >= expected.items()


@pytest.mark.rule("C1")
def test_every_class_weapon_and_armor_on_the_lists_can_be_built_with():
    stock = armory.standard()
    for one in classes.standard():
        assert building.build(building.Plan(class_name=one.name)).max_hp == one.hit_die
        # Pathfinder ties the hit die to the base attack, but for the barbarian.
        sides = {"slow": 6, "medium": 8, "fast": 10}[one.base_attack]
        assert one.hit_die == sides + 2 * (one.name == "Barbarian")
    for one in stock.weapons:
        sheet = building.build(building.Plan(weapons=[one.name]))
        assert (sheet.weapons[0].bonus, sheet.weapons[0].damage) == ([2], f"{one.damage}+1")
    for one in stock.armor:
        assert building.build(building.Plan(armor=one.name)).ac == 11 + one.bonus


@pytest.mark.rule("C1")
def test_a_class_of_ones_own(game):
    warden = {"name": "Warden", "hit_die": 12, "good_saves": ["will"], "skills": ["stealth"]}
    with pytest.raises(Unseen, match="describe it"):
        game.build(class_name="Warden")
    with pytest.raises(Impossible, match="one of Pathfinder’s"):
        game.build(own_class=warden | {"name": "Monk"})
    own = game.build(own_class=warden)
    game.do("set_skills", target=own, ranks={"stealth": 1})
    game.level(own)
    assert (game.view(own).subtitle, game.hp(own)) == ("Warden 2", 30)
    assert game.every_number(own).items() >= {"will": 15, "stealth roll": 6}.items()


@pytest.mark.rule("C30")
def test_a_newcomer_starts_at_the_partys_level_unless_given_another(game, sam):
    game.add("pc", "Corin", level=3)
    assert game.details(game.build(sam)).career.pending_levels == (2, 3)
    assert game.details(game.build(sam, level=1)).career.pending_levels == ()


@pytest.mark.rule("T4")
def test_a_player_builds_only_a_pc_of_their_own_and_forges_no_level(game, sam, priya):
    for fields in ({"kind": "npc"}, {"player": priya.id}):
        with pytest.raises(Forbidden):
            game.build(sam, **fields)
    with pytest.raises(Forbidden):
        game.edit(game.build(sam), sam, pending=3)


@pytest.mark.rule("C31", "T5")
def test_totals_follow_a_corrected_score_and_keep_a_bonus_typed_into_them(game):
    fighter = game.build(**ARMED)
    game.edit(fighter, saves={"will": 4})
    game.edit(fighter, abilities={"wis": 16, "con": 18})
    assert game.details(fighter).rolls["will"].why == "Will save +5: fighter +0, Wis +3, other +2"
    assert game.hp(fighter) == 14


@pytest.mark.rule("C31")
def test_changing_armor_moves_ac_speed_and_skills(game):
    fighter = game.build(**ARMED)
    game.do("wear", target=fighter, armor="Full plate", shield="")
    expected = {"ac": 21, "touch": 11, "flat_footed": 20, "speed": 20, "swim roll": -2}
    assert game.every_number(fighter).items() >= expected.items()
    game.do("wear", target=fighter, own_armor={"name": "Mithral shirt", "bonus": 4, "max_dex": 6})
    assert game.every_number(fighter).items() >= {"ac": 17, "speed": 30, "swim roll": 4}.items()


def test_a_typed_sheet_names_the_armor_that_its_ac_already_counts(game, bram):
    game.do("wear", target=bram, armor="Chainmail", counted=True)
    assert game.every_number(bram).items() >= {"ac": 17, "climb roll": -5}.items()
    game.do("wear", target=bram, armor="Full plate")
    assert game.numbers(bram)["ac"] == 20


def test_standard_weapons_are_worked_out_for_their_grip(game):
    fighter = game.build()
    game.do("take_weapon", target=fighter, name="Longsword", two_hands=True)
    game.do("take_weapon", target=fighter, name="Rapier", finesse=True)
    game.do("take_weapon", target=fighter, name="Dagger")
    game.do("take_weapon", target=fighter, name="Javelin", two_hands=True, finesse=True)
    game.afflict(fighter, "Grace", modifiers="dex +4")
    assert attacks(game, fighter) == {
        "Longsword, two-handed": ([6], "1d8+7"),
        "Rapier": ([6], "1d6+5"),
        "Dagger": ([6], "1d4+5"),
        "Javelin": ([6], "1d6+5"),
    }
    with pytest.raises(Impossible, match="not known"):
        game.do("take_weapon", target=game.add("pc", "Odd", class_name="Hero"), name="Club")


@pytest.mark.parametrize(
    ("class_name", "level", "expected", "evades"),
    [
        ("Monk", 4, {"ac": 18, "touch": 16, "speed": 40}, True),
        ("Paladin", 2, {"fortitude": 18, "will": 17}, False),
        ("Barbarian", 1, {"speed": 40}, False),
        ("Rogue", 2, {"reflex": 15}, True),
    ],
)
def test_the_class_features_that_change_a_total(game, class_name, level, expected, evades):
    scores = {"dex": 14, "con": 16, "wis": 14, "cha": 14}
    hero = game.build(class_name=class_name, scores=scores)
    while game.details(hero).level < level:
        game.level(hero)
    assert game.numbers(hero).items() >= expected.items()
    assert ("evasion" in game.details(hero).qualities) == evades


def test_a_tower_shield_takes_2_off_attacks_for_as_long_as_it_is_carried(game):
    fighter = game.build(scores={"str": 18}, shield="Tower shield", weapons=["Longsword"])
    assert attacks(game, fighter) == {"Longsword": ([5], "1d8+6")}
    assert game.details(fighter).rolls["cmb"].parts == "base attack +1, Str +5, tower shield −2"
    game.do("wear", target=fighter, shield="Heavy shield")
    assert attacks(game, fighter) == {"Longsword": ([7], "1d8+6")}


def test_a_shields_check_penalty_comes_off_a_finessed_attack_alone(game):
    kit = {"armor": "Chain shirt", "shield": "Heavy shield", "weapons": ["Rapier", "Longsword"]}
    duelist = game.build(scores={"dex": 18}, human_bonus="dex", finesse=True, **kit)
    assert attacks(game, duelist) == {"Rapier": ([5], "1d6+1"), "Longsword": ([2], "1d8+1")}
    for shield, bonus in (("Buckler", 6), ("Tower shield", -5), ("", 7)):
        game.do("wear", target=duelist, shield=shield)
        assert attacks(game, duelist)["Rapier"] == ([bonus], "1d6+1")


def test_a_weak_arm_weakens_a_bow_but_not_a_crossbow(game):
    arms = ["Longbow", "Light crossbow"]
    wizard = game.build(scores={"str": 7}, human_bonus="int", weapons=arms)
    assert [damage for _, damage in attacks(game, wizard).values()] == ["1d8-1", "1d8+1"]


@pytest.mark.rule("T17")
def test_rage_reaches_damage_by_the_weapons_grip(game):
    arms = ["Greatsword", "Longsword", "Javelin", "Longbow"]
    barbarian = game.build(class_name="Barbarian", scores={"str": 16}, weapons=arms)
    game.afflict(barbarian, "Rage", modifiers="str +4")
    damages = [damage for _, damage in attacks(game, barbarian).values()]
    assert damages == ["2d6+7 +3", "1d8+5 +2", "1d6+5 +2", "1d8+1"]


@pytest.mark.rule("T3", "T5")
def test_writing_a_background_is_not_told_as_a_correction(game, sam, bram):
    onlooker = game.seat("Kit")
    game.edit(bram, sam, background="A miller’s son", gear="")
    assert game.story(sam) == "Saved on Bram’s sheet: background."
    game.edit(bram, sam, feats="Dodge", gear="Rope", ac=18)
    assert game.story(sam) == (
        "Saved on Bram’s sheet: feats and features, gear. Bram’s sheet is corrected: AC 17 → 18."
    )
    assert "sheet" not in game.story(onlooker)
