import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible, Malformed


@pytest.mark.rule("K9")
def test_magic_points_are_willpower_times_magic_power(game):
    hale = game.hero(willpower=6)
    game.buy(hale, "magic_power", dots=2)
    assert game.details(hale).magic_points == 12
    game.refused(AgainstTheRules, "has 12 magic points", "spend_magic", target=hale, points=13)


@pytest.mark.rule("K9", "T10")
@pytest.mark.parametrize("steps", [[150], [50, 50, 50], [59, 1, 59, 31]])
def test_each_full_hour_restores_the_magic_power_however_it_is_stepped(game, steps):
    mira = game.healer()
    game.do("spend_magic", target=mira, points=7)
    for minutes in steps:
        game.do("advance_time", minutes=minutes)
    assert (game.details(mira).magic_points, game.details(mira).magic_in) == (7, 30 * 60)


@pytest.mark.rule("K9")
def test_only_time_below_full_counts_and_more_spending_does_not_restart_the_hour(game):
    mira = game.healer()
    for minutes, points in [(50, 9), (30, 8), (29, 7)]:
        game.do("advance_time", minutes=minutes)
        assert game.do("spend_magic", target=mira, points=1)["magic_points"] == points
    game.do("set_clock", day=9, time="12:00")
    game.do("advance_time", minutes=1)
    assert game.details(mira).magic_points == 9
    game.do("advance_time", days=365)
    assert (game.details(mira).magic_points, game.details(mira).magic_in) == (10, None)


@pytest.mark.rule("K11")
def test_medicine_2_with_magic_3_heals_3_a_point(game):
    mira, hale = game.healer(), game.hero(max_hp=20, hp=1)
    game.do("cast", target=mira, spell="Heal", on=hale)
    assert (game.details(hale).hp, game.details(mira).magic_points) == (4, 9)
    game.do("cast", target=mira, spell="heal", on=hale, points=3)
    assert (game.details(hale).hp, game.details(mira).magic_points) == (13, 6)


@pytest.mark.rule("K11")
@pytest.mark.parametrize(
    ("reverse", "cure", "cost", "state"),
    [
        ("Cause disease", "Cure disease", 2, "diseased"),
        ("Sever a limb", "Reattach a limb", 3, "severed limb"),
        ("Wither a limb", "Regrow a limb", 4, "lost limb"),
        ("True harm", "True heal", 5, "down"),
    ],
)
def test_each_cure_has_a_harmful_reverse_at_the_same_price(game, reverse, cure, cost, state):
    mira, hale = game.healer(), game.hero()
    assert game.do("cast", target=mira, spell=reverse, on=hale)["magic_points"] == 10 - cost
    game.do("accept_spell", target=hale)
    assert game.view(hale).conditions == (state,)
    assert game.do("cast", target=mira, spell=cure, on=hale)["magic_points"] == 10 - 2 * cost
    assert (game.view(hale).conditions, game.details(hale).hp) == ((), 10)


@pytest.mark.rule("K12")
@pytest.mark.parametrize(("dice", "hp"), [([6, 7, 8, 1, 1], 4), ([6, 7, 8, 9, 1], 10)])
def test_resisting_takes_more_successes_than_the_casters_rating(game, dice, hp):
    mira, hale = game.healer(), game.hero(willpower=5)
    game.do("cast", target=mira, spell="Harm", on=hale, points=2)
    assert game.details(hale).threats[0].chance == "18.8%"
    assert game.do("resist", target=hale, dice=dice)["resisted"] == (hp == 10)
    assert game.details(hale).hp == hp
    game.refused(Impossible, "No spell is waiting", "resist", target=hale)
    assert game.do("resist", target=hale, rating=2, dice=dice)["resisted"]


@pytest.mark.rule("K10")
@pytest.mark.parametrize(
    ("skill", "spell"),
    [("language", "Ward"), ("craft", "Enchant"), ("presence", "Awe"), ("performance", "Hearten")],
)
def test_each_skills_magic_brings_its_spell_once_there_is_magic_power(game, skill, spell):
    hale = game.hero(skills=f"{skill} 0 magic 1")
    game.refused(AgainstTheRules, "no magic power", "cast", target=hale, spell=spell, on=hale)
    game.buy(hale, "magic_power")
    assert [known.name for known in game.details(hale).spells] == [spell]


@pytest.mark.rule("K14")
def test_igniting_a_blade_costs_1_point(game):
    hale = game.hero(magic_power=1, elements="fire 1")
    assert game.do("cast", target=hale, spell="Ignite a blade")["magic_points"] == 4
    assert game.view(hale).conditions == ("burning blade",)
    game.refused(Malformed, "costs 1 point", "cast", target=hale, spell="Ignite a blade", points=2)


@pytest.mark.rule("K15")
def test_a_blend_works_at_the_lowest_of_its_ratings(game):
    mira = game.healer(elements="fire 4, water 2, life 1, death 5")
    assert game.do("cast", target=mira, spell="Steam")["rating"] == 2
    assert game.do("cast", target=mira, spell="Animation")["rating"] == 1
    assert game.do("cast", target=mira, blend=["fire", "medicine"], points=3)["rating"] == 3
    game.refused(AgainstTheRules, "knows no air or earth", "cast", target=mira, spell="Ooze")


@pytest.mark.rule("K15")
def test_life_and_death_command_but_neither_heal_nor_harm(game):
    mira, rat = game.healer(elements="life 2"), game.add("foe", "Rat", willpower=1)
    game.do("cast", target=mira, spell="Command the living", on=rat)
    game.do("resist", target=rat)
    assert game.view(rat).conditions == ("commanded",)
    game.refused(Malformed, "neither heal", "set_spell", name="Mend", arts=["life"], does="heal")


@pytest.mark.rule("T3", "T4")
def test_a_foes_rating_stays_secret_and_only_the_gm_resists_for_it(game):
    sam = game.seat()
    mira, witch = game.healer(player=sam), game.healer("foe", "Witch")
    game.do("cast", target=witch, spell="Harm", on=mira)
    assert game.story(sam) == "Witch casts Harm on Mira. Mira may resist."
    assert vars(game.details(mira, sam).threats[0]) == {
        "spell": "Harm",
        "rating": None,
        "chance": "",
    }
    assert "rating" not in game.do("resist", sam, target=mira)["summary"]
    game.do("cast", sam, target=mira, spell="Harm", on=witch)
    game.refused(Forbidden, "your own", "accept_spell", sam, target=witch)
    game.refused(Forbidden, "Ask the GM", "cast", sam, target=mira, spell="Heal", on=witch)


@pytest.mark.rule("K9", "T10")
def test_hours_of_returning_magic_are_one_line_for_each_caster(game):
    mira, ysolde = game.healer(), game.healer(name="Ysolde")
    game.do("spend_magic", target=mira, points=9)
    game.do("spend_magic", target=ysolde, points=2)
    game.do("advance_time", hours=4)
    assert game.story() == (
        "Time passes: 4 h, to Day 1, 12:00. "
        "Day 1, 09:00 · Mira’s magic returns by the hour, to 9 of 10 at Day 1, 12:00. "
        "Day 1, 09:00 · Ysolde’s magic returns to 10 of 10."
    )
