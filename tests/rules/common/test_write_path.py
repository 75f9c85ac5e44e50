"""The engine's own promises: one way in, each request once, and a level cost."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from rules import engine
from rules.actions.base import Move
from rules.models import Character
from rules.refusals import Impossible, Malformed
from rules.sample import Script
from rules.systems import SYSTEMS
from tests.game import Game, no_queries_from_rules

WRITES = {
    "save": lambda model: model().save(),
    "create": lambda model: model.objects.create(),
    "update": lambda model: model.objects.update(id=1),
    "delete": lambda model: model(id=1).delete(),
    "delete many": lambda model: model.objects.all().delete(),
    "bulk_create": lambda model: model.objects.bulk_create([model()]),
}


@pytest.fixture
def ogre(game):
    return game.add("foe", "Ogre", max_hp=30)


@pytest.mark.parametrize("write", WRITES)
def test_game_state_is_written_nowhere_else(db, write):
    for model in apps.get_app_config("rules").get_models():
        with pytest.raises(RuntimeError, match="game state"):
            WRITES[write](model)


def test_the_gate_closes_behind_a_refused_action(game, ogre):
    with pytest.raises(Impossible):
        game.do("next_turn")
    with pytest.raises(RuntimeError, match="game state"), transaction.atomic():
        Character.objects.bulk_update([Character.objects.get(id=ogre)], ["name"])


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_rule_of_a_sample_campaign_runs_a_query(game, system):
    script = Script(game.gm, SYSTEMS[system])
    with no_queries_from_rules():
        SYSTEMS[system].play_sample(script)
    assert script.table.party


def test_a_rule_that_did_run_a_query_would_be_caught(db):
    class Nosy(Move):
        def run(self, play):
            Character.objects.count()

    with no_queries_from_rules(), pytest.raises(AssertionError, match="a rule ran a query"):
        Nosy().run(None)


def test_a_double_tap_is_one_action_with_one_reply(game, ogre):
    first, second = (game.do("damage", key="tap", targets=[ogre], amount="1d1+3") for _ in "12")
    assert first == second
    assert game.details(ogre).hp == 26


def test_a_double_tap_on_undo_undoes_one_entry(game, ogre):
    game.do("damage", targets=[ogre], amount=4)
    game.do("damage", targets=[ogre], amount=6)
    game.do("undo", key="tap")
    game.do("undo", key="tap")
    assert game.details(ogre).hp == 26


def test_a_request_key_is_its_senders_own_and_a_refusal_does_not_use_it_up(game):
    sam = game.seat()
    bram = game.add("pc", "Bram", sam)
    with pytest.raises(Malformed):
        game.do("damage", key="1", targets=[bram], amount="lots")
    game.do("damage", key="1", targets=[bram], amount=1)
    game.do("damage", key="1", by=sam, targets=[bram], amount=2)
    assert game.details(bram).hp == 7


@pytest.mark.parametrize(
    "request_",
    [{}, {"action": "dance"}, {"action": ["undo"]}, {"action": "roll", "dice": "1d6", "x": 1}],
)
def test_a_request_that_makes_no_sense_gets_a_sentence(game, request_):
    with pytest.raises(Malformed, match=r"\.$"):
        engine.perform(game.id, game.gm, request_)


def test_no_action_saves_a_sheet_that_could_not_be_loaded(game, ogre, monkeypatch):
    def careless_rule(play, character, before):
        character.sheet.max_hp = 0

    monkeypatch.setattr(game.table.system, "corrected", careless_rule)
    with pytest.raises(Impossible, match="sheet can hold"):
        game.do("edit_character", target=ogre)
    assert game.details(ogre).max_hp == 30


def at_once(*acts):
    barrier = Barrier(len(acts))

    def run(act):
        barrier.wait(timeout=10)
        try:
            return act()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(acts)) as pool:
        return list(pool.map(run, acts))


@pytest.mark.django_db(transaction=True)
def test_two_people_at_once_both_count_and_a_racing_retry_does_not():
    game = Game()
    sam = game.seat()
    bram = game.add("pc", "Bram", sam, max_hp=200)
    for turn in range(1, 6):
        blow = {"key": str(turn), "targets": [bram]}
        laptop, phone, retry = at_once(
            lambda blow=blow: game.do("damage", amount=4, **blow),
            *[lambda blow=blow: game.do("damage", by=sam, amount=6, **blow)] * 2,
        )
        assert laptop["entry"] != phone["entry"] == retry["entry"]
        assert game.details(bram).hp == 200 - 10 * turn
    assert sum(entry.action == "damage" for entry in game.scene().log) == 10


def queries_with(creatures):
    game = Game()
    heroes = game.do("add_character", kind="pc", count=creatures // 2)["characters"]
    foes = game.do("add_character", kind="foe", count=creatures // 2)["characters"]
    game.do("add_effect", targets=heroes + foes, name="bless", rounds=5)
    game.do("start_combat", initiative=dict.fromkeys(heroes + foes, 10))
    counts = []
    for action, fields in [
        ("damage", {"targets": heroes[:1], "amount": 6}),
        ("damage", {"targets": heroes + foes, "amount": 5}),
        ("next_turn", {}),
    ]:
        with CaptureQueriesContext(connection) as queries:
            game.do(action, **fields)
        counts.append(len(queries))
    return counts


def test_damage_and_next_turn_cost_the_same_queries_at_6_and_30_creatures(db):
    assert queries_with(6) == queries_with(30)
