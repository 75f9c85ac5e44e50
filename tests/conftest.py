import pytest
from django.contrib.auth.models import Group
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from tests.factories import UserFactory
from tests.game import Game
from tests.web.people import as_gm

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_tries_counted():
    cache.clear()


@pytest.fixture
def game(db):
    return Game()


@pytest.fixture
def sam(game):
    return game.seat("Sam")


@pytest.fixture
def editor(db):
    """A deck editor's browser."""
    user = UserFactory()
    user.groups.add(Group.objects.get(name="Deck editors"))
    return as_gm(user)
