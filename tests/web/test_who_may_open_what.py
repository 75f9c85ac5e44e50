"""Every route, for the whole cast. A new route fails here until it has a rule."""

import re

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from rules.models import Player
from tests.game import Game
from tests.web.people import as_gm, as_player, as_screen, everything_stored
from tracker import access, doors, tokens

GM = {"gm"}
ACCOUNTS = {"gm", "other gm"}
OWNER = {"gm", "owner"}
SEATED = {"gm", "owner", "other player"}
SCREENS = {"gm", "screen"}
ANYONE = ACCOUNTS | SEATED | {"screen", "revoked", "stranger"}
# Whoever holds the link is let in. The cast holds one that was signed for something else.
BY_LINK = set()

CAMPAIGN, API = "campaigns/<id:campaign_id>/", "api/campaigns/<id:campaign_id>"
HIT = {"action": "damage", "targets": "{bram}", "amount": 1}
ENCOUNTER = {"name": "Ambush", "groups[0].beast": "{beast}"}

# For each route, who succeeds with GET, who succeeds with POST, and what is posted.
# None where that method is not taken, or does nothing but show the page.
RULES = {
    CAMPAIGN: (SEATED, None, {}),
    CAMPAIGN + "screen": (SCREENS, None, {}),
    CAMPAIGN + "act": (None, OWNER, HIT),
    CAMPAIGN + "preview": (None, GM, HIT),
    CAMPAIGN + "log": (SEATED, None, {}),
    CAMPAIGN + "rules": (SEATED, None, {}),
    CAMPAIGN + "dialogs/<slug:name>": (OWNER, None, {}),
    CAMPAIGN + "invite": (GM, GM, {}),
    CAMPAIGN + "screen/invite": (SCREENS, None, {}),
    CAMPAIGN + "seats/<id:player_id>": (OWNER, GM, {}),
    CAMPAIGN + "knocks/<id:knock_id>": (None, GM, {}),
    CAMPAIGN + "bestiary": (GM, None, {}),
    CAMPAIGN + "bestiary/foe": (GM, GM, {"name": "Worg"}),
    CAMPAIGN + "bestiary/encounter": (GM, GM, ENCOUNTER),
    API: (SEATED, None, {}),
    API + "/actions": (None, OWNER, HIT),
    API + "/preview": (None, GM, HIT),
    API + "/players": (None, GM, {"name": "Tom"}),
    "api/campaigns": (None, ACCOUNTS, {"name": "Another"}),
    "": (ANYONE, None, {}),
    "campaigns/": (None, ACCOUNTS, {"name": "Another"}),
    "join/<token>": (BY_LINK, BY_LINK, {"name": "Tom"}),
    "knock/<token>": (BY_LINK, None, {}),
    "seat/<token>": (BY_LINK, None, {}),
    "screen/<token>": (BY_LINK, None, {}),
    "set-up/<token>": (BY_LINK, BY_LINK, {}),
    "sign-in/<token>": (BY_LINK, None, {}),
    "sign-in": (ANYONE, ANYONE, {}),
    "sign-out": (None, ANYONE, {}),
    "account": (ACCOUNTS, ACCOUNTS, {}),
    "account/token": (None, ACCOUNTS, {}),
    "healthz": (ANYONE, None, {}),
    "admin/logout/": (None, ANYONE, {}),
    "admin/": (set(), set(), {}),
}
QUERIES = {
    CAMPAIGN + "dialogs/<slug:name>": "?c={bram}",
    CAMPAIGN + "invite": "?change=replace",
    CAMPAIGN + "knocks/<id:knock_id>": "?admit",
}


def routes(patterns, prefix=""):
    for one in patterns:
        route = prefix + str(one.pattern)
        if isinstance(one, URLResolver) and one.app_name != "admin":
            yield from routes(one.url_patterns, route)
        else:
            yield route


@pytest.fixture
def table(game):
    """Each person's browser and token, and the values that the routes are filled in with."""
    sam, mei, gone = (game.seat(name) for name in ("Sam", "Mei", "Gone"))
    other = Game()
    cast = {
        "gm": (as_gm(game.user), access.account_token("api", game.user)),
        "other gm": (as_gm(other.user), access.account_token("api", other.user)),
        "owner": (as_player(sam), access.seat_token(sam.id)),
        "other player": (as_player(mei), access.seat_token(mei.id)),
        "screen": (as_screen(game), tokens.make("screen", game.id, 1)),
        "revoked": (as_player(gone), access.seat_token(gone.id)),
        "stranger": (Client(), ""),
    }
    doors.revoke_seat(Player.objects.get(id=gone.id))
    cast["gm"][0].post(f"/campaigns/{game.id}/bestiary/foe", {"name": "Rat"})
    return cast, {
        "campaign_id": game.id,
        "player_id": sam.id,
        "knock_id": doors.knock_by(doors.knock(Player.objects.get(id=sam.id))).id,
        "name": "edit",
        "token": tokens.make("api", game.id, 1),
        "bram": game.add("pc", "Bram", sam),
        "beast": everything_stored()["Beast"][0][0],
    }


def ask(browser, token, method, route, body, values):
    path = "/" + (re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", route) + QUERIES.get(route, ""))
    path = path.format(**values)
    body = {name: str(value).format(**values) for name, value in body.items()}
    targets = [body.pop("targets")] if "targets" in body else None
    if not route.startswith("api/"):
        form = body | ({"targets[]": targets} if targets else {})
        return browser.get(path) if method == "GET" else browser.post(path, form)
    headers = {"Authorization": f"Bearer {token}"}
    if method == "GET":
        return browser.get(path, headers=headers)
    body |= {"targets": targets} if targets else {}
    return browser.post(path, body, "application/json", headers=headers)


def let_in(reply):
    sent_to_sign_in = reply.status_code == 302 and "?next=" in reply.url
    assert reply.status_code in (200, 201, 204, 302, 401, 403, 404), reply.text
    return reply.status_code < 400 and not sent_to_sign_in


def test_every_route_has_a_stated_rule():
    assert set(routes(get_resolver().url_patterns)) == RULES.keys()


@pytest.mark.rule("T3", "T4")
@pytest.mark.parametrize("route", RULES)
def test_only_the_right_people_get_in_and_the_rest_change_nothing(table, route):
    (cast, values), (*allowed, body) = table, RULES[route]
    before = everything_stored()
    for method, expected in zip(("GET", "POST"), allowed, strict=True):
        admitted = set()
        for person, (browser, token) in cast.items():
            with transaction.atomic():
                reply = ask(browser, token, method, route, body, values)
                if expected is not None and let_in(reply):
                    admitted.add(person)
                if method == "GET" or person not in admitted:
                    assert everything_stored() == before, (person, method)
                transaction.set_rollback(True)
            assert reply.status_code < 500
        assert admitted == (expected or set()), method


def test_no_page_of_the_admin_opens_without_an_admins_account(table):
    admin = next(one for one in get_resolver().url_patterns if str(one.pattern) == "admin/")
    plain = [route for route in routes(admin.url_patterns, "/admin/") if "(" not in route]
    paths = {re.sub(r"<[^>]+>", "1", route) for route in plain} - {
        "/admin/login/",
        "/admin/logout/",
    }
    assert "/admin/rules/card/add/" in paths
    for browser in (table[0][person][0] for person in ("gm", "owner")):
        assert [path for path in paths if let_in(browser.get(path))] == []
