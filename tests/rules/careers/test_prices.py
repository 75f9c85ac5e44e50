import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible, Malformed
from rules.systems.careers import trials

SOLDIERING = ("archery", "martial_arts", "melee", "throwing", "war")


@pytest.mark.rule("K6")
def test_five_dots_bought_and_one_turned_cost_64(game):
    hale = game.hero()
    assert game.buy(hale, "skill", "lore", 5) == [2, 4, 8, 16, 32]
    game.buy(hale, "specialty", "lore", aspect="heraldry")
    assert (game.details(hale).xp_spent, game.details(hale).xp) == (64, 436)


@pytest.mark.rule("K6", "K10")
def test_five_dots_bought_and_all_turned_to_magic_cost_92(game):
    hale = game.hero()
    game.buy(hale, "skill", "lore", 5)
    assert game.buy(hale, "magic", "lore", 5) == [2, 4, 6, 8, 10]
    assert game.details(hale).xp_spent == 92


@pytest.mark.rule("K4", "K6")
def test_a_turned_dot_still_counts_toward_the_next_price_and_the_limit(game):
    hale = game.hero(skills="lore 2 heraldry 2")
    assert game.buy(hale, "skill", "lore") == [32]
    game.refused(Impossible, "all of its 5 dots", "buy", target=hale, trait="skill", name="lore")


@pytest.mark.rule("K7")
def test_a_soldiers_five_skills_at_5_cost_155(game):
    skills = {name: {"dots": 5} for name in SOLDIERING}
    assert game.do("build", target=game.hero(), skills=skills)["cost"] == 155


@pytest.mark.rule("K7")
def test_a_clerics_skill_1_with_magic_4_costs_41_and_three_of_them_123(game):
    picks = ("medicine", "presence", "language")
    mira = game.hero("cleric", *picks)
    for name in picks:
        assert sum(game.buy(mira, "skill", name, 5) + game.buy(mira, "magic", name, 4)) == 41
    assert game.details(mira).xp_spent == 123


@pytest.mark.rule("K7", "K9")
@pytest.mark.parametrize(
    ("career", "favored", "power"),
    [
        ("soldier", set(SOLDIERING), 20),
        ("lone_warrior", {"melee", "archery", "athletics", "survival", "endurance"}, 20),
        ("bard", {"performance", "presence", "socialize", "language", "lore"}, 20),
        ("cleric", set(), 10),
        ("wizard", set(), 10),
    ],
)
def test_the_ready_made_careers(game, career, favored, power):
    hero = game.hero(career, xp=700)
    assert set(game.details(hero).favored) == favored
    assert game.buy(hero, "magic_power", dots=5) == [power * times for times in (1, 2, 4, 8, 16)]


@pytest.mark.rule("K7")
@pytest.mark.parametrize(
    ("career", "picks", "sentence"),
    [
        ("cleric", ["fire", "air", "lore"], "at most 1 element"),
        ("cleric", ["war", "ride", "lore", "sail"], "3 picks, not 4"),
        ("wizard", ["fire", "lore", "occult"], "at most 1 skill"),
        ("wizard", ["fire", "water", "air"], "Fire opposes water"),
        ("soldier", ["lore"], "no picks"),
    ],
)
def test_picks_that_a_career_does_not_allow(game, career, picks, sentence):
    sheet = {"career": career, "favored": picks}
    game.refused(AgainstTheRules, sentence, "add_character", kind="pc", sheet=sheet)


@pytest.mark.rule("K14")
def test_a_soldiers_first_magic_power_and_first_fire_dot_cost_24(game):
    hale = game.hero()
    game.refused(AgainstTheRules, "magic power", "buy", target=hale, trait="element", name="fire")
    assert sum(game.buy(hale, "magic_power") + game.buy(hale, "element", "fire")) == 24


@pytest.mark.rule("K14")
@pytest.mark.parametrize(
    ("first", "second"), [("water", "fire"), ("air", "earth"), ("life", "death")]
)
def test_only_the_later_of_two_opposites_costs_double(game, first, second):
    hale = game.hero(magic_power=1)
    game.buy(hale, "element", first)
    assert game.buy(hale, "element", second, 5) == [8, 16, 28, 48, 84]
    assert game.buy(hale, "element", first, 4) == [8, 14, 24, 42]


@pytest.mark.rule("K7", "K14")
def test_a_favored_element_that_is_opposed_costs_its_plain_price(game):
    orrin = game.hero("wizard", "fire", "air", "life", magic_power=1)
    assert game.buy(orrin, "element", "air", 3) == [2, 4, 7]
    game.buy(orrin, "element", "water")
    assert game.buy(orrin, "element", "fire") == [4]
    assert "favored: half, opposes water: double" in game.story()


@pytest.mark.rule("K4")
def test_a_skill_has_one_specialty_which_leaves_it_a_dot(game):
    hale = game.hero(skills="melee 1 sword 1, lore 2")
    turn = {"target": hale, "trait": "specialty"}
    game.refused(AgainstTheRules, "at 1 or more", "buy", name="melee", **turn)
    game.refused(Impossible, "one specialty, sword", "buy", name="melee", aspect="axe", **turn)
    game.refused(Impossible, "no dot to turn", "buy", name="war", aspect="sieges", **turn)
    game.refused(Malformed, "Name the aspect", "buy", name="lore", **turn)


@pytest.mark.rule("K5")
def test_unspecialising_costs_a_fee_and_refunds_nothing(game):
    hale = game.hero(skills="lore 2 heraldry 2")
    assert game.do("unspecialise", target=hale, name="lore")["xp"] == 498
    game.do("set_options", unspecialising_fee=0)
    assert game.do("unspecialise", target=hale, name="lore")["xp"] == 498
    assert game.details(hale).skills["lore"].written == "4"
    game.refused(Impossible, "no specialty dot", "unspecialise", target=hale, name="lore")
    assert game.buy(hale, "magic", "lore") == [2]


@pytest.mark.rule("K8", "T5")
def test_nobody_overspends_and_the_refusal_says_what_is_missing(game):
    hale = game.hero(xp=13)
    game.refused(AgainstTheRules, "7 missing", "buy", target=hale, trait="magic_power")
    game.refused(AgainstTheRules, "1 missing", "build", target=hale, skills={"lore": {"dots": 3}})
    assert game.do("buy", target=hale, trait="magic_power", override=True)["xp"] == 0
    assert [row.xp for row in game.details(hale).ledger] == [13, 7, -20]


@pytest.mark.rule("K8", "K14")
def test_a_build_on_trial_has_the_price_that_buying_it_charges(game):
    orrin = game.hero("wizard", "fire", "air", "occult")
    plan = {
        "magic_power": 2,
        "elements": {"water": 1, "fire": 3},
        "skills": {"occult": {"dots": 3, "turned": 1, "turn_to": "specialty", "aspect": "ghosts"}},
    }
    options, sheet = game.table.campaign.options, game.table.character(orrin).sheet
    assert trials.try_build(options, sheet, {}).reminders == ("A wizard should learn 2 elements.",)
    trial = trials.try_build(options, sheet, plan)
    assert (trial.total, trial.problems, trial.reminders, sheet.skills) == (59, (), (), {})
    assert trial.elements["water"].scale.why == "opposes fire: double"
    assert game.do("build", target=orrin, **plan)["cost"] == 59
    game.refused(Impossible, "adds nothing", "build", target=orrin, **plan)


@pytest.mark.rule("K8")
def test_a_dot_taken_back_from_a_trial_takes_its_turning_with_it(game):
    hale = game.hero()
    options, sheet = game.table.campaign.options, game.table.character(hale).sheet
    skills = {
        "lore": {"dots": 1, "turned": 2, "turn_to": "magic"},
        "ride": {"dots": 2, "turned": 1},
    }
    trial = trials.try_build(options, sheet, {"skills": skills})
    assert (trial.total, trial.problems) == (10, ())


@pytest.mark.rule("K8")
def test_the_gm_awards_experience_to_one_or_to_all(game):
    sam = game.seat()
    hale, mira = game.hero(xp=0, player=sam), game.hero(xp=0, name="Mira")
    game.do("award_xp", amount=10, reason="The ferry")
    game.do("award_xp", amount=3, targets=[mira])
    assert [game.details(one).xp for one in (hale, mira)] == [10, 13]
    assert game.story(sam) == "Mira earns 3 experience."
    game.refused(Forbidden, "GM", "award_xp", sam, amount=10)


@pytest.mark.rule("K7")
def test_a_player_changes_picks_only_while_no_bought_dot_is_repriced(game):
    sam = game.seat()
    mira = game.hero("cleric", "medicine", player=sam)
    game.buy(mira, "skill", "medicine", 2)
    game.do("edit_character", sam, target=mira, sheet={"favored": ["medicine", "fire"]})
    game.refused(
        Forbidden, "Ask the GM", "edit_character", sam, target=mira, sheet={"career": "bard"}
    )
    game.do("edit_character", target=mira, sheet={"career": "bard"})
    assert (game.details(mira).xp, game.details(mira).ledger[-1].worth) == (497, 3)


@pytest.mark.rule("K4", "T5")
def test_an_aspect_typed_with_a_comma_survives_the_gms_written_list(game):
    hale = game.hero(skills="melee 4")
    game.buy(hale, "specialty", "melee", 2, aspect="Sword, axe")
    written = game.details(hale).skills["melee"].written
    game.do("edit_character", target=hale, sheet={"skills": f"melee {written}, dodge 1"})
    assert game.details(hale).skills["melee"].written == "2 sword/axe 2"
