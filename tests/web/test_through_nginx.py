"""HTTPS as docs/hosting.md sets it up: a real nginx, with a certificate that is checked."""

import ssl
import sys
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest

from tests import nginx
from tests.server import RemoteGame, Server, free_port, own_database
from tests.web.listening import PATIENCE, listening, press
from tests.web.markup import addresses, form_fields

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Needs all of 127.0.0.0/8.")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with own_database() as database:
        server = Server(folder, database)
        ports = SimpleNamespace(app=server.port, https=free_port(), http=free_port())
        url = f"https://{nginx.ADDRESS}:{ports.https}"
        server.environment |= {"WOUNDTRACK_URL": url, "WOUNDTRACK_HOSTS": ""}
        with nginx.running(folder, ports), server.start():
            plain = f"http://{nginx.ADDRESS}:{ports.http}"
            yield SimpleNamespace(server=server, url=url, plain=plain, demo=server.demo())


@pytest.fixture
def game(site):
    game = RemoteGame(site.server, site.demo["token"])
    with closing(game.api):
        yield game


def visitor(site):
    trust = ssl.create_default_context(cafile=site.server.folder / "fullchain.pem")
    options = {"verify": trust, "trust_env": False, "timeout": PATIENCE, "follow_redirects": True}
    return httpx.Client(base_url=site.url, headers={"Origin": site.url}, **options)


def invitation(laptop, site, game):
    laptop.get(site.demo["url"])
    return addresses(laptop.get(f"{game.path}invite").text)[0]


def test_a_player_joins_and_each_hit_and_beat_comes_through_as_it_happens(site, game):
    with visitor(site) as laptop, visitor(site) as phone:
        link = invitation(laptop, site, game)
        page = phone.post(link, data=form_fields(phone.get(link).text) | {"name": "Sam"})
        assert page.url == site.url + game.path
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
        bram = game.add("pc", "Bram", game.state["players"][0], max_hp=8642)
        with listening(phone, game) as stream:
            stream.patch()
            for left in ("8641", "8640"):
                press(laptop, f"{game.path}act", action="damage", amount=1, **{"targets[]": bram})
                stream.until(left)
            # A buffer would never fill with these before the test's patience ran out.
            stream.until(lambda event: event.name == "beat")


def test_plain_http_leads_to_https(site):
    with visitor(site) as phone:
        for plain in (site.plain, site.server.address):
            assert phone.get(f"{plain}/sign-in").url == f"{site.url}/sign-in"


def test_it_is_woundtrack_that_sets_the_size_limits(site):
    with visitor(site) as bot:
        # Several times, since a refusal can race with the closing of its connection.
        for size in [2**21, 2**23] * 5:
            reply = bot.post("/api/campaigns", content=b" " * size)
            assert (reply.status_code, "at most 1 MB" in reply.text) == (400, True), size


def test_djangos_deployment_check_is_clean(site):
    checked = site.server.run("check", "--deploy", "--fail-level", "WARNING")
    assert (checked.returncode, checked.stderr) == (0, "")


def test_no_log_holds_a_token_even_while_the_server_is_down(site, game):
    seat = game.seat("Sam")["url"]
    with visitor(site) as laptop, visitor(site) as phone:
        paths = [urlsplit(invitation(laptop, site, game)).path, seat, site.demo["url"]]
        for path in paths:
            assert phone.get(site.plain + path).status_code == 200
            assert phone.get(f"{path}/mistyped").status_code == 404
        printed = site.server.printed
        site.server.stop()
        try:
            assert {phone.get(path).status_code for path in [*paths, "/healthz"]} == {502}
        finally:
            site.server.start()
    logs = [(site.server.folder / name).read_text() for name in ("access.log", "error.log")]
    assert all("/healthz" in log for log in logs)
    assert [path for path in paths if path[-43:] in "".join([printed, *logs])] == []
