import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible


@pytest.mark.rule("F6")
def test_a_wound_at_0_heals_con_plus_level_with_the_score_as_it_was(table):
    table.hit(30)
    table.wound("con", "heal", by=table.sam)
    assert (table.sheet.hp, table.sheet.abilities["con"], table.states) == (19, 13, set())


@pytest.mark.rule("F6")
@pytest.mark.parametrize(("damage", "refusal"), [(29, "only at 0"), (60, "is dead")])
def test_only_the_living_at_0_heal_by_a_wound(table, damage, refusal):
    table.hit(damage)
    with pytest.raises(AgainstTheRules, match=refusal):
        table.wound("cha", "heal")
    assert not table.sheet.wounds


@pytest.mark.rule("F7")
def test_two_dex_wounds_are_minus_3_and_reach_all_that_comes_from_dex(table):
    bow = {"name": "Bow", "damage": "1d8+3", "delivery": "ranged"}
    table.do("set_weapon", target=table.bram, weapon=bow)
    table.scar("dex", "dex")
    sheet = table.sheet
    assert (sheet.abilities["dex"], sheet.ac) == (13, 11)
    assert [sheet.rolls[name].value for name in ("dex_save", "stealth", "initiative")] == [1, 1, 1]
    assert (sheet.attacks[0].total.value, sheet.attacks[0].damage) == (4, "1d8+3 −2")


@pytest.mark.rule("F7")
@pytest.mark.parametrize(("armor", "ac"), [("light", 14), ("medium", 15), ("heavy", 16)])
def test_armor_limits_what_dex_wounds_take_from_ac(table, armor, ac):
    table.do("edit_character", target=table.bram, sheet={"armor": armor, "ac": 16})
    table.scar("dex", "dex")
    assert table.sheet.ac == ac


@pytest.mark.rule("F7")
def test_five_hit_points_wounds_are_minus_15(table):
    table.scar(*["hit_points"] * 5, permanent=True)
    assert (table.sheet.hp, table.sheet.max_hp, table.states) == (15, 15, set())


@pytest.mark.rule("F7")
def test_movement_loses_5_5_and_10_feet(table):
    speeds = []
    for _ in range(3):
        table.scar("movement")
        speeds.append(table.sheet.speed)
    assert speeds == [25, 20, 10]


@pytest.mark.rule("F7")
def test_a_lower_con_modifier_costs_1_a_level(table):
    maximums = []
    for _ in range(3):
        table.scar("con")
        maximums.append(table.sheet.max_hp)
    assert maximums == [25, 20, 15]


@pytest.mark.rule("F7")
def test_a_lost_hand_rules_out_two_handed_weapons(fight):
    maul = {"name": "Maul", "damage": "2d6", "two_handed": True}
    fight.do("set_weapon", target=fight.bram, weapon=maul)
    fight.scar("limbs")
    with pytest.raises(AgainstTheRules, match="lost a hand"):
        fight.do("attack", attacker=fight.bram, target=fight.ogre, weapon="Maul")


@pytest.mark.rule("F7")
def test_each_tracks_cost_is_shown_before_choosing(table):
    table.scar("limbs", "cha", "cha", "cha")
    costs = {cost.track: (cost.step, cost.follows) for cost in table.sheet.tracks}
    assert len(costs) == 9
    assert costs["con"] == ("14 → 13", "+2 → +1, max hp 30 → 25")
    assert costs["movement"][0] == "30 → 25"
    assert costs["hit_points"][0] == "30 → 29"
    assert costs["limbs"][0] == "That arm"
    assert costs["cha"][0] == "Retirement"


@pytest.mark.rule("F8")
def test_a_fifth_wound_in_one_combat_is_refused_as_lethal(fight):
    for track in ("str", "int", "wis", "cha"):
        fight.hit(5)
        fight.wound(track)
    fight.do("cure_wound", target=fight.bram, track="cha")
    fight.hit(30)
    for use in ("soak", "heal"):
        with pytest.raises(AgainstTheRules, match="A fifth is a lethal wound"):
            fight.wound("dex", use)
    fight.do("lethal_wound", fight.sam, target=fight.bram)
    assert (fight.sheet.hp, len(fight.sheet.wounds)) == (30, 3)


@pytest.mark.rule("F8")
def test_the_count_starts_again_in_the_next_combat(fight):
    fight.hit(5)
    fight.wound("cha")
    fight.do("end_combat")
    assert fight.fight().sheet.wounds_this_combat == 0


@pytest.mark.rule("F9")
def test_only_a_successful_long_rest_makes_a_wound_permanent(table):
    table.scar("dex")
    table.rest("short")
    table.rest(total=14)
    assert not table.sheet.wounds[0].permanent
    table.rest(total=15)
    assert table.sheet.wounds[0].permanent
    with pytest.raises(AgainstTheRules, match="is permanent"):
        table.do("cure_wound", target=table.bram, track="dex")


@pytest.mark.rule("F9")
def test_the_gm_cures_the_latest_step(table):
    table.scar("con", "con")
    first = table.sheet.wounds[0].id
    with pytest.raises(Forbidden):
        table.do("cure_wound", table.sam, wound=first)
    table.do("cure_wound", wound=first)
    assert (table.sheet.abilities["con"], table.sheet.hp, table.sheet.max_hp) == (13, 20, 25)


@pytest.mark.rule("F10")
def test_a_retirement_step_gives_its_benefit_and_retires_once_permanent(fight):
    fight.scar("cha", "cha", "cha", permanent=True)
    fight.hit(25)
    fight.wound("cha")
    assert (fight.sheet.hp, fight.sheet.abilities["cha"], fight.states) == (24, 4, set())
    fight.hit(5)
    with pytest.raises(Impossible, match="track has run out"):
        fight.wound("cha")
    fight.do("end_combat")
    fight.rest(total=15)
    assert fight.states == {"retired"}


@pytest.mark.rule("F10")
def test_a_cure_in_time_prevents_retirement(table):
    table.scar(*["limbs"] * 4)
    table.do("cure_wound", target=table.bram, track="limbs")
    table.rest(total=15)
    assert table.states == set()


def test_foes_take_no_wounds(fight):
    fight.hit(59, fight.ogre)
    with pytest.raises(Impossible, match="Foes take no wounds"):
        fight.do("take_wound", target=fight.ogre, track="dex", use="heal")
