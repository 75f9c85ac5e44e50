"""Players read the rules in the app, with our rulings marked."""

import pytest

from rules import systems
from tests.game import Game
from tests.web.people import as_player


@pytest.mark.django_db
@pytest.mark.parametrize("key", systems.SYSTEMS)
def test_a_player_reads_the_systems_rules_and_the_common_ones(key):
    game = Game(key)
    sam, address = as_player(game.seat()), f"/campaigns/{game.id}/rules"
    page = sam.get(address).text
    assert f"<h1>{systems.get(key).name}" in page
    assert 'href="?book=table"' in page
    assert "T24." in sam.get(address, {"book": "table"}).text
    assert "our ruling" in page
    assert "[ours]</strong>" not in page


def test_the_page_lists_the_options_that_this_campaign_has_changed(game):
    sam, address = as_player(game.seat()), f"/campaigns/{game.id}/rules"
    assert "Every option is at its default." in sam.get(address).text
    game.do("set_options", fester_hours=48, wound_on_critical=False)
    page = sam.get(address).text
    assert "Hours until a wound festers: <b>48</b>" in page
    assert "A critical wounds: <b>Off</b>" in page
    assert "Foes fumble too:" not in page
