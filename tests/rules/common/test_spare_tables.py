"""A table loaded ahead of an action saves queries, and never stands in for a newer one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules import store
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
    spare = store.load_spare(game.id)
    assert queries_for_a_hit(game, fighter) < usual
    assert queries_for_a_hit(game, fighter) == usual
    assert (spare.character(fighter).sheet.hp, game.details(fighter).hp) == (34, 31)


def test_a_spare_from_before_another_servers_action_is_not_used(game, fighter):
    stale = store.load_spare(game.id)
    del store._spares[game.id]
    game.do("damage", targets=[fighter], amount=4)
    store._spares[game.id] = stale
    game.do("damage", targets=[fighter], amount=6)
    assert game.details(fighter).hp == 30


def test_what_a_refused_action_did_to_a_spare_is_thrown_away(game, fighter):
    dead = game.add("pc", "Oswin", dead=True)
    game.do("damage", targets=[fighter], amount=9)
    spare = store.load_spare(game.id)
    with pytest.raises(Refusal):
        game.do("heal", targets=[fighter, dead], amount=5)
    assert spare.character(fighter).sheet.hp == 36
    game.do("damage", targets=[fighter], amount=1)
    assert game.details(fighter).hp == 30
