import pytest

from tests.server import RemoteGame, serving
from tests.web.people import Api, as_gm


@pytest.fixture
def gm(game):
    """The GM's browser."""
    return as_gm(game.user)


@pytest.fixture
def api(game):
    return Api.of_gm(game)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served"), "--demo") as running:
        yield running


@pytest.fixture(scope="session")
def demo(server):
    return server.demo()


@pytest.fixture
def remote(server, demo):
    """A new campaign on the real server."""
    game = RemoteGame(server, demo["token"])
    yield game
    game.api.close()
