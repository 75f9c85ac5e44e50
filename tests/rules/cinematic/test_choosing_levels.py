import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.d20.abilities import ABILITIES, modifier
from rules.refusals import AgainstTheRules, Forbidden, Impossible, Malformed, Refusal
from rules.systems.cinematic import armory, building, classes, levels
from rules.systems.cinematic.carrying import carried
from rules.systems.cinematic.formulas import Formulas


def choose(game, who, by=None, **fields):
    return game.do("choose_level", by, target=who, **fields)


def pending(game, who):
    return game.details(who).career.pending_levels


@pytest.mark.rule("C4")
def test_a_favored_fighter_with_con_16_has_13_then_26_and_rolling_a_2_gives_36(game):
    fighter = game.build()
    assert game.details(fighter).max_hp == 13
    game.level(fighter)
    assert game.details(fighter).max_hp == 26
    assert "counts as 7" in game.level(fighter, roll=2)["summary"]
    assert (game.hp(fighter), game.details(fighter).max_hp) == (36, 36)


@pytest.mark.rule("C4")
@pytest.mark.parametrize(
    ("class_name", "die", "least"),
    [("Wizard", 6, 4), ("Rogue", 8, 6), ("Fighter", 10, 7), ("Barbarian", 12, 9)],
)
def test_a_favored_roll_counts_as_three_quarters_at_least(game, class_name, die, least):
    hero = game.build(class_name=class_name, scores={}, level=4)
    choose(game, hero)
    choose(game, hero, roll=1)
    game.will_roll(die)
    choose(game, hero, boost="str")
    assert game.hp(hero) == die * 3 + least


@pytest.mark.rule("C1", "C4")
def test_another_class_is_rolled_from_level_2_and_gives_at_least_1(game):
    frail = game.build(scores={"con": 7})
    with pytest.raises(Malformed, match="between 1 and 6"):
        game.level(frail, class_name="Wizard", roll=7)
    choose(game, frail, class_name="Wizard", roll=1)
    assert (game.view(frail).subtitle, game.hp(frail)) == ("Fighter 1 / Wizard 1", 9)
    assert game.details(frail).rolls["will"].parts == "fighter +0, wizard +2"


@pytest.mark.rule("C4")
def test_a_first_class_that_is_not_the_favored_one(game):
    hero = game.build(favored_class="Rogue", scores={}, level=3)
    choose(game, hero, class_name="Rogue")
    choose(game, hero, class_name="Fighter", roll=1)
    assert game.hp(hero) == 10 + 8 + 1


@pytest.mark.rule("C30", "T4")
def test_the_bonuses_come_at_once_and_each_level_waits_for_its_choices(game, sam, priya):
    fighter = game.build(sam)
    for _ in range(2):
        game.do("level_party")
    assert (pending(game, fighter), game.hp(fighter)) == ((2, 3), 13)
    assert game.numbers(fighter).items() >= {"ac": 14, "reflex": 13}.items()
    with pytest.raises(Forbidden):
        choose(game, fighter, priya)
    choose(game, fighter, sam, level=2)
    with pytest.raises(Impossible, match="may have been made"):
        choose(game, fighter, level=2)
    choose(game, fighter, level=3, roll=9)
    assert (pending(game, fighter), game.hp(fighter)) == ((), 38)
    with pytest.raises(Impossible):
        choose(game, fighter)


@pytest.mark.rule("C31")
@pytest.mark.parametrize(("level", "shares"), [(5, [2, 2, 1, 1, 1]), (20, [5] * 5)])
def test_a_built_sheet_has_its_levels_bonuses(game, level, shares):
    fighter = game.build(level=level, scores={}, human_bonus="cha", weapons=["Club"])
    attack, armor, deflection, resistance, natural = shares
    d = game.details(fighter)
    assert list(d.career.level_bonuses.values()) == shares
    assert (d.attacks[0].swings[0].value, d.attacks[0].damage) == (1 + attack, f"1d6+{attack}")
    assert d.defenses["ac"] == 10 + armor + deflection + natural
    assert d.defenses["will"] == 10 + resistance


@pytest.mark.rule("C31")
def test_a_typed_total_says_what_the_level_gives_it(game):
    corin = game.add("pc", "Corin", level=2, ac=18)
    assert game.details(corin).totals["ac"].why == (
        "AC 18: 18; includes the level’s armor +1, deflection +1"
    )


@pytest.mark.rule("C32")
def test_boosts_come_every_fourth_level_and_one_score_holds_8_at_most(game):
    fighter = game.build(level=21, weapons=["Greatsword"])
    for level in range(2, 22):
        if level % 4:
            with pytest.raises(AgainstTheRules, match="no boost"):
                choose(game, fighter, boost="str")
            choose(game, fighter)
        elif level < 20:
            with pytest.raises(AgainstTheRules, match="Choose which"):
                choose(game, fighter)
            choose(game, fighter, boost="str")
        else:
            with pytest.raises(AgainstTheRules, match=r"holds the \+8"):
                choose(game, fighter, boost="str")
            choose(game, fighter, boost="wis")
    d = game.details(fighter)
    assert (d.abilities["str"], d.abilities["wis"]) == (26, 16)
    assert (d.attacks[0].weapon.bonus, d.attacks[0].damage) == ([35, 30, 25, 20], "2d6+18")


@pytest.mark.rule("C32")
def test_the_cap_rises_every_five_levels():
    assert [levels.boost_cap(n) for n in (4, 5, 6, 10, 11, 15, 16, 20)] == [2, 2, 4, 4, 6, 6, 8, 8]


@pytest.mark.rule("C4", "C32")
def test_a_typed_sheet_levels_too_and_a_con_boost_counts_for_every_level(game, bram):
    game.edit(bram, level=3, max_hp=36)
    game.hit(bram, 6)
    game.level(bram, roll=8, boost="con")
    d = game.details(bram)
    assert (d.hp, d.max_hp, d.abilities["con"]) == (30 + 15, 36 + 8 + 4 + 3, 18)
    assert (d.rolls["fortitude"].value, d.attacks[0].weapon.bonus) == (8, [9, 4])


@pytest.mark.rule("C30", "T5")
def test_only_a_typed_sheet_can_have_its_level_entered_by_hand(game, bram):
    fighter = game.build()
    game.level(bram, by_hand=True)
    assert (pending(game, bram), game.hp(bram), game.view(bram).subtitle) == ((), 26, "Fighter 2")
    with pytest.raises(Impossible, match="needs its class"):
        choose(game, fighter, by_hand=True)


@pytest.mark.rule("C25", "C30")
def test_a_level_raises_nobody_who_is_dying(game):
    fighter = game.build()
    game.hit(fighter, 14)
    game.level(fighter)
    assert (game.hp(fighter), game.details(fighter).max_hp) == (-1, 26)


@pytest.mark.rule("C28")
def test_a_built_replacement_chooses_its_way_to_one_level_below_and_catches_up(game, sam):
    fallen = game.add("pc", "Late", sam, level=5, dead=True)
    new = game.build(sam, replaces=fallen, level=9)
    assert (pending(game, new), game.numbers(new)["ac"]) == ((2, 3, 4), 15)
    game.do("level_party")
    assert pending(game, new) == (2, 3, 4, 5, 6)


@pytest.mark.rule("C30", "T24", "T25", "T27")
def test_a_level_can_be_amended_and_undone(game, sam):
    fighter = game.build(sam, level=2, weapons=["Longsword"])
    choose(game, fighter)
    before = game.details(fighter)
    levelled = game.do("level_party")["entry"]
    game.do("amend", entry=choose(game, fighter, sam, roll=8)["entry"], fields={"roll": 10})
    assert game.hp(fighter) == 39
    with pytest.raises(Refusal):
        game.do("undo", entry=levelled)
    game.do("undo", entry=levelled, cascade=True)
    assert game.details(fighter) == before


@pytest.mark.rule("T5")
def test_a_built_sheets_level_can_be_corrected_down_and_up(game):
    fighter = game.build(level=4, weapons=["Longsword"])
    choose(game, fighter)
    choose(game, fighter)
    third = game.details(fighter)
    choose(game, fighter, boost="con")
    game.edit(fighter, level=3)
    game.edit(fighter, level=4)
    assert game.details(fighter) == third


@pytest.mark.rule("C30")
def test_encounters_are_counted_until_the_next_level(game, bram, ogre):
    for _ in range(2):
        game.fight(bram, ogre)
        game.do("end_combat")
    game.do("call_initiative")
    game.do("end_combat")
    assert game.table.campaign.fights_since_level == 2
    game.do("level_party")
    assert game.table.campaign.fights_since_level == 0
    game.do("undo")
    assert game.table.campaign.fights_since_level == 2


def names(things):
    return st.sampled_from([one.name for one in things])


STOCK = armory.standard()
ABILITY = st.sampled_from(ABILITIES)
PLANS = st.builds(
    building.Plan,
    class_name=names(classes.standard()),
    scores=st.dictionaries(ABILITY, st.integers(7, 18)),
    human_bonus=ABILITY,
    armor=st.just("") | names(STOCK.armor),
    shield=st.just("") | names(STOCK.shields),
    weapons=st.lists(names(STOCK.weapons), max_size=2),
    finesse=st.booleans(),
)
CAREERS = st.lists(
    st.tuples(st.sampled_from(classes.standard()), st.integers(1, 6), ABILITY), max_size=19
)


def levelled(plan, career, *, at_once):
    sheet = building.build(plan.model_copy(update={"level": 1 + len(career) * at_once}))
    for level, (taken, roll, boost) in enumerate(career, start=2):
        levels.raise_to(sheet, max(level, sheet.level))
        levels.choose(sheet, taken, roll, None if level % 4 else boost)
    return sheet


@pytest.mark.rule("C30")
@given(PLANS, CAREERS)
def test_levels_chosen_late_come_to_the_same_as_levels_chosen_in_turn(plan, career):
    assert levelled(plan, career, at_once=True) == levelled(plan, career, at_once=False)


@pytest.mark.rule("C4", "C31", "C32")
@given(PLANS, CAREERS, st.sampled_from(STOCK.armor))
def test_totals_carried_through_any_career_are_those_worked_out_afresh(plan, career, armor):
    sheet = levelled(plan, career, at_once=False)
    with carried(sheet):
        sheet.armor = armor
    formulas, con = Formulas(sheet), modifier(sheet.abilities["con"])
    assert sheet.hp == sheet.max_hp == sum(max(1, level.die + con) for level in sheet.levels)
    stored = {"ac": sheet.ac, "touch": sheet.touch_ac, "flat_footed": sheet.flat_footed_ac}
    assert stored == {name: formulas.armor_class(name).value for name in stored}
    assert dict(sheet.saves) == {name: formulas.save(name).value for name, _ in sheet.saves}
    assert sheet.speed == formulas.speed().value
    for weapon in sheet.weapons:
        assert weapon == building.from_the_armory(sheet, weapon.name, finesse=plan.finesse)
