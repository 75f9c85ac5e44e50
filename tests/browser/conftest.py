"""Package scope ends Playwright's event loop before any other test uses the ORM."""

import os
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests import chromium
from tests.browser.party import Party
from tests.browser.visitors import Visitors
from tests.server import RemoteGame, serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package", autouse=True)
def browser():
    if not chromium.find():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.MISSING)
    with chromium.launched() as launched:
        yield launched


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="package")
def demo(server):
    return server.demo()


@pytest.fixture(scope="package")
def signed_in(browser, server, demo):
    """The cookies of the demo's GM."""
    visitors = Visitors(browser)
    state = visitors.laptop(server.origin + demo["url"]).context.storage_state()
    assert visitors.leave() == []
    return state


@pytest.fixture
def visitors(browser):
    everyone = Visitors(browser)
    yield everyone
    assert everyone.leave() == []


@pytest.fixture
def party(server, demo, signed_in, visitors):
    game = RemoteGame(server, demo["token"])
    with closing(game.api):
        yield Party(game, server.origin, visitors, signed_in)
