"""Freehold's screens reach every choice that its rules give, and warn before one is lost."""

import pytest

from tests.game import Game
from tests.web.markup import form_fields
from tests.web.people import HTMX, as_gm, as_player, at


@pytest.fixture
def game(db):
    return Game("freehold")


@pytest.fixture
def sam(game):
    return game.seat()


@pytest.fixture
def bram(game, sam):
    sword = {"name": "Greatsword", "damage": "2d6+3"}
    return game.add("pc", "Bram", sam, level=5, max_hp=30, abilities={"str": 16}, weapons=[sword])


@pytest.fixture
def phone(game, sam):
    browser = as_player(sam)
    return lambda path="", **query: browser.get(at(game, path), query).text


@pytest.mark.rule("F11", "F12")
def test_one_just_killed_can_blaze_or_name_an_heir_from_the_phone(game, bram, phone):
    game.do("start_combat", initiative={bram: 10})
    game.hit(bram, 99)
    assert "action=lethal_wound" in phone()
    assert "dialogs/heir" in phone()
    game.do("lethal_wound", target=bram)
    game.hit(bram, 99)
    assert "action=lethal_wound" not in phone()


@pytest.mark.rule("F6")
def test_the_stable_read_that_they_will_wake_without_a_wound(game, bram, phone):
    game.hit(bram, 30, nonlethal=True)
    assert "Wakes with 1 hit point within 4 hours." in phone()


@pytest.mark.rule("F7", "T6")
def test_real_damage_dice_are_asked_for_without_a_wounds_penalty(game, bram, phone):
    game.do("add_wound", target=bram, track="str")
    assert "type the total of 2d6+3. The −1 is counted" in phone("dialogs/attack", c=bram)


@pytest.mark.rule("F3")
def test_the_gm_sees_who_can_spend_hit_dice_until_the_clock_moves(game, bram):
    gm, notice = as_gm(game.user), "Bram can spend hit dice until time passes"
    game.hit(bram, 9)
    game.do("rest", targets=[bram], kind="short")
    assert notice in gm.get(at(game)).text
    game.do("rest", targets=[bram], kind="short", disturbed=True)
    assert notice not in gm.get(at(game)).text


def test_a_weapon_unlike_its_name_is_saved_again_unchanged(game, sam, bram, phone):
    odd = {"attack_type": "slashing", "delivery": "melee", "two_handed": False}
    game.do("set_weapon", target=bram, weapon={"name": "Longbow", "damage": "1d4", **odd})
    before = game.details(bram).attacks
    fields = form_fields(phone("dialogs/weapon", c=bram, name="Longbow"))
    assert as_player(sam).post(at(game, "act"), fields, headers=HTMX).status_code < 300
    assert game.details(bram).attacks == before
