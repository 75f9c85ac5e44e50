"""Every field of every action, given a value of every wrong kind, gets a sentence."""

import pytest
from django.db import transaction

from rules import actions, systems
from tests.game import Game
from tests.web.people import Api

JUNK = (None, True, -1, 1.5, 10**30, "", "a\0b", [[None]], {"\0": {"1": []}})
DICE = "1d6"
WORDS = {"name": "Ki", "kind": "pc", "deck": "critical", "attack_type": "magic", "dice": DICE}
WORDS |= {"source": "ki", "use": "before", "time": "09:00", "direction": "later"}


def cases():
    for key in systems.SYSTEMS:
        yield from ((key, verb) for verb in actions.of(systems.get(key)))


@pytest.mark.django_db
@pytest.mark.parametrize(("system", "verb"), list(cases()))
def test_junk_in_any_field_is_never_a_crash(system, verb):
    game = Game(system)
    player = game.seat()
    hero = game.add("pc", "Bram", player)
    entry = game.do("damage", targets=[hero], amount=DICE)["entry"]
    api, fields = Api.of_gm(game), actions.of(systems.get(system))[verb].model_fields
    likely = WORDS | {"target": hero, "attacker": hero, "targets": [hero], "entry": entry}
    likely |= {"player": player.id, "to": player.id}
    rest = {name: likely.get(name, 1) for name, field in fields.items() if field.is_required()}
    # One common action stands for all in the two fields that all of them share.
    names = ["action", "override"] if verb == "undo" else []
    for name in names + [name for name in fields if name != "override"] or ["unknown"]:
        for junk in JUNK:
            with transaction.atomic():
                reply = api.send(f"{api.path}/actions", {"action": verb, **rest, name: junk})
                transaction.set_rollback(True)
            assert reply.status_code in (200, 400, 403, 404, 409), (name, junk)
            assert reply.json().get("error") or "entry" in reply.json(), (name, junk)


@pytest.mark.django_db
@pytest.mark.parametrize("system", systems.SYSTEMS)
def test_junk_in_any_field_of_a_sheet_or_the_options_leaves_a_table_that_loads(system):
    game, rules = Game(system), systems.get(system)
    api, hero = Api.of_gm(game), game.add("pc", "Bram")
    for junk in JUNK:
        for name in rules.sheet_type.model_fields:
            reply = api.attempt("edit_character", target=hero, sheet={name: junk})
            assert reply.status_code in (200, 400, 409), (name, junk)
        for name in rules.options_type.model_fields:
            assert api.attempt("set_options", **{name: junk}).status_code in (200, 400)
    assert api.character(hero)["name"] == "Bram"
