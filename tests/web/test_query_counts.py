"""A bigger fight takes no more queries."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.game import Game
from tests.web.people import Api, as_gm, as_player, as_screen, at


def counts(system, creatures):
    game = Game(system)
    players = [game.seat(f"Player {number}") for number in range(creatures // 3)]
    pcs = [game.add("pc", f"Hero {one.id}", one, max_hp=200) for one in players]
    many = {"kind": "foe", "count": creatures - len(pcs), "sheet": {"max_hp": 200}}
    everyone = pcs + game.do("add_character", **many)["characters"]
    game.do("start_session")
    game.do("damage", targets=everyone, amount=1, critical=True)
    game.do("add_effect", targets=everyone, name="shaken", rounds=5)
    game.do("start_combat", initiative={one: 40 - place for place, one in enumerate(everyone)})
    gm, phone, screen, api = (
        as_gm(game.user),
        as_player(players[0]),
        as_screen(game),
        Api.of_gm(game),
    )
    requests = {
        "dashboard": lambda: gm.get(at(game)),
        "phone": lambda: phone.get(at(game)),
        "screen": lambda: screen.get(at(game, "screen")),
        "log": lambda: phone.get(at(game, "log")),
        "ledger": lambda: gm.get(at(game, "dialogs/ledger")),
        "state": lambda: api.get(api.path),
        "damage": lambda: api.attempt("damage", targets=pcs[:1], amount=1, critical=True),
        "damage to all": lambda: api.attempt("damage", targets=everyone, amount=1, critical=True),
        "next turn": lambda: gm.post(at(game, "act"), {"action": "next_turn"}),
    }
    found = {}
    for name, send in requests.items():
        with CaptureQueriesContext(connection) as queries:
            assert send().status_code == 200
        found[name] = len(queries)
    return found


@pytest.mark.django_db
@pytest.mark.parametrize("system", ["cinematic", "freehold", "careers"])
def test_thirty_creatures_take_as_many_queries_as_six(system):
    assert counts(system, 30) == counts(system, 6)
