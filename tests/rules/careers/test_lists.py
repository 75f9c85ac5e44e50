"""The GM's skills, careers, elements and spells."""

import pytest

from rules.refusals import Forbidden, Malformed, Unseen


@pytest.mark.rule("K2")
def test_there_are_25_skills_and_the_gm_adds_more(game):
    hale = game.hero()
    assert len(game.table.campaign.options.skills) == 25
    game.refused(Malformed, "no skill called", "buy", target=hale, trait="skill", name="brewing")
    game.do("add_skill", name="Beer brewing")
    assert game.buy(hale, "skill", "beer_brewing") == [2]
    game.refused(Malformed, "“fire” is taken", "add_skill", name="Fire")
    game.refused(Forbidden, "GM", "add_skill", game.seat(), name="Luck")


@pytest.mark.rule("K2", "K7", "K14")
def test_removing_what_is_in_use_loses_nothing(game):
    sam = game.seat()
    mira = game.hero("cleric", "medicine", "fire", player=sam)
    dots = {"skills": {"medicine": {"dots": 2}}, "elements": {"fire": 2, "water": 1}}
    game.do("build", target=mira, magic_power=1, **dots)
    before = game.details(mira)
    for kind, name in [("skill", "medicine"), ("element", "fire"), ("career", "cleric")]:
        game.do("unlist", kind=kind, name=name)
    assert game.details(mira) == before
    assert game.pool(mira, "wits", "medicine") == 4
    assert game.buy(mira, "skill", "medicine") + game.buy(mira, "element", "water") == [4, 16]
    newcomer = {"kind": "pc", "sheet": {"career": "cleric"}}
    game.refused(Malformed, "no career called", "add_character", **newcomer)
    game.refused(Unseen, "no skill called", "unlist", kind="skill", name="medicine")


@pytest.mark.rule("K7")
def test_an_edited_career_is_for_those_who_take_it_up_afterwards(game):
    veteran = game.hero()
    game.do("set_career", name="Soldier", favored=["ride"], cheap_magic=True)
    recruit = game.hero(name="Recruit")
    assert [game.buy(one, "skill", "ride") for one in (veteran, recruit)] == [[2], [1]]
    game.refused(Malformed, "no skill or element", "set_career", name="Spy", favored=["lying"])


@pytest.mark.rule("K14")
def test_a_new_element_opposes_both_ways(game):
    game.do("set_element", name="Light")
    game.do("set_element", name="Shadow", opposes="light")
    hale = game.hero(magic_power=1, elements="shadow 1")
    assert game.buy(hale, "element", "light") == [8]
    game.refused(Malformed, "only another element", "set_element", name="Ice", opposes="ice")


@pytest.mark.rule("K11", "T24")
def test_a_spell_is_edited_and_the_edit_undone(game):
    mira = game.healer(hp=1)
    edit = game.do(
        "set_spell", replaces="Heal", name="Mend", arts=["medicine"], cost=2, does="heal"
    )
    assert game.do("cast", target=mira, spell="Mend", points=4)["magic_points"] == 6
    assert game.details(mira).hp == 7
    game.do("undo", entry=edit["entry"])
    assert game.details(mira).spells[0].name == "Heal"


@pytest.mark.rule("K7")
def test_a_pick_that_has_left_the_list_does_not_block_the_next(game):
    mira = game.hero("cleric", "medicine")
    game.do("unlist", kind="skill", name="medicine")
    game.do("edit_character", target=mira, sheet={"favored": ["medicine", "lore"]})
    assert game.details(mira).favored == ("medicine", "lore")
    game.refused(Malformed, "“luck”", "edit_character", target=mira, sheet={"favored": ["luck"]})


@pytest.mark.rule("K7")
def test_a_late_pick_keeps_the_terms_that_the_career_had(game):
    sam = game.seat()
    mira = game.hero("cleric", "medicine", player=sam)
    assert game.buy(mira, "magic_power") == [10]
    game.do("set_career", name="Cleric", picks=3, cheap_magic=False)
    game.do("edit_character", sam, target=mira, sheet={"favored": ["medicine", "lore"]})
    assert game.buy(mira, "magic_power") == [20]
