"""Absent players, characters who change hands, and characters who come back."""

import pytest

from rules.refusals import Depended, Impossible, Unseen
from rules.systems import SYSTEMS
from tests.game import Game


def fighting(game):
    return {one.name for one in game.scene().characters if one.place}


@pytest.fixture
def pair(game):
    sam, kit = game.seat("Sam"), game.seat("Kit")
    return sam, kit, game.add("pc", "Bram", sam), game.add("pc", "Ilse", kit)


def chips(game, player, hero):
    return game.details(hero).hero_points, game.scene().player(player.id).details["blue_chips"]


@pytest.mark.rule("T1", "T13")
@pytest.mark.parametrize("system", SYSTEMS)
def test_an_absent_players_character_fights_only_when_the_gm_picks_it(db, system):
    game = Game(system)
    sam = game.seat("Sam")
    bram, ilse = game.add("pc", "Bram", sam), game.add("pc", "Ilse", game.seat("Kit"))
    game.do("set_absent", player=sam.id)
    game.do("call_initiative")
    assert fighting(game) == {"Ilse"}
    game.do("undo")
    game.do("start_combat", targets=[bram, ilse])
    assert fighting(game) == {"Bram", "Ilse"}


@pytest.mark.rule("C5", "C7")
def test_one_who_arrives_late_gets_the_sessions_chips_once(game, pair):
    sam, kit, bram, ilse = pair
    game.do("set_absent", player=sam.id)
    game.do("start_session")
    assert (chips(game, sam, bram), chips(game, kit, ilse)) == ((0, 0), (1, 1))
    for absent in (False, True, False):
        game.do("set_absent", player=sam.id, absent=absent)
        assert chips(game, sam, bram) == (1, 1)


@pytest.mark.rule("C7")
def test_a_winner_who_misses_a_session_collects_at_the_next(game, pair):
    sam, kit, bram, _ = pair
    game.do("start_session")
    game.do("give_blue_chip", kit, to=sam.id)
    game.do("end_session")
    game.do("set_absent", player=sam.id)
    game.do("start_session")
    game.do("end_session")
    game.do("set_absent", player=sam.id, absent=False)
    game.do("start_session")
    assert chips(game, sam, bram) == (2, 1)


@pytest.mark.rule("T3", "T4")
def test_a_character_handed_over_takes_its_sheet_along_and_fights_for_its_new_player(game, pair):
    sam, kit, bram, _ = pair
    game.do("edit_character", sam, target=bram, notes="Owes the ferryman")
    game.do("set_absent", player=sam.id)
    game.do("edit_character", target=bram, player=kit.id)
    assert (game.view(bram, kit).notes, game.view(bram, sam).notes) == ("Owes the ferryman", "")
    game.do("start_combat")
    assert fighting(game) == {"Bram", "Ilse"}


@pytest.mark.rule("T24", "T25")
def test_a_character_returns_with_its_wounds_but_not_the_last_fights_effects(game, pair):
    sam, _, bram, _ = pair
    game.do("start_combat")
    game.do("add_wound", target=bram, location="eye")
    game.do("add_effect", targets=[bram], name="cursed", duration="removed")
    game.do("add_effect", targets=[bram], name="shaken", rounds=3)
    removal = game.do("remove_characters", targets=[bram])["entry"]
    game.do("end_combat")
    game.do("restore_character", target=bram)
    back = game.view(bram)
    assert (back.player, len(back.details.wounds)) == (sam.id, 1)
    assert {"cursed", "shaken"} & set(back.conditions) == {"cursed"}
    with pytest.raises(Depended):
        game.do("undo", entry=removal)
    with pytest.raises(Impossible, match="already at the table"):
        game.do("restore_character", target=bram)
    game.do("undo")
    assert game.view(bram) is None


def test_one_whose_player_has_left_returns_for_anyone_to_claim(game, pair):
    sam, _, bram, _ = pair
    game.do("remove_characters", targets=[bram])
    game.do("remove_player", player=sam.id)
    game.do("restore_character", target=bram)
    assert game.view(bram).player is None


def test_no_character_returns_to_another_campaign(game, pair):
    game.do("remove_characters", targets=[pair[2]])
    with pytest.raises(Unseen):
        Game().do("restore_character", target=pair[2])
