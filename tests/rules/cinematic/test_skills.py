import pytest

from rules.refusals import AgainstTheRules, Malformed
from rules.systems.cinematic.skills import SKILLS


def test_of_pathfinders_35_skills_knowledge_and_seven_more_need_training():
    trained = [key for key, skill in SKILLS.items() if skill.trained_only]
    assert (len(SKILLS), len(trained), "craft" in trained) == (35, 17, False)


def test_ranks_class_skills_and_armor_make_a_skill_and_it_rolls(game, sam):
    fighter = game.build(sam, armor="Chain shirt")
    assert game.details(fighter).career.ranks_left == 3
    ranks = {"climb": 1, "Sense motive": 1}
    game.do("set_skills", sam, target=fighter, ranks=ranks, bonuses={"climb": 2})
    rolls = game.details(fighter).rolls
    assert rolls["climb"].why == (
        "Climb check +8: Str +4, ranks +1, class skill +3, other +2, chain shirt −2"
    )
    assert rolls["sense_motive"].value == 3
    reply = game.do("check", sam, target=fighter, what="climb", roll=20, dc=29)
    assert (reply["total"], reply["success"]) == (28, False)
    assert game.do("check", sam, target=fighter, what="cmb", roll=10)["total"] == 15


@pytest.mark.rule("T5")
def test_ranks_are_limited_by_the_level_and_the_class(game):
    fighter = game.build()
    with pytest.raises(AgainstTheRules, match="1 rank at level 1"):
        game.do("set_skills", target=fighter, ranks={"climb": 2})
    four = dict.fromkeys(["climb", "swim", "ride", "bluff"], 1)
    with pytest.raises(AgainstTheRules, match="1 rank too many"):
        game.do("set_skills", target=fighter, ranks=four)
    game.do("set_skills", target=fighter, ranks=four, override=True)
    game.do("set_skills", target=fighter, ranks={"swim": 0})
    assert game.details(fighter).career.trained == ("bluff", "climb", "ride")
    with pytest.raises(Malformed, match="no skill called “juggling”"):
        game.do("set_skills", target=fighter, ranks={"juggling": 1})


@pytest.mark.rule("C20")
def test_ranks_in_heal_take_over_from_a_typed_total(game, bram, isolde):
    game.do("set_skills", target=isolde, ranks={"heal": 1}, bonuses={"heal": 6})
    wound = game.wound(bram, "gut")
    assert game.do("treat_wound", wound=wound, healer=isolde, roll=4)["success"]


@pytest.mark.rule("C16", "C17")
@pytest.mark.parametrize(
    ("location", "shifts"),
    [
        ("eye", {"perception": -4, "survival": 0}),
        ("head", {"bluff": -2, "knowledge_arcana": -2, "climb": 0}),
        ("off_arm", {"climb": -2, "swim": -2, "ride": 0}),
        ("hand", {"disable_device": -4, "sleight_of_hand": -4, "cmb": -1}),
    ],
)
def test_wounds_reach_skills(game, bram, location, shifts):
    game.wound(bram, location)
    assert {game.details(bram).rolls[skill].shift for skill in shifts} == {-1}
    game.wait(hours=24)
    assert {skill: game.details(bram).rolls[skill].shift for skill in shifts} == shifts


@pytest.mark.rule("T17")
@pytest.mark.parametrize(
    ("modifier", "shifts"),
    [
        ("armor +4", [4, 0, 4]),
        ("shield +4", [4, 0, 4]),
        ("natural armor +2", [2, 0, 2]),
        ("deflection +2", [2, 2, 2]),
        ("dodge +1", [1, 1, 0]),
    ],
)
def test_a_bonus_to_ac_reaches_only_the_acs_that_its_type_does(game, bram, modifier, shifts):
    game.afflict(bram, "Ward", modifiers=f"{modifier}, stealth +10")
    d = game.details(bram)
    assert [d.totals[name].shift for name in ("ac", "touch", "flat_footed")] == shifts
    assert d.rolls["stealth"].shift == 10


@pytest.mark.rule("T17", "C31")
@pytest.mark.parametrize(
    ("first", "second", "shifts"),
    [
        ("armor +4", "armor +6", [6, 0, 6]),
        ("natural armor +2", "natural armor +2", [2, 0, 2]),
        ("deflection +3", "deflection +2", [3, 3, 3]),
        ("armor +4", "shield +4", [8, 0, 8]),
        ("armor +4", "armor -1", [3, 0, 3]),
        ("dodge +1", "dodge +1", [2, 2, 0]),
        ("ac +1", "ac +2", [3, 3, 3]),
    ],
)
def test_of_two_bonuses_to_ac_of_one_type_the_better_counts(game, first, second, shifts):
    wizard = game.build(class_name="Wizard", level=5)
    game.afflict(wizard, "Ward", modifiers=first)
    game.afflict(wizard, "Charm", modifiers=second)
    totals = game.details(wizard).totals
    assert [totals[name].shift for name in ("ac", "touch", "flat_footed")] == shifts


@pytest.mark.rule("T17")
@pytest.mark.parametrize(
    ("armor", "shift", "why"),
    [
        ("Leather armor", 2, "leather armor overlapped by mage armor −2"),
        ("Breastplate", 0, "mage armor overlapped by breastplate −4"),
    ],
)
def test_mage_armor_adds_only_what_it_has_over_the_armor_worn(game, armor, shift, why):
    fighter = game.build(armor=armor)
    game.afflict(fighter, "Mage armor", modifiers="armor +4")
    ac = game.details(fighter).totals["ac"]
    assert (ac.shift, why in ac.why) == (shift, True)


@pytest.mark.rule("T17")
def test_one_caught_flat_footed_does_not_dodge(game, bram):
    game.afflict(bram, "Haste", modifiers="dodge +1")
    game.afflict(bram, "flat-footed")
    assert game.numbers(bram)["ac"] == 17


@pytest.mark.rule("C16")
def test_a_view_of_the_rolls_is_unchanged_only_while_the_skills_are(game):
    bram = game.add("pc", "Bram")
    before = game.details(bram).rolls
    assert game.details(bram).rolls == before
    assert len(before) == len(dict(before)) > len(SKILLS)
    game.do("add_effect", targets=[bram], name="Owl's eyes", modifiers={"perception": 3})
    after = game.details(bram).rolls
    assert (after == before, after["perception"].shift, before["perception"].shift) == (False, 3, 0)
