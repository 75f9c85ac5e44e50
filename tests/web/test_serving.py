"""The command line, and what only a real server shows."""

import signal
import socket
import stat
import sys
from contextlib import ExitStack, closing

import pytest

from tests.server import RemoteGame, Server, serving
from tests.web.listening import browser, listening
from tests.web.markup import assets

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX modes and signals.")


@pytest.fixture
def unstarted(tmp_path):
    return Server(tmp_path, {"DATABASE_URL": ""})


def complaint(finished):
    assert finished.returncode == 1
    assert "Traceback" not in finished.stderr
    return finished.stderr


def test_serve_prints_its_address_and_links_that_work(server, demo):
    assert f"{server.address}/\n" in server.printed
    assert server.address + demo["url"] in server.printed
    with browser(server, server.set_up_path) as visitor:
        assert "The Salt Road" in visitor.get(demo["url"], follow_redirects=True).text


def test_the_demo_is_added_once(server, demo):
    assert server.demo() == demo
    assert demo.keys() == {"token", "url", "campaigns"}
    with server.api(demo["token"]) as api:
        for system, campaign in demo["campaigns"].items():
            state = api.get(f"/api/campaigns/{campaign}").json()
            assert (state["system"], bool(state["characters"])) == (system, True)


def test_styles_and_scripts_are_served_compressed_and_kept_for_good(server, demo):
    with browser(server, demo["url"]) as laptop:
        page = laptop.get(f"/campaigns/{demo['campaigns']['cinematic']}/").text
        replies = [laptop.get(path) for path in assets(page)]
    assert {reply.status_code for reply in replies} == {200}
    assert all("immutable" in reply.headers["Cache-Control"] for reply in replies)
    assert replies[0].headers["Content-Encoding"] == "gzip"


@posix_only
def test_only_its_owner_can_read_the_data_folder_and_the_secret_key(server):
    data = server.folder / "data"
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (data, data / "secret-key")]
    assert modes == [0o700, 0o600]


def test_serve_refuses_a_second_worker_on_sqlite(unstarted):
    options = "--host", "127.0.0.1", "--port", str(unstarted.port), "--workers", "2"
    assert "DATABASE_URL" in complaint(unstarted.run("serve", *options))


def test_serve_refuses_a_port_that_is_taken(server):
    again = server.run("serve", "--host", "127.0.0.1", "--port", str(server.port))
    assert "--port" in complaint(again)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WOUNDTRACK_URL", "table.test"),
        ("WOUNDTRACK_URL", "https://table.test/woundtrack"),
        ("WOUNDTRACK_DATA", __file__),
        ("DATABASE_URL", "sqlite:///other.sqlite3"),
    ],
    ids=["no scheme", "a path", "not a folder", "not PostgreSQL"],
)
def test_a_bad_setting_is_named(unstarted, name, value):
    unstarted.environment[name] = value
    assert name in complaint(unstarted.run("demo", "--json"))


def test_djangos_account_commands_make_the_database_too(unstarted):
    made = unstarted.run("createsuperuser", "--no-input", "--username=ada", "--email=a@table.test")
    assert made.returncode == 0, made.stderr


@posix_only
def test_ctrl_c_ends_open_streams_and_a_restart_has_lost_nothing(tmp_path):
    with serving(tmp_path, "--demo") as server:
        game = RemoteGame(server, server.demo()["token"])
        sam = game.seat("Sam")
        game.do("damage", targets=[game.add("pc", "Bram", sam, max_hp=26)], amount=13)
        before = game.state
        with closing(game.api), browser(server, sam["url"]) as phone:
            with listening(phone, game) as stream:
                stream.patch()
                server.process.send_signal(signal.SIGINT)
                # A stream that the server had to cut off would end in an error instead.
                assert stream.ends()
            assert server.process.wait(30) == 0
            assert "Traceback" not in server.printed
            server.start()
            assert game.state == before
            assert phone.get(game.path).status_code == 200
            game.do("undo")
            assert game.state["characters"][0]["hp"] == 26


def test_a_body_of_unstated_length_is_read_up_to_the_limit(remote):
    def post(*chunks):
        return remote.api.post(f"/api/campaigns/{remote.id}/actions", content=iter(chunks))

    assert post(b'{"action": ', b'"start_session"}').status_code == 200
    reply = post(b'{"action": "end_session"}', *[b" " * 2**16] * 32)
    assert (reply.status_code, "at most 1 MB" in reply.json()["error"]) == (400, True)


def test_phones_that_stall_in_mid_request_hold_nobody_up(server, demo, remote):
    started = (
        f"POST /api/campaigns HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\n"
        f"Authorization: Bearer {demo['token']}\r\nExpect: 100-continue\r\n\r\n"
    )
    with ExitStack() as stalled:
        for _ in range(12):
            link = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            link.sendall(started.encode())
            assert link.recv(99).startswith(b"HTTP/1.1 100")
        assert remote.do("start_session")["entry"]
