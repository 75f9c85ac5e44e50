"""Players read the rules in the app, with our rulings marked."""

import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from rules import systems
from tests.game import Game
from tests.web.people import as_player, at
from tracker import assets, rulebooks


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


def read(game, book=""):
    """The words of the rulebook itself, without the list of changes above it."""
    page = as_player(game.scene().players[0]).get(at(game, "rules"), {"book": book}).text
    return " ".join(unescape(strip_tags(page.partition("</nav>")[2])).split())


@pytest.fixture
def game(game):
    game.seat()
    return game


def test_the_page_lists_the_options_that_this_campaign_has_changed(game):
    sam = as_player(game.scene().players[0])
    assert "Every rule is played as written." in sam.get(at(game, "rules")).text
    game.do("set_options", fester_hours=48, wound_on_critical=False)
    page = sam.get(at(game, "rules")).text
    assert "Hours until a wound festers: <b>48</b>" in page
    assert "A critical wounds: <b>off</b>" in page
    assert "Foes fumble too:" not in page


@pytest.mark.rule("C19", "C20")
def test_a_campaign_that_plays_12_hours_reads_12_hours(game):
    assert "festers 24 hours after it was taken" in read(game)
    game.do("set_options", fester_hours=12)
    rules = read(game)
    assert "festers 12 hours after it was taken house rule" in rules
    assert "deadline to hour 36; DC 16 on its second moves it to hour 60" in rules
    assert "24 hours" not in rules


@pytest.mark.rule("C15", "C23", "C34")
def test_gentler_wounds_read_as_they_play(game):
    game.do("set_options", preset="gentler_wounds")
    rules = read(game)
    assert "its damage is more than the Con score" not in rules
    assert "17 two" not in rules
    for sentence in (
        "Damage above the Con score does not wound",
        "and takes at least half the maximum by itself",
        "takes its wound or a card, by choice",
        "A cure spell of level 3 or more does both",
    ):
        assert sentence in rules


@pytest.mark.rule("C16")
def test_the_location_table_is_the_campaigns_and_its_notes_stay_text(game):
    note = "<b>x</b> | **[ours]** [a](?b) {{ 7*7 }} &amp;"
    edits = {"eye": {"faces": 0}, "head": {"faces": 3, "modifiers": "will -5", "note": note}}
    game.do("set_options", wound_locations=edits)
    assert f"1–3 head −5 Will, {note} — eye" in read(game)


@pytest.mark.rule("T4")
def test_the_common_rules_follow_too_and_another_systems_book_stays_as_written(game):
    game.do("set_options", players_only_look=True)
    assert "T4. Players only look" in read(game, "table")
    assert "Its DC is 15" in read(game, "esaene")


def other_than(value):
    """Another setting of the same kind. A list or a table loses its last row, or swaps two."""
    if isinstance(value, dict):
        return dict(zip(value, reversed(value.values()), strict=True))
    return (
        not value
        if isinstance(value, bool)
        else value + 1
        if isinstance(value, int)
        else value[:-1]
    )


@pytest.mark.parametrize("key", systems.SYSTEMS)
def test_every_option_changes_the_text_and_none_leaves_it_as_the_file_reads(key):
    system = systems.get(key)
    usual = system.options_type()

    def books(options):
        return [rulebooks.text(book, system, options) for book in (key, rulebooks.COMMON)]

    for book, text in zip((key, rulebooks.COMMON), books(usual), strict=True):
        written = (assets.ROOT / f"docs/rules/{book}.md").read_text("utf-8")
        assert text.split() == re.sub(r"<!--.*?-->", "", written, flags=re.DOTALL).split()
    for name, value in usual.model_dump().items():
        options = type(usual).model_validate(usual.model_dump() | {name: other_than(value)})
        assert "**[house rule]**" in "".join(books(options)), name
