"""A table kept in memory saves queries, and never stands in for a newer one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules import engine, spares
from rules.refusals import Refusal
from rules.scene import Scene, Snapshot


@pytest.fixture
def fighter(game):
    return game.add("pc", "Bram", max_hp=40)


@pytest.fixture
def room():
    """Every table that was shown from here on, each offered as a room would."""
    shown = []

    def show(table, **kwargs):
        shown.append(table)
        spares.offer(table)

    engine.table_changed.connect(show)
    yield shown
    engine.table_changed.disconnect(show)


def queries_for_a_hit(game, fighter):
    with CaptureQueriesContext(connection) as queries:
        game.do("damage", targets=[fighter], amount=3)
    return len(queries)


def test_one_action_after_another_loads_no_table_and_copies_only_what_changed(game, fighter, room):
    loading = queries_for_a_hit(game, fighter)
    other = game.add("pc", "Oswin")
    assert queries_for_a_hit(game, fighter) < loading
    before, after = room[-2:]
    assert after.character(other) is before.character(other)
    assert [one.character(fighter).sheet.hp for one in (before, after)] == [37, 34]


def test_spares_from_before_another_servers_action_are_not_used(game, fighter, room):
    game.add("pc", "Oswin")
    game.add("pc", "Wren")
    stale = room[-1]
    kept = spares._spares.pop(stale)
    game.do("damage", targets=[fighter], amount=4)
    spares._spares[stale] = kept
    spares.offer(stale)
    game.do("damage", targets=[fighter], amount=6)
    assert game.details(fighter).hp == 30


def test_a_row_that_another_server_changed_loses_its_spare(game, fighter, room):
    game.add("pc", "Oswin")
    game.add("pc", "Wren")
    shown, latest = room[-1], game.scene().log[0].id
    kept = spares._spares.pop(shown)
    game.do("damage", targets=[fighter], amount=4)
    spares._spares[shown] = kept
    followed, _ = spares.following(shown, latest)
    spares.offer(followed)
    game.do("damage", targets=[fighter], amount=6)
    assert game.details(fighter).hp == 30


def test_what_a_refused_action_did_to_a_spare_is_thrown_away(game, fighter, room):
    game.do("damage", targets=[fighter], amount=9)
    dead = game.add("pc", "Oswin", dead=True)
    spare = spares._spares[room[-1]][fighter]
    with pytest.raises(Refusal):
        game.do("heal", targets=[fighter, dead], amount=5)
    assert spare.sheet.hp == 36
    game.do("damage", targets=[fighter], amount=1)
    assert game.details(fighter).hp == 30


def test_an_action_on_spares_leaves_the_tables_shown_before_it_alone(game, fighter, room):
    game.add("pc", "Oswin")
    game.add("pc", "Wren")
    game.do("damage", targets=[fighter], amount=30)
    assert [one.character(fighter).sheet.hp for one in room] == [40, 40, 10]
    assert [bool(one.wounds_of(one.character(fighter))) for one in room] == [False, False, True]


def test_a_table_on_show_serves_until_it_is_out_of_date_and_is_never_changed(game, fighter):
    usual, shown = queries_for_a_hit(game, fighter), game.table
    spares.offer(shown)
    assert queries_for_a_hit(game, fighter) < usual
    assert queries_for_a_hit(game, fighter) == usual
    assert (shown.character(fighter).sheet.hp, game.details(fighter).hp) == (37, 31)


def test_a_reader_gets_what_is_on_show_until_it_is_out_of_date(
    game, fighter, django_assert_num_queries
):
    shown = Snapshot.read(game.id)
    shown.offer()
    with django_assert_num_queries(1):
        scene = Scene(Snapshot.at_hand(game.id), game.gm)
        assert (scene.character(fighter).details.hp, len(scene.log)) == (40, 1)
    game.do("damage", targets=[fighter], amount=3)
    assert Scene(Snapshot.at_hand(game.id), game.gm).character(fighter).details.hp == 37


def test_another_servers_hits_are_followed_in_one_query(game, fighter, django_assert_num_queries):
    shown, latest = game.table, game.scene().log[0].id
    hits = [game.do("damage", targets=[fighter], amount=15)["entry"] for _ in range(2)]
    with django_assert_num_queries(1):
        table, entries = spares.following(shown, latest)
    assert (table.character(fighter).sheet.hp, [entry.id for entry in entries]) == (10, hits)
    assert (shown.character(fighter).sheet.hp, shown.wounds_of(shown.character(fighter))) == (
        40,
        [],
    )
    game.do("undo")
    assert spares.following(shown, latest) is None
