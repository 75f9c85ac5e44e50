"""A server that is killed, or whose database fails, loses nothing and mends itself."""

import os
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count

import httpx
import psutil
import psycopg
import pytest

from tests import postgres
from tests.server import RemoteGame, Server, serving
from tests.web.listening import PATIENCE, browser, listening

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux's limits and signals.")
shared_postgres = bool(os.environ.get("DATABASE_URL"))

FULL_HEALTH = 90_000
KILLS = 4
SENDERS = 4


class Duel(RemoteGame):
    """Each hit takes one hit point from both of two characters, so half of one would show."""

    def __init__(self, server):
        self.server, self.demo = server, server.demo()
        super().__init__(server, self.demo["token"])
        self.sam = self.seat("Sam")
        self.pair = [self.add("pc", name, self.sam, max_hp=FULL_HEALTH) for name in ("Al", "Bo")]
        self.first_revision = self.state["revision"]

    def hit(self, key):
        body = {"action": "damage", "targets": self.pair, "amount": 1}
        path = f"/api/campaigns/{self.id}/actions"
        return self.api.post(path, json=body, headers={"Idempotency-Key": key})

    def hit_from(self, phone, key):
        form = {"action": "damage", "targets[]": self.pair, "amount": 1}
        headers = {"X-CSRFToken": phone.cookies["woundtrack_csrf"], "Idempotency-Key": key}
        return phone.post(f"{self.path}act", data=form, headers=headers | {"HX-Request": "true"})

    @property
    def hits(self):
        state = self.state
        counts = {FULL_HEALTH - one["hp"] for one in state["characters"]}
        (whole,) = counts | {state["revision"] - self.first_revision}
        return whole


@contextmanager
def duel_on(server):
    duel = Duel(server)
    with closing(duel.api), browser(server, duel.sam["url"]) as phone:
        yield duel, phone
    assert "Traceback" not in server.printed


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as senders:
        return list(senders.map(lambda send: send(), requests))


def check_told(replies, words):
    assert [(one.status_code, words in one.text) for one in replies] == [(503, True)] * len(replies)


def check_mends(duel, phone, stream, hits_before):
    """The refused hits left nothing, count once when sent again, and reach the open stream."""
    assert duel.hits == hits_before
    for _ in range(2):
        assert duel.hit("api").status_code == duel.hit_from(phone, "page").status_code == 200
    assert duel.hits == hits_before + 2
    stream.until(str(FULL_HEALTH - hits_before - 2))


def test_what_was_acknowledged_survives_kill_after_kill(tmp_path):
    answered, keys = {}, count()

    def keep_hitting(duel, enough, target):
        while True:
            key = str(next(keys))
            try:
                answered[key] = duel.hit(key).raise_for_status().json()
            except httpx.TransportError:
                return key
            if len(answered) >= target:
                enough.set()

    with serving(tmp_path) as server, duel_on(server) as (duel, phone):
        for kill in range(KILLS):
            enough, target = threading.Event(), len(answered) + 15
            with listening(phone, duel) as stream, ThreadPoolExecutor(SENDERS) as senders:
                stream.patch()
                sent = [senders.submit(keep_hitting, duel, enough, target) for _ in range(SENDERS)]
                under_load = enough.wait(PATIENCE)
                # Each kill falls at another point of the action that follows.
                time.sleep(kill * 0.003)
                server.process.kill()
            assert under_load
            server.process.wait()
            server.start()
            assert len(answered) <= duel.hits <= len(answered) + SENDERS
            # Those in doubt are sent again, as a page would.
            answered |= {one.result(): duel.hit(one.result()).json() for one in sent}
            assert duel.hits == len(answered)
        assert {key: duel.hit(key).json() for key in answered} == answered
        assert duel.hits == len(answered)
        duel.do("undo")
        assert {one["hp"] for one in duel.state["characters"]} == {FULL_HEALTH - len(answered) + 1}


@pytest.mark.skipif(shared_postgres, reason="The server writes no database file of its own.")
def test_a_full_disk(tmp_path):
    with serving(tmp_path) as server, duel_on(server) as (duel, phone):
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        with listening(phone, duel) as stream, browser(server) as laptop:
            stream.patch()
            # Room for a few more hits, so that one of them runs out in mid-write.
            written = (server.folder / "data" / "woundtrack.sqlite3-wal").stat().st_size
            process.rlimit(psutil.RLIMIT_FSIZE, (written + 150_000, usual[1]))
            saved = next(n for n in range(500) if duel.hit(str(n)).status_code != 200)
            process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
            replies = [duel.hit("api"), duel.hit_from(phone, "page"), laptop.get(duel.demo["url"])]
            check_told(replies, "disk is full")
            assert (saved > 0, phone.get(duel.path).status_code) == (True, 200)
            process.rlimit(psutil.RLIMIT_FSIZE, usual)
            check_mends(duel, phone, stream, saved)


@contextmanager
def locked(server):
    if shared_postgres:
        with psycopg.connect(server.environment["DATABASE_URL"]) as other:
            other.execute("LOCK rules_campaign IN EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(server.folder / "data" / "woundtrack.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


def test_a_database_that_another_program_has_locked(tmp_path):
    with (
        serving(tmp_path) as server,
        duel_on(server) as (duel, phone),
        listening(phone, duel) as stream,
    ):
        stream.patch()
        with locked(server):
            replies = at_once(lambda: duel.hit("api"), lambda: duel.hit_from(phone, "page"))
            check_told(replies, "database is busy")
            assert phone.get(duel.path).status_code == 200
        check_mends(duel, phone, stream, 0)


@pytest.mark.skipif(not shared_postgres, reason="Runs with the other tests on PostgreSQL.")
def test_postgresql_crashes_and_comes_back(tmp_path):
    with postgres.running() as cluster:
        server = Server(tmp_path, {"DATABASE_URL": cluster.url}).start("--workers", "2")
        with server, duel_on(server) as (duel, phone), listening(phone, duel) as stream:
            stream.patch()
            at_once(*(lambda n=n: duel.hit(str(n)).raise_for_status() for n in range(12)))
            cluster.stop("immediate")
            *replies, new_stream = at_once(
                lambda: duel.hit("api"),
                lambda: duel.hit_from(phone, "page"),
                lambda: phone.get(duel.path),
                lambda: phone.get("/healthz"),
                lambda: phone.get(f"{duel.path}stream"),
            )
            check_told(replies, "database is not answering")
            assert new_stream.status_code == 503
            cluster.start()
            assert any(phone.get("/healthz").status_code == 200 for _ in range(5))
            check_mends(duel, phone, stream, 12)
            with listening(phone, duel) as again:
                assert str(FULL_HEALTH - 14) in again.patch().data
