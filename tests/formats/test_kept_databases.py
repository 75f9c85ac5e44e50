"""What an earlier version stored opens today, on the real server, and plays on."""

from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest

from tests.formats import kept_files
from tests.formats.kept_files import BACKUP, DATABASE, KEPT, as_far_as
from tests.formats.servers import on_sqlite, succeeds
from tests.server import Server, own_database
from tracker.demo import GM_NAME

PAGES = ("", "invite", "bestiary", "rules", "settings", "journal", "search", "history", "export")
FILES = [(version, name) for name in (DATABASE, BACKUP) for version in kept_files.holding(name)]


@pytest.fixture(params=FILES, ids=" ".join)
def opened(request, tmp_path_factory):
    """A database is served where it lies, or moved to PostgreSQL. A backup is restored."""
    version, name = request.param
    with own_database() as elsewhere:
        server, backup = on_sqlite(tmp_path_factory.mktemp("kept")), KEPT / version / BACKUP
        if name == DATABASE:
            kept_files.lay_out(version, server.folder / "data")
            backup = elsewhere and server.folder / "moving.backup"
            if backup:
                succeeds(server, "backup", backup)
        if backup:
            own_key = {"WOUNDTRACK_SECRET_KEY": "the key of another machine altogether"}
            server = Server(tmp_path_factory.mktemp("restored"), elsewhere | own_key)
            succeeds(server, "restore", backup)
        server.start()
        yield SimpleNamespace(server=server, name=name, **kept_files.seen(version))
        server.stop()


def visit(server, *paths, cookies=None):
    with httpx.Client(
        base_url=server.address, cookies=cookies, follow_redirects=True, trust_env=False, timeout=30
    ) as browser:
        for path in paths:
            reply = browser.get(path)
            assert reply.status_code == 200, path
            assert reply.url.path != "/sign-in", path


def check_state(api, expected):
    assert as_far_as(expected, api.get(f"/api/campaigns/{expected['id']}").json()) == expected


def without_the_gms_name(state):
    """Earlier versions showed it to players."""
    for entry in state["log"]:
        entry["author"] = entry["author"].replace(GM_NAME, "GM")
        entry["summary"] = entry["summary"].replace(GM_NAME, "The GM")
    return state


def rewind(api, campaign, action, entries):
    for entry in entries:
        request = {"action": action, "entry": entry}
        reply = api.post(f"/api/campaigns/{campaign['id']}/actions", json=request)
        assert reply.status_code == 200, (request, reply.text)


def test_each_campaigns_sessions_get_their_recaps(opened):
    with closing(opened.server.browser(opened.url)) as gm:
        for campaign in opened.campaigns.values():
            home = f"/campaigns/{campaign['id']}/"
            assert "## Fight 1: " in gm.get(f"{home}journal/recap.md?session=2").text
            assert 'class="strip"' in gm.get(f"{home}journal?session=1").text
            assert "Session 1 begins" in gm.get(f"{home}search?q=begins&session=1").text


@pytest.mark.rule("T24", "T27")
def test_each_campaign_looks_the_same_redoes_and_undoes_to_its_beginning(opened):
    campaigns = list(opened.campaigns.values())
    # A version's backup holds the same campaigns as its database, so one of them will do.
    for campaign in campaigns[:1] if opened.name == BACKUP else campaigns:
        play_through(opened, campaign)


def play_through(opened, campaign):
    server = opened.server
    home, seat = f"/campaigns/{campaign['id']}/", campaign["seat"]
    log = [f"{home}log?before={entry}" for entry in campaign["whole_log"][::20]]
    sheets = [f"{home}dialogs/edit?c={one['id']}" for one in campaign["gm_sees"]["characters"]]
    pages = [home + one for one in (*PAGES, f"seats/{seat['id']}")]
    visit(server, opened.url, "/account", *pages, *sheets, *log)
    visit(server, home, cookies=opened.cookies)
    visit(server, seat["url"], *log)
    visit(server, campaign["invitation"], campaign["screen"])

    with server.api(opened.token) as gm, server.api(seat["token"]) as player:
        check_state(gm, campaign["gm_sees"])
        check_state(player, without_the_gms_name(campaign["player_sees"]))
        rewind(gm, campaign, "redo", campaign["redoable"])
        check_state(gm, campaign["redone"])
        rewind(gm, campaign, "undo", campaign["whole_log"])
        check_state(gm, campaign["beginning"])
