"""Server processes that share one PostgreSQL act as one."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg
import pytest

from tests.factories import PASSWORD
from tests.server import RemoteGame, Server, own_database
from tests.web.listening import Stream, browser, listening, press
from tests.web.markup import assets, form_fields

pytestmark = pytest.mark.skipif(
    not os.environ.get("DATABASE_URL"), reason="Needs a PostgreSQL in DATABASE_URL."
)


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """Started at the same moment on an empty database. The second has two workers."""
    folder = tmp_path_factory.mktemp("shared")
    with own_database() as database, ExitStack() as running:
        both = Server(folder, database), Server(folder, database)
        for one in both:
            running.callback(lambda one=one: one.process and one.stop())
        with ThreadPoolExecutor(2) as starters:
            list(starters.map(lambda one, n: one.start("--demo", "--workers", n), both, "12"))
        yield both


@pytest.fixture(scope="module")
def shared_demo(servers):
    return servers[0].demo()


@pytest.fixture
def table(servers, shared_demo):
    """A game played on the first server, and a phone on the second."""
    game = RemoteGame(servers[0], shared_demo["token"])
    sam = game.seat("Sam")
    with closing(game.api), browser(servers[1], sam["url"]) as phone:
        yield game, sam, game.add("pc", "Bram", sam, max_hp=8642), phone


def test_starting_together_makes_one_demo(servers, shared_demo):
    with browser(servers[1], shared_demo["url"]) as laptop:
        assert laptop.get("/").text.count("The Salt Road") == 1


def test_starting_together_makes_one_key_one_set_of_files_and_each_starter_deck_once(servers):
    assert servers[0].set_up_path == servers[1].set_up_path
    assert len(list((servers[0].folder / "data" / "static").iterdir())) == 1
    for server in servers:
        with browser(server) as visitor:
            wanted = assets(visitor.get("/sign-in").text)
            assert {visitor.get(path).status_code for path in wanted} == {200}
        assert "Traceback" not in server.printed
    with psycopg.connect(servers[0].environment["DATABASE_URL"]) as database:
        kinds = database.execute("SELECT kind FROM rules_deck WHERE starter ORDER BY kind")
        assert kinds.fetchall() == [("critical",), ("fumble",)]


def test_a_phone_on_the_other_follows_an_undo_and_an_amendment_too(table):
    game, _, bram, phone = table
    with listening(phone, game) as stream:
        stream.patch()
        hit = game.do("damage", targets=[bram], amount=11)["entry"]
        stream.until("8631")
        game.do("amend", entry=hit, fields={"amount": 22})
        stream.until("8620")
        game.do("undo")
        stream.until("8631")
        press(phone, f"{game.path}act", action="heal", amount=2, **{"targets[]": bram})
        stream.until("8633")
    assert game.state["characters"][0]["hp"] == 8633


def test_a_hit_on_one_reaches_a_phone_on_the_other(table):
    game, _, bram, phone = table
    with listening(phone, game) as stream:
        first = int(stream.patch().id)
        game.do("damage", targets=[bram], amount=11)
        assert "8631" in stream.patch(first + 1).data


def test_revoking_on_one_ends_the_stream_on_the_other(servers, shared_demo, table):
    game, sam, _, phone = table
    with browser(servers[0], shared_demo["url"]) as laptop, listening(phone, game) as stream:
        stream.patch()
        press(laptop, f"{game.path}seats/{sam['id']}")
        assert stream.ends()


def test_hits_through_both_at_once_all_count(servers, table):
    game, sam, bram, _ = table

    def hit(server):
        with server.api(sam["token"]) as api:
            body = {"action": "damage", "targets": [bram], "amount": 1}
            return api.post(f"/api/campaigns/{game.id}/actions", json=body).status_code

    with ThreadPoolExecutor(4) as senders:
        assert set(senders.map(hit, servers * 6)) == {200}
    assert game.state["characters"][0]["hp"] == 8630


def test_the_set_up_link_sent_to_both_at_once_makes_one_admin(servers):
    path = servers[0].set_up_path
    with browser(servers[0]) as first, browser(servers[1]) as second:
        forms = [
            form_fields(one.get(path).text)
            | {"username": name, "password1": PASSWORD, "password2": PASSWORD}
            for one, name in ((first, "ada"), (second, "eve"))
        ]
        with ThreadPoolExecutor(2) as senders:
            replies = senders.map(
                lambda one, form: one.post(path, data=form), (first, second), forms
            )
            assert sorted(reply.status_code for reply in replies) == [302, 404]


def test_both_carry_on_after_the_database_drops_their_connections(servers, table):
    game, _, bram, phone = table
    with listening(phone, game) as stream:
        stream.patch()
        with psycopg.connect(servers[0].environment["DATABASE_URL"], autocommit=True) as admin:
            admin.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )

    def hit():
        body = {"action": "damage", "targets": [bram], "amount": 11}
        path = f"/api/campaigns/{game.id}/actions"
        return game.api.post(path, json=body, headers={"Idempotency-Key": "once"})

    def reconnect():
        with phone.stream("GET", f"{game.path}stream") as reply:
            assert reply.status_code == 503 or Stream(reply).until("8631")
            return reply

    # While a pool finds out that its connections are dead, a request may be told to try again.
    for attempt in (hit, reconnect):
        statuses = (attempt().status_code for _ in range(10))
        assert next(status for status in statuses if status != 503) == 200
