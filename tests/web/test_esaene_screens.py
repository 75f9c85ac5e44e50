"""Esaene's screens offer only what can be done, and say what it will cost."""

import pytest

from tests.game import Game
from tests.web.markup import form_fields
from tests.web.people import as_player, at


@pytest.fixture
def game(db):
    return Game("esaene")


@pytest.fixture
def sam(game):
    return game.seat()


@pytest.fixture
def wren(game, sam):
    return game.add("pc", "Wren", sam, max_vitality=30)


@pytest.fixture
def phone(game, sam):
    browser = as_player(sam)
    return lambda path="", **query: browser.get(at(game, path), query).text


@pytest.mark.rule("E12")
def test_the_dying_read_what_the_last_round_brings(game, wren, phone):
    game.edit(wren, wound_points=0, vitality=3)
    assert "3 rounds for an ally’s first aid, or left for dead." in phone()
    game.do("death_flag", target=wren, raised=True)
    assert "3 rounds for an ally’s first aid, or dead." in phone()


def test_the_dead_are_offered_a_replacement_and_no_more_damage(game, wren, phone):
    game.do("death_flag", target=wren, raised=True)
    game.hit(wren, 99)
    assert "Make a replacement" in phone()
    assert "dialogs/damage" not in phone()


@pytest.mark.rule("E15", "E22")
def test_a_charm_says_who_pays_and_with_what(game, wren, phone):
    assert "This spends nobody’s mana" in phone("dialogs/charm", c=wren)
    game.edit(wren, max_mana=2)
    assert "2 mana, then 30 vitality" in phone("dialogs/charm", c=wren)


def test_a_choice_of_one_is_not_offered(wren, phone):
    assert "spell" not in form_fields(phone("dialogs/cast", c=wren))
    assert "weapon" not in form_fields(phone("dialogs/attack", c=wren))


def test_the_unarmed_can_save_a_weapon_and_come_back_to_the_attack(wren, phone):
    assert f"dialogs/weapon?c={wren}&amp;then=attack" in phone("dialogs/attack", c=wren)
    assert f'data-then="dialogs/attack?c={wren}"' in phone("dialogs/weapon", c=wren, then="attack")
