import pytest

from tests.web.people import as_gm, as_player, at


@pytest.mark.rule("T3")
def test_a_player_prints_only_their_own_and_no_sheet_holds_the_gms_notes(game):
    sam = game.seat("Sam")
    bram, rat = game.add("pc", "Bram", sam), game.add("foe", "Rat")
    mira, isolde = game.add("npc", "Mira"), game.add("pc", "Isolde")
    game.do("edit_character", target=bram, gm_notes="A changeling", notes="Owes 5 gold")
    gm, phone = as_gm(game.user), as_player(sam)
    party, own = gm.get(at(game, "print")).text, phone.get(at(game, "print")).text
    assert [name in party for name in ("Bram", "Isolde", "Mira")] == [True, True, False]
    assert ("Owes 5 gold" in own, "Isolde" in own, "changeling" in party) == (True, False, False)
    assert "Mira" in gm.get(at(game, f"print?c={mira}")).text
    for browser, other in [(phone, isolde), (phone, mira), (gm, rat)]:
        assert browser.get(at(game, f"print?c={other}")).status_code == 404


def test_with_nobody_to_print_the_page_says_what_to_do(game):
    assert "make one first" in as_gm(game.user).get(at(game, "print")).text
