"""Where a table stands in for a deck, the dialogs take its real dice."""

import pytest

from tests.factories import table_of
from tests.game import Game
from tests.web.markup import form_fields
from tests.web.people import as_gm, as_player, at


@pytest.mark.rule("T6", "T23")
@pytest.mark.parametrize("system", ["cinematic", "freehold"])
def test_the_attack_and_card_dialogs_ask_for_the_roll_only_with_a_table(db, system):
    game = Game(system)
    sam = game.seat()
    bram = game.add("pc", "Bram", sam)
    dialogs = [(as_player(sam), f"dialogs/attack?c={bram}"), (as_gm(game.user), "dialogs/card")]

    def asking():
        return ["table_roll" in form_fields(who.get(at(game, path)).text) for who, path in dialogs]

    assert asking() == [False, False]
    game.do("choose_deck", deck="critical", source=table_of("critical", "d6", (1, 6, {})).id)
    assert asking() == [True, True]
