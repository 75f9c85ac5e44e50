"""`backup` and `restore` from the command line, beside real servers."""

import re
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import httpx
import pytest

from tests.formats.servers import complaint, on_sqlite, succeeds
from tests.server import RemoteGame, serving

HIT_POINTS = 100_000


def keep_hitting(game, target, stop):
    while not stop.is_set():
        game.do("damage", targets=[target], amount=1)


def test_a_backup_made_during_play_is_of_one_moment_and_opens_to_everyone(tmp_path_factory):
    backup, stop = tmp_path_factory.mktemp("stick") / "club.backup", Event()
    with serving(tmp_path_factory.mktemp("laptop")) as old:
        demo = old.demo()
        game = RemoteGame(old, demo["token"])
        sam, gone = game.seat("Sam"), game.seat("Gone")
        game.do("remove_player", player=gone["id"])
        ogre = game.add("foe", "Ogre", max_hp=HIT_POINTS)
        gm_cookies = httpx.get(old.address + demo["url"], trust_env=False).cookies
        before = game.state["revision"]
        with ThreadPoolExecutor() as threads:
            hitting = threads.submit(keep_hitting, game, ogre, stop)
            try:
                succeeds(old, "backup", backup)
            finally:
                stop.set()
            hitting.result()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert list(backup.parent.iterdir()) == [backup]

    with serving(tmp_path_factory.mktemp("club")) as new:
        assert "5 campaigns and 1 account" in succeeds(new, "restore", backup)
        game.api = new.api(demo["token"])
        state = game.state
        hp = state["characters"][0]["hp"]
        assert HIT_POINTS - hp == state["revision"] - before > 0
        assert f"→ {hp}" in state["log"][0]["summary"]
        game.do("undo")
        assert game.state["characters"][0]["hp"] == hp + 1
        assert game.do("damage", targets=[ogre], amount=1)["entry"] > state["log"][0]["id"]
        assert RemoteGame(new, demo["token"]).id == game.id + 1

        answers = [new.api(one["token"]).get(f"/api/campaigns/{game.id}") for one in (sam, gone)]
        assert [answer.status_code for answer in answers] == [200, 401]
        # An open dashboard asks for its stream before any page.
        with httpx.Client(base_url=new.address, cookies=dict(gm_cookies), trust_env=False) as gm:
            with gm.stream("GET", f"{game.path}stream") as stream:
                assert stream.status_code == 200
            assert gm.get(game.path).status_code == 200
        assert "in use: it holds 6 campaigns" in complaint(new, "restore", backup)
        succeeds(new, "backup", backup)

    laptop = on_sqlite(tmp_path_factory.mktemp("back"))
    succeeds(laptop, "restore", backup)
    laptop.start()
    try:
        assert laptop.api(sam["token"]).get(f"/api/campaigns/{game.id}").status_code == 200
    finally:
        laptop.stop()


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """A laptop that made a new table, and made another anew, after its campaign 9 was deleted."""
    laptop = on_sqlite(tmp_path_factory.mktemp("upgraded"))
    laptop.demo()
    assert list(laptop.folder.glob("data/backups/*-upgrade.backup")) == []
    succeeds(laptop, "migrate", "auth", "0011")
    succeeds(laptop, "migrate", "sessions", "zero")
    with closing(sqlite3.connect(laptop.folder / "data/woundtrack.sqlite3")) as database, database:
        database.execute("UPDATE sqlite_sequence SET seq = 9 WHERE seq < 9")
    laptop.demo()
    return laptop


def last_ids(server):
    with closing(sqlite3.connect(server.folder / "data/woundtrack.sqlite3")) as database:
        last = dict(database.execute("SELECT name, seq FROM sqlite_sequence"))
    return last["rules_campaign"], last["auth_user"]


def test_an_upgrade_is_backed_up_first_and_no_id_is_given_out_again(upgraded, tmp_path):
    backup = max(upgraded.folder.glob("data/backups/*-upgrade.backup"))
    other = on_sqlite(tmp_path)
    assert "4 campaigns" in succeeds(other, "restore", backup)
    assert last_ids(upgraded) == last_ids(other) == (9, 9)


def test_an_upgrade_waits_until_it_can_be_backed_up(tmp_path):
    laptop = on_sqlite(tmp_path)
    succeeds(laptop, "migrate", "sessions")
    (tmp_path / "data/backups").write_text("in the way")
    assert re.search("needs an upgrade.*Could not use", complaint(laptop, "demo"))
    assert "[X]" not in succeeds(laptop, "showmigrations", "rules")
