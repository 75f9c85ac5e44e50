"""Every route, for the whole cast. A new route fails here until it has a rule."""

import re

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver

from rules import actions, commands, gms
from rules.models import Player
from rules.systems import SYSTEMS
from tests.factories import DeckFactory, UserFactory
from tests.web import action_rules, marks
from tests.web.cast import ACCOUNTS, ANYONE, DECK_EDITOR, GM, OWNER, SCREENS, SEATED, gather
from tests.web.people import everything_stored
from tracker import doors, tokens

# Whoever holds the link is let in. The cast holds one that was signed for something else.
BY_LINK = set()
# None of the cast is one.
ADMINS = set()

CAMPAIGN, API = "campaigns/<id:campaign_id>/", "api/campaigns/<id:campaign_id>"
HIT = {"action": "damage", "targets": "{bram}", "amount": 1}
ENCOUNTER = {"name": "Ambush", "groups[0].beast": "{beast}"}

# For each route, who succeeds with GET, who succeeds with POST, and what is posted.
# None where that method is not taken, or does nothing but show the page.
RULES = {
    CAMPAIGN: (SEATED, None, {}),
    CAMPAIGN + "screen": (SCREENS, None, {}),
    CAMPAIGN + "manifest": (SEATED, None, {}),
    CAMPAIGN + "act": (None, OWNER, HIT),
    CAMPAIGN + "preview": (None, GM, HIT),
    CAMPAIGN + "log": (SEATED, None, {}),
    CAMPAIGN + "house-rules": (GM, None, {}),
    CAMPAIGN + "preview/house-rules": (None, GM, {"trial.amount": 17}),
    CAMPAIGN + "odds": (GM, None, {}),
    CAMPAIGN + "rules": (SEATED, None, {}),
    CAMPAIGN + "print": (SEATED, None, {}),
    CAMPAIGN + "dialogs/<slug:name>": (OWNER, None, {}),
    CAMPAIGN + "invite": (GM, GM, {}),
    CAMPAIGN + "screen/invite": (SCREENS, None, {}),
    CAMPAIGN + "seats/<id:player_id>": (OWNER, GM, {}),
    CAMPAIGN + "knocks/<id:knock_id>": (None, GM, {}),
    CAMPAIGN + "journal": (SEATED, None, {}),
    CAMPAIGN + "journal/recap.md": (SEATED, None, {}),
    CAMPAIGN + "journal/note": ({"owner"}, SEATED, {"session": 0, "text": "We rest"}),
    CAMPAIGN + "journal/delete-note": (None, OWNER, {"id": "{note}"}),
    CAMPAIGN + "search": (SEATED, None, {}),
    CAMPAIGN + "history": (SEATED, None, {}),
    CAMPAIGN + "settings": (GM, None, {}),
    CAMPAIGN + "settings/invite-gm": (None, GM, {"on": "true"}),
    CAMPAIGN + "settings/remove-gm": (None, GM, {"gm": "{partner}"}),
    CAMPAIGN + "settings/archive": (None, GM, {"on": "true"}),
    CAMPAIGN + "settings/delete": (None, GM, {"name": "{title}"}),
    CAMPAIGN + "export": (GM, None, {}),
    CAMPAIGN + "bestiary": (GM, None, {}),
    CAMPAIGN + "bestiary/choices": (GM, None, {}),
    CAMPAIGN + "bestiary/clear": (None, GM, {}),
    CAMPAIGN + "import": (GM, GM, {}),
    CAMPAIGN + "bestiary/foe": (GM, GM, {"name": "Worg"}),
    CAMPAIGN + "bestiary/encounter": (GM, GM, ENCOUNTER),
    API: (SEATED, None, {}),
    API + "/actions": (None, OWNER, HIT),
    API + "/preview": (None, GM, HIT),
    API + "/players": (None, GM, {"name": "Tom"}),
    "api/campaigns": (None, ACCOUNTS, {"name": "Another"}),
    "": (ANYONE, None, {}),
    "campaigns/": (None, ACCOUNTS, {"name": "Another"}),
    "campaigns/import": (ACCOUNTS, ACCOUNTS, {}),
    "join/<token>": (BY_LINK, BY_LINK, {"name": "Tom"}),
    "knock/<token>": (BY_LINK, None, {}),
    "seat/<token>": (BY_LINK, None, {}),
    "screen/<token>": (BY_LINK, None, {}),
    "gm/<token>": (BY_LINK, BY_LINK, {}),
    "set-up/<token>": (BY_LINK, BY_LINK, {}),
    "sign-in/<token>": (BY_LINK, None, {}),
    "sign-in": (ANYONE, ANYONE, {}),
    "sign-out": (None, ANYONE, {}),
    "account": (ACCOUNTS, ACCOUNTS, {}),
    "account/token": (None, ACCOUNTS, {}),
    "backups": (ADMINS, None, {}),
    "backups/fresh": (None, ADMINS, {}),
    "backups/<name>": (ADMINS, None, {}),
    "decks/": (ACCOUNTS, None, {}),
    "decks/import": (ACCOUNTS, ACCOUNTS, {}),
    "decks/<id:deck_id>/csv": (GM | DECK_EDITOR, None, {}),
    "decks/<id:deck_id>/xlsx": (GM | DECK_EDITOR, None, {}),
    "decks/<id:deck_id>/delete": (None, GM, {}),
    "decks/<id:deck_id>/print": (GM | DECK_EDITOR, None, {}),
    "healthz": (ANYONE, None, {}),
    "admin/logout/": (None, ANYONE, {}),
    "admin/": (DECK_EDITOR, DECK_EDITOR, {}),
}
QUERIES = {
    CAMPAIGN + "bestiary/clear": "?count=1",
    CAMPAIGN + "journal/note": "?id={note}",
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
    cast, sam = gather(game)
    bram, partner = game.add("pc", "Bram", sam), UserFactory()
    gms.appoint(game.id, partner.id)
    game.do("rename_campaign", name=marks.HOSTILE)
    game.do("edit_character", target=bram, notes=marks.HOSTILE)
    cast["gm"][0].post(f"/campaigns/{game.id}/bestiary/foe", {"name": "Rat"})
    cast["owner"][0].post(
        f"/campaigns/{game.id}/journal/note", {"session": 0, "text": marks.HOSTILE}
    )
    return cast, {
        "note": everything_stored()["Note"][0][0],
        "campaign_id": game.id,
        "player_id": sam.id,
        "partner": partner.id,
        "title": marks.HOSTILE,
        "knock_id": doors.knock_by(doors.knock(Player.objects.get(id=sam.id))).id,
        "deck_id": DeckFactory(owner=game.user, private=True).id,
        "name": "edit",
        "token": tokens.make("api", game.id, 1),
        "bram": bram,
        "hidden": marks.plant(game.do, bram)[0],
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


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_action_has_a_stated_rule(system):
    """State it in action_rules.py, and test_who_may_do_what.py holds the action to it."""
    stated = action_rules.COMMON | action_rules.BY_SYSTEM[system]
    assert stated.keys() == {*actions.of(SYSTEMS[system]), commands.VERB}


@pytest.mark.rule("T3", "T4")
@pytest.mark.parametrize("route", RULES)
def test_only_the_right_people_get_in_the_rest_change_nothing_and_no_secret_gets_out(table, route):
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
                text = marks.readable(reply)
                transaction.set_rollback(True)
            assert person == "gm" or not marks.secrets_in(text, values["hidden"]), (person, method)
            assert "html" not in reply.get("Content-Type", "") or not marks.injected_in(text)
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
