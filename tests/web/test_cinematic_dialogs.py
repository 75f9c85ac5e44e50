"""Cinematic's dialogs say what to type, and offer nothing that cannot help."""

import pytest

from tests.web.people import as_gm, as_player, at

SWORD = {"name": "Longsword", "bonus": "+8/+3", "damage": "1d8+4"}


@pytest.mark.rule("C11", "T6")
def test_an_effect_and_a_multiplier_are_not_typed_and_count_once(game):
    sam = game.seat()
    bram, ogre = game.add("pc", "Bram", sam, weapons=[SWORD]), game.add("foe", "Ogre", max_hp=90)
    game.do("add_effect", targets=[bram], name="sickened")
    dialog = as_player(sam).get(at(game, "dialogs/attack"), {"c": bram}).text
    assert "total of 1d8+4, rolled once. The −2 and a critical’s multiplier are counted" in dialog
    assert "Damage 2: the total of 1d8+4" in dialog
    real = {"roll": 20, "confirm_roll": 20, "damage_roll": 9}
    done = game.do("attack", attacker=bram, target=ogre, weapon="Longsword", **real)
    assert "9 on 1d8+4, real dice; sickened −2; ×" in done["summary"]


@pytest.mark.rule("C6", "C13")
@pytest.mark.parametrize(("face", "offered"), [(1, False), (2, True)])
def test_a_hero_points_bonus_is_not_offered_on_an_attacks_natural_1(game, face, offered):
    sam = game.seat()
    bram, ogre = game.add("pc", "Bram", sam, weapons=[SWORD]), game.add("foe", "Ogre", ac=30)
    real = {"roll": face, "confirm_roll": 1}
    entry = game.do("attack", attacker=bram, target=ogre, weapon="Longsword", **real)["entry"]
    dialog = as_player(sam).get(at(game, "dialogs/hero_after"), {"entry": entry}).text
    assert ("use=after" in dialog, "Reroll" in dialog) == (offered, True)


@pytest.mark.rule("C27")
def test_the_rest_dialog_says_how_many_nights_in_bed_are_left(game):
    bram = game.add("pc", "Bram", max_hp=4, abilities={"con": 20})
    game.do("damage", targets=[bram], amount=15)
    game.do("rest", targets=[bram], kind="bed")
    assert "6 nights in bed to go" in as_gm(game.user).get(at(game, "dialogs/rest")).text


@pytest.mark.rule("T3")
def test_a_player_with_no_target_reads_who_can_give_them_one(game):
    sam = game.seat()
    bram = game.add("pc", "Bram", sam)
    dialog = as_player(sam).get(at(game, "dialogs/attack"), {"c": bram}).text
    assert "No foe is in sight. The GM adds or reveals them." in dialog
