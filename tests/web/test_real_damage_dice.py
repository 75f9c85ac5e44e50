"""Cinematic's attack dialog says which damage to type, and the rule adds the rest once."""

import pytest

from tests.web.people import as_player, at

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
