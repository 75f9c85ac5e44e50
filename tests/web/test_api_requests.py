"""What the API answers, and that an error changes nothing."""

import json

import pytest
from django.db import OperationalError

from rules import store
from tests.game import Game
from tests.web.people import Api, as_gm, at, everything_stored
from tracker import access, tokens


@pytest.fixture
def bram(game, sam):
    return game.add("pc", "Bram", sam, max_hp=26)


def refused(status, send):
    before = everything_stored()
    reply = send()
    assert reply.status_code == status, reply.text
    assert reply.json()["error"].endswith(".")
    assert everything_stored() == before
    return reply


@pytest.mark.rule("T8")
def test_a_new_campaign_is_empty_at_eight_on_day_one(api):
    reply = api.send("/api/campaigns", {"name": "The Road", "system": "cinematic"})
    state = api.get(f"/api/campaigns/{reply.json()['id']}").json()
    assert reply.status_code == 201
    assert (state["revision"], state["clock"], state["combat"]) == (0, 8 * 3600, None)
    assert state["players"] == state["characters"] == state["log"] == []


@pytest.mark.parametrize(
    "body", [{}, {"name": " "}, {"name": "A", "system": "chess"}, {"name": "x" * 61}, {"name": 3}]
)
def test_a_campaign_needs_a_name_and_a_known_system(api, body):
    refused(400, lambda: api.send("/api/campaigns", body))


@pytest.mark.rule("T1")
def test_a_new_player_gets_a_token_and_a_link_to_their_sheet(game, api, client):
    reply = api.send(f"{api.path}/players", {"name": "Priya"})
    seat = reply.json()
    assert reply.status_code == 201
    assert [one["id"] for one in Api(seat["token"], game.id).state["players"]] == [seat["id"]]
    assert client.get(seat["url"], follow=True).redirect_chain == [(at(game), 302)]


@pytest.mark.rule("T24")
def test_an_action_answers_with_its_entry_and_moves_the_revision(api, bram):
    before = api.state["revision"]
    reply = api.do("damage", targets=[bram], amount=3)
    latest = api.state["log"][0]
    assert (reply["entry"], reply["summary"]) == (latest["id"], latest["summary"])
    assert api.state["revision"] == before + 1


@pytest.mark.rule("T11")
def test_a_preview_tells_and_saves_nothing(api, bram):
    before = everything_stored()
    reply = api.send(f"{api.path}/preview", {"action": "damage", "targets": [bram], "amount": 3})
    assert "Bram" in reply.json()["summary"]
    assert everything_stored() == before


def test_no_valid_token_is_401(game, client):
    good = access.account_token("api", game.user)
    others = access.account_token("sign-in", game.user), tokens.make("screen", game.id, 1)
    wrong = ["", "Bearer", "Bearer é", f"Basic {good}", f"Bearer {good}x", f"Bearer 9{good}", good]
    for header in wrong + [f"Bearer {token}" for token in others]:
        reply = client.get(f"/api/campaigns/{game.id}", headers={"Authorization": header})
        assert (reply.status_code, reply["WWW-Authenticate"]) == (401, "Bearer"), header
        assert reply.json()["error"]


def test_a_signed_in_browser_is_no_token(game):
    refused(401, lambda: as_gm(game.user).get(f"/api/campaigns/{game.id}"))


@pytest.mark.rule("T4", "T5")
def test_what_is_not_a_players_to_do_is_403(game, sam, bram):
    theirs, other = Api.of_player(game, sam), game.add("pc", "Isolde")
    refused(403, lambda: theirs.attempt("advance_time", minutes=5))
    refused(403, lambda: theirs.attempt("damage", targets=[other], amount=1))
    refused(403, lambda: theirs.attempt("damage", targets=[bram], amount=1, override=True))


@pytest.mark.rule("T3")
def test_a_hidden_foe_is_404_just_as_one_that_does_not_exist(game, sam):
    theirs, lurker = Api.of_player(game, sam), game.add("foe", "Lurker", hidden=True)
    hidden = refused(404, lambda: theirs.attempt("heal", targets=[lurker], amount=1))
    missing = refused(404, lambda: theirs.attempt("heal", targets=[lurker + 99], amount=1))
    assert hidden.json() == missing.json()


def test_nothing_of_another_campaign_can_be_reached(api):
    other = Game()
    stranger = other.add("pc", "Stranger")
    entry = other.do("advance_time", minutes=1)["entry"]
    refused(404, lambda: api.attempt("damage", targets=[stranger], amount=1))
    refused(404, lambda: api.attempt("undo", entry=entry))
    for campaign in (other.id, 0, 10**17, 10**30, "x"):
        refused(404, lambda campaign=campaign: api.get(f"/api/campaigns/{campaign}"))


@pytest.mark.rule("T5", "T12")
def test_a_rules_refusal_is_409_and_the_gm_can_overrule_it(api, bram):
    api.do("start_combat", initiative={bram: 10})
    assert refused(409, lambda: api.attempt("advance_time", minutes=5)).json()["overridable"]
    api.do("advance_time", minutes=5, override=True)
    assert api.state["clock"] == 8 * 3600 + 300


def test_the_wrong_method_is_405(api):
    assert refused(405, lambda: api.get(f"{api.path}/actions"))["Allow"] == "POST"
    assert refused(405, lambda: api.delete(api.path))["Allow"] == "GET"


BODIES = {
    "empty": b" ",
    "cut short": b'{"action": "und',
    "a list": b"[]",
    "null": b"null",
    "a form": b"action=undo",
    "not utf-8": b'{"name": "\xff"}',
    "half a surrogate": b'{"name": "\\ud800"}',
    "a null character": b'{"name": "a\\u0000b"}',
    "not a number": b'{"action": "advance_time", "minutes": NaN}',
    "infinite": b'{"action": "advance_time", "minutes": 1e999}',
    "endless digits": b'{"action": "advance_time", "minutes": %s}' % (b"9" * 5000),
    "endless nesting": b'{"name":' * 5000 + b"1" + b"}" * 5000,
    "oversized": json.dumps({"name": "x" * 2**20}).encode(),
    "an unknown action": b'{"action": "fly"}',
    "an unknown field": b'{"action": "start_session", "loudly": true}',
}


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_a_malformed_body_is_400_everywhere(api, body):
    for path in ("/api/campaigns", *(f"{api.path}/{one}" for one in ("actions", "players"))):
        refused(400, lambda path=path: api.generic("POST", path, body, "application/json"))


def test_a_failing_database_is_503_and_applies_nothing(api, bram, monkeypatch):
    def save_and_fail(*arguments, save=store.save):
        save(*arguments)
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(store, "save", save_and_fail)
    refused(503, lambda: api.attempt("damage", targets=[bram], amount=3))


def test_a_repeated_key_gets_the_first_reply_and_acts_once(api, bram):
    first = api.do("damage", key="tap", targets=[bram], amount="2d6")
    after = everything_stored()
    assert api.do("damage", key="tap", targets=[bram], amount="2d6") == first
    assert everything_stored() == after


def test_a_key_belongs_to_its_sender(game, api, sam, bram):
    api.do("damage", key="tap", targets=[bram], amount=4)
    Api.of_player(game, sam).do("damage", key="tap", targets=[bram], amount=6)
    assert api.character(bram)["hp"] == 16


def test_a_refused_request_does_not_use_up_its_key(api, bram):
    refused(400, lambda: api.attempt("damage", key="tap", targets=[bram], amount="lots"))
    api.do("damage", key="tap", targets=[bram], amount=4)
    assert api.character(bram)["hp"] == 22


def test_an_endless_key_is_400(api):
    refused(400, lambda: api.attempt("start_session", key="k" * 201))


def test_a_repeated_key_seats_one_player(api):
    first, again = (api.send(f"{api.path}/players", {"name": "Mei"}, "tap") for _ in range(2))
    assert first.json() == again.json()
    assert len(api.state["players"]) == 1


def test_the_key_of_another_action_seats_nobody(api):
    api.do("add_character", key="one", kind="foe")
    api.do("start_session", key="two")
    for key in ("one", "two"):
        refused(409, lambda key=key: api.send(f"{api.path}/players", {"name": "Mei"}, key))
