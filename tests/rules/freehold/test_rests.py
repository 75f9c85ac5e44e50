import pytest

from rules.refusals import AgainstTheRules
from rules.wording import HOUR


def chance(table, *others, **fields):
    return table.preview("rest", targets=[table.bram, *others], kind="long", **fields)


def spent(table, dice):
    table.do("edit_character", target=table.bram, sheet={"hit_dice_spent": dice})


@pytest.mark.rule("F1")
@pytest.mark.parametrize(
    ("total", "dc", "slept"), [(15, 15, True), (14, 15, False), (10, 10, True)]
)
def test_one_survival_check_decides_for_the_party(table, total, dc, slept):
    ilse = table.hero("Ilse")
    assert table.rest(targets=[table.bram, ilse], total=total, dc=dc)["success"] is slept
    assert table.table.clock == 16 * HOUR
    assert bool(table.details(ilse).next_long_rest_at) is slept


@pytest.mark.rule("F1")
def test_the_likeliest_rolls_unless_the_gm_names_another(table):
    wren = table.hero("Wren", proficient="survival", abilities={"wis": 14})
    assert "Wren’s Survival +5 against DC 15 has a 55% chance" in chance(table, wren)
    assert "Bram’s Survival +0" in chance(table, wren, roller=table.bram)


@pytest.mark.rule("F2")
@pytest.mark.parametrize(
    ("circumstances", "odds"),
    [
        ([], "30%"),
        (["building"], "51%"),
        (["magical_food"], "51%"),
        (["favored_terrain"], "30%"),
        (["no_supplies"], "9%"),
        (["hostile"], "9%"),
        (["severe_weather"], "9%"),
        (["building", "hostile", "severe_weather"], "30%"),
    ],
)
def test_circumstances_give_the_exact_chance(table, circumstances, odds):
    assert f"has a {odds} chance" in chance(table, circumstances=circumstances)


@pytest.mark.rule("F2")
def test_favored_terrain_helps_a_ranger_who_rolls(table):
    wren = table.hero("Wren", class_name="Ranger")
    table.will_roll(3, 15)
    assert table.rest(targets=[table.bram, wren], circumstances=["favored_terrain"])["success"]


@pytest.mark.rule("F2")
def test_the_sheets_tell_whether_more_than_half_sleep_in_armor(table):
    hild, odo = table.hero("Hild", armor="heavy"), table.hero("Odo", armor="medium")
    assert "30% chance" in chance(table, hild)
    assert "9% chance (disadvantage: most sleep in armor)" in chance(table, hild, odo)
    assert "30% chance" in chance(table, hild, odo, armored={odo: False})


@pytest.mark.rule("F3", "T19")
@pytest.mark.parametrize(("total", "dice", "slots"), [(14, 1, 0), (15, 3, 2)])
def test_no_rest_gives_free_hit_points_and_failure_is_a_short_rest(table, total, dice, slots):
    for name, refill in (("Ki", "short"), ("Slots", "long")):
        table.do("set_counter", target=table.bram, name=name, maximum=2, left=0, refill=refill)
    table.hit(20)
    spent(table, 4)
    table.rest(total=total)
    assert (table.sheet.hp, table.sheet.hit_dice) == (10, dice)
    assert [counter.left for counter in table.view(table.bram).counters] == [2, slots]


@pytest.mark.rule("F3")
def test_at_least_one_hit_die_comes_back(table):
    table.do("edit_character", target=table.bram, sheet={"level": 1, "hit_dice_spent": 1})
    table.rest(total=15)
    assert table.sheet.hit_dice == 1


@pytest.mark.rule("F3")
@pytest.mark.parametrize(("before", "spending", "left"), [(0, 3, 4), (0, 1, 5), (4, 1, 2)])
def test_hit_dice_spent_on_waking_count_as_spent_first(table, before, spending, left):
    table.hit(29)
    spent(table, before)
    table.rest(total=15)
    assert table.sheet.hit_dice_to_spend == 5 - before
    table.do("spend_hit_dice", table.sam, target=table.bram, count=spending, total=4)
    assert (table.sheet.hp, table.sheet.hit_dice) == (5 + 2 * spending, left)


@pytest.mark.rule("F3")
def test_a_long_rest_removes_exhaustion_unless_the_party_starves(table):
    table.do("set_exhaustion", target=table.bram, level=2)
    table.rest(total=15, circumstances=["no_supplies"])
    assert table.sheet.exhaustion == 2
    table.do("advance_time", hours=16)
    table.rest(total=15)
    assert table.sheet.exhaustion == 1


@pytest.mark.rule("F3")
def test_one_who_lies_down_at_0_wakes_with_1_and_has_only_a_short_rest(table):
    table.scar("cha")
    table.hit(30, nonlethal=True)
    table.rest(total=20)
    assert (table.sheet.hp, table.sheet.wounds[0].permanent) == (1, False)


@pytest.mark.rule("F4")
def test_a_short_rest_takes_an_hour_and_spends_hit_dice(table):
    table.hit(20)
    table.will_roll(3, 4)
    table.rest("short", hit_dice={table.bram: 2})
    assert (table.table.clock, table.sheet.hp, table.sheet.hit_dice) == (9 * HOUR, 21, 3)
    with pytest.raises(AgainstTheRules, match="has 3 hit dice to spend"):
        table.do("spend_hit_dice", target=table.bram, count=4)
    table.do("advance_time", minutes=1)
    with pytest.raises(AgainstTheRules, match="at the end of a rest"):
        table.do("spend_hit_dice", target=table.bram)


@pytest.mark.rule("F4")
def test_a_failed_try_can_be_repeated_but_one_succeeds_in_24_hours(table):
    table.rest(total=1)
    table.rest(total=15)
    table.do("advance_time", hours=15, minutes=59)
    with pytest.raises(AgainstTheRules, match="Try from Day 2, 16:00"):
        table.rest(total=15)
    table.do("set_clock", day=9, time="00:00")
    with pytest.raises(AgainstTheRules, match="Try from Day 9, 00:01"):
        table.rest(total=15)
    table.do("advance_time", minutes=1)
    assert table.rest(total=15)["success"]


@pytest.mark.rule("F1", "T12")
def test_each_night_of_many_has_its_own_check(table):
    watch = table.hero("Watch")
    spent(table, 5)
    table.will_roll(2, 18)
    table.rest(targets=[table.bram, watch], total=15, days=3, ways={watch: "short"})
    assert (table.sheet.hit_dice, table.details(watch).next_long_rest_at) == (4, 0)


class TestOptions:
    def test_a_con_save_each_with_a_rangers_terrain_helping_all(self, table):
        wren = table.hero("Wren", class_name="Ranger")
        table.do("set_options", con_saves=True)
        assert chance(table, wren, circumstances=["favored_terrain"]).count("64% chance") == 2
        table.rest(targets=[table.bram, wren], totals={table.bram: 14, wren: 15})
        assert not table.sheet.next_long_rest_at
        assert table.details(wren).next_long_rest_at

    def test_no_armor_rule(self, table):
        table.do("set_options", no_armor_rule=True)
        assert "30% chance" in chance(table, armored={table.bram: True})

    def test_no_long_rest_in_heavy_armor(self, table):
        hild, odo = table.hero("Hild", armor="heavy"), table.hero("Odo", armor="medium")
        table.do("set_options", no_rest_in_heavy_armor=True)
        assert "30% chance" in chance(table, hild, odo)
        table.rest(targets=[hild, odo], total=15)
        assert [bool(table.details(one).next_long_rest_at) for one in (hild, odo)] == [False, True]

    def test_a_flat_2_for_each_circumstance(self, table):
        table.do("set_options", flat_circumstances=True)
        told = chance(table, circumstances=["building", "hostile", "severe_weather"])
        assert "Survival −2 against DC 15 has a 20% chance" in told

    def test_a_long_rest_heals_the_level_and_returns_all_hit_dice(self, table):
        table.do("set_options", rest_heals_level=True, rest_returns_all_hit_dice=True)
        table.hit(20)
        spent(table, 5)
        table.rest(total=15)
        assert (table.sheet.hp, table.sheet.hit_dice) == (15, 5)


@pytest.mark.rule("F1")
def test_the_die_counts_for_the_check_that_was_told_though_a_better_roller_wakes(table):
    wren = table.hero("Wren", proficient="survival", abilities={"wis": 14})
    table.hit(30, wren)
    table.do("stabilize", target=wren, healer=table.bram, total=20)
    assert "Bram’s Survival +0 against DC 15 has a 30% chance" in chance(table, wren)
    night = table.rest(targets=[table.bram, wren], roll=13)
    assert "Bram’s Survival: 13" in night["summary"]
    assert not night["success"]


@pytest.mark.rule("F3")
def test_a_fight_of_one_round_does_not_reopen_the_last_rests_hit_dice(table):
    table.rest("short")
    table.fight().hit(9)
    table.do("end_combat")
    assert table.sheet.hit_dice_to_spend == 0
    with pytest.raises(AgainstTheRules, match="Rest first"):
        table.do("spend_hit_dice", target=table.bram)
