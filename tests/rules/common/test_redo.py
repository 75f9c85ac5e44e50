"""Redo puts recorded values back, so it needs the table as the undo left it."""

import pytest

from rules.refusals import Impossible

pytestmark = pytest.mark.rule("T24")


def undone(game, action, **fields):
    entry = game.do(action, **fields)["entry"]
    game.do("undo")
    return entry


def test_no_redo_overwrites_what_happened_since(game):
    ogre = game.add("foe", "Ogre", max_hp=30)
    entry = undone(game, "damage", targets=[ogre], amount=5)
    game.do("damage", targets=[ogre], amount=2)
    with pytest.raises(Impossible, match="has changed"):
        game.do("redo", entry=entry)
    game.do("undo")
    game.do("redo", entry=entry)
    assert game.details(ogre).hp == 25


def test_an_equal_balance_from_another_gift_is_not_the_same_balance(game):
    sam = game.seat()
    first_gift = undone(game, "give_blue_chip", to=sam.id)
    game.do("give_blue_chip", to=sam.id)
    on_top = undone(game, "give_blue_chip", to=sam.id)
    game.do("undo")
    game.do("redo", entry=first_gift)
    with pytest.raises(Impossible, match="has changed"):
        game.do("redo", entry=on_top)


def test_no_redo_removes_a_creature_from_under_a_combat(game):
    ogre = game.add("foe", "Ogre")
    combat = undone(game, "start_combat")
    removal = undone(game, "remove_characters", targets=[ogre])
    game.do("redo", entry=combat)
    with pytest.raises(Impossible, match="has changed"):
        game.do("redo", entry=removal)


def test_no_redo_removes_a_player_from_under_a_character(game):
    sam, bram = game.seat(), game.add("pc", "Bram")
    handed = undone(game, "edit_character", target=bram, player=sam.id)
    removal = undone(game, "remove_player", player=sam.id)
    game.do("redo", entry=handed)
    with pytest.raises(Impossible, match="has changed"):
        game.do("redo", entry=removal)


def test_no_redo_seats_a_second_sam(game):
    entry = undone(game, "add_player", name="Sam")
    game.seat("Sam")
    with pytest.raises(Impossible, match="has changed"):
        game.do("redo", entry=entry)


def test_only_one_amendment_of_an_entry_stands(game):
    entry = game.do("roll", dice="1d20")["entry"]
    (roll,) = game.scene().log[0].rolls
    first = undone(game, "amend", entry=entry, dice={roll.key: 3})
    game.do("amend", entry=entry, dice={roll.key: 4})
    with pytest.raises(Impossible, match="has changed"):
        game.do("redo", entry=first)
