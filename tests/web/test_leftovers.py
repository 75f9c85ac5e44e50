"""A busy server seldom collects old garbage, so what it shows must go without the collector."""

import gc

import pytest

from rules import engine, systems
from rules.sample import Script
from rules.scene import Scene, Snapshot
from rules.viewer import SCREEN, Viewer
from tests.factories import UserFactory
from tracker.screens import Lobby, screen_for

pytestmark = pytest.mark.django_db


@pytest.fixture
def garbage():
    """What only the collector could free from here on."""
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield gc.garbage
    gc.set_debug(0)
    gc.garbage.clear()


@pytest.mark.parametrize("key", systems.SYSTEMS)
def test_screens_and_their_tables_leave_no_cycles(key, request):
    gm = Viewer("gm", UserFactory().id, "Robin")
    script = Script(gm, systems.get(key))
    script.system.play_sample(script)
    shown = [Snapshot.read(script.campaign.id)]
    viewers = [gm, SCREEN, *(Viewer("player", one.id, one.name) for one in shown[0].players)]

    def show(table, entries, **kwargs):
        shown[0] = shown[0].after(table, entries)
        shown[0].offer()
        for viewer in viewers:
            screen = screen_for(Scene(shown[0], viewer), Lobby(), whole=True)
            assert all(map(screen.render, screen.fragments))

    garbage = request.getfixturevalue("garbage")
    engine.table_changed.connect(show)
    script.do("start_combat")
    script.do("next_turn")
    script.do("damage", targets=[script.table.party[0].id], amount=3)
    engine.table_changed.disconnect(show)
    shown.clear()
    gc.collect()
    ours = {type(one) for one in garbage if type(one).__module__.startswith(("rules", "tracker"))}
    assert ours == set()
