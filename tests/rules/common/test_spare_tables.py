"""A table made ahead of an action saves queries, and never stands in for a newer one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules import spares
from rules.refusals import Refusal


@pytest.fixture
def fighter(game):
    return game.add("pc", "Bram", max_hp=40)


def queries_for_a_hit(game, fighter):
    with CaptureQueriesContext(connection) as queries:
        game.do("damage", targets=[fighter], amount=3)
    return len(queries)


def test_a_spare_serves_one_action(game, fighter):
    usual = queries_for_a_hit(game, fighter)
    spare = spares.set_aside(game.table)
    assert queries_for_a_hit(game, fighter) < usual
    assert queries_for_a_hit(game, fighter) == usual
    assert (spare.character(fighter).sheet.hp, game.details(fighter).hp) == (34, 31)


def test_a_spare_from_before_another_servers_action_is_not_used(game, fighter):
    stale = spares.set_aside(game.table)
    del spares._spares[game.id]
    game.do("damage", targets=[fighter], amount=4)
    spares._spares[game.id] = stale
    game.do("damage", targets=[fighter], amount=6)
    assert game.details(fighter).hp == 30


def test_what_a_refused_action_did_to_a_spare_is_thrown_away(game, fighter):
    dead = game.add("pc", "Oswin", dead=True)
    game.do("damage", targets=[fighter], amount=9)
    spare = spares.set_aside(game.table)
    with pytest.raises(Refusal):
        game.do("heal", targets=[fighter, dead], amount=5)
    assert spare.character(fighter).sheet.hp == 36
    game.do("damage", targets=[fighter], amount=1)
    assert game.details(fighter).hp == 30


def test_an_action_on_a_spare_leaves_the_table_that_it_was_made_from_alone(game, fighter):
    shown = game.table
    spare = spares.set_aside(shown)
    game.do("damage", targets=[fighter], amount=30)
    assert (spare.character(fighter).sheet.hp, shown.character(fighter).sheet.hp) == (10, 40)
    assert (shown.wounds_of(shown.character(fighter)), shown.campaign.revision) == ([], 1)


def test_a_table_on_show_serves_until_it_is_out_of_date_and_is_never_changed(game, fighter):
    usual, shown = queries_for_a_hit(game, fighter), game.table
    spares.offer(shown)
    assert queries_for_a_hit(game, fighter) < usual
    assert queries_for_a_hit(game, fighter) == usual
    assert (shown.character(fighter).sheet.hp, game.details(fighter).hp) == (37, 31)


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
