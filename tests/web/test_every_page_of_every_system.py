"""Each system's sample campaign, with secrets and hostile text added, drawn in every way."""

from types import SimpleNamespace

import pytest
from django.db import transaction
from django.test import Client

from rules import history, spares, store, systems
from rules.models import Beast, Wound
from rules.sample import Script
from rules.scene import Snapshot, snapshot
from rules.viewer import Viewer
from tests.factories import UserFactory, deck_of
from tests.web import marks
from tests.web.marks import HOSTILE
from tests.web.markup import tags
from tests.web.people import HTMX, Api, as_gm, as_player, as_screen, at, invitation
from tracker import access, assets

pytestmark = pytest.mark.django_db

PHASES = ("out of combat", "gathering initiative", "mid-fight")
OTHER_QUERIES = ("name", "weapon", "at", "what", "to", "then", "deck", "player")
JUNK = ("", "-1", "inf", "\0", "9" * 5000, HOSTILE)


def play(key, phase):
    user = UserFactory()
    script = Script(Viewer("gm", user.id, HOSTILE), systems.get(key))
    script.system.play_sample(script)
    pc = next(one for one in script.table.characters if one.player_id)
    player = Viewer("player", pc.player_id, HOSTILE)
    add_hostile_text(script, player, pc.id)
    hidden, disguised = marks.plant(script.do, pc.id, key)
    script.beast(f"{marks.SECRET} beast", {})
    if phase != "out of combat":
        script.do("call_initiative", targets=[one.id for one in script.table.characters])
    if phase == "mid-fight":
        script.do("undo")
        order = {one.id: 5 for one in script.table.characters}
        script.do("start_combat", initiative=order | {pc.id: 30, hidden: 20, disguised: 10})
        ally = next(one for one in script.table.characters if one.is_pc and one.id != pc.id)
        script.do("damage", targets=[ally.id], amount=ally.sheet.health[0] + 1)
        script.do("next_turn", player)
    return SimpleNamespace(id=script.campaign.id, user=user, player=player, pc=pc.id, hidden=hidden)


def add_hostile_text(script, player, pc):
    do = script.do
    do("rename_campaign", name=HOSTILE)
    do("rename_player", player, player=player.id, name=HOSTILE)
    do("edit_character", player, target=pc, name=HOSTILE, notes=HOSTILE)
    do("add_effect", player, targets=[pc], name=HOSTILE)
    do("set_counter", player, target=pc, name=HOSTILE, maximum=2)
    do("roll", player, dice="1d6", reason=HOSTILE)
    script.add("foe", "Masked", {}, public_name=HOSTILE, gm_notes=HOSTILE)
    script.encounter(HOSTILE, {"beast": script.beast(HOSTILE, {}, HOSTILE), "public_name": HOSTILE})
    deck = deck_of("critical", {"title": HOSTILE, "text": HOSTILE})
    do("choose_deck", deck="critical", source=deck.id)
    do("draw_card", deck="critical", attack_type="magic", target=pc)


@pytest.fixture(
    scope="module",
    params=[(key, phase) for key in systems.SYSTEMS for phase in PHASES],
    ids=" ".join,
)
def played(request, django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        game = play(*request.param)
        game.system, game.phase = request.param
        # As on a server with a page open: readers share these rows, and must leave them alone.
        shown = Snapshot.read(game.id)
        shown.offer()
        before = history.capture(shown.table)
        yield game
        snapshot._on_show.clear()
        spares._shown.clear()
        transaction.set_rollback(True)
    assert history.capture(shown.table) == before


def dialog_templates(system):
    folders = (assets.ROOT / "templates" / one for one in ("dialogs", f"systems/{system}/dialogs"))
    return [path for folder in folders for path in sorted(folder.rglob("*.html"))]


def subjects(game):
    table, log = store.read(game.id)
    wounds = Wound.objects.filter(campaign_id=game.id)
    # One entry of each action will do: the others are drawn alike.
    entries = {entry.action: entry for entry in [*store.entries(game.id, log[-1].id), *log]}
    return {
        "c": [one.id for one in table.characters],
        "wound": [one.id for one in wounds],
        "entry": [one.id for one in entries.values()],
        "player": [one.id for one in table.players],
    }


def queries(template, ids):
    """Every subject of the kinds that the template speaks of, and one of each other kind."""
    source = template.read_text()
    wanted = {"c": True, "wound": "query.wound" in source}
    wanted |= {"entry": "need(entry)" in source, "player": '"player", ""' in source}
    if not any(word in source for word in ("c.", "need(c", "sheet")):
        wanted["c"] = False
    yield {}
    for name, values in ids.items():
        yield from ({name: value} for value in (values if wanted[name] else values[:1]))


def check(reply, game, *, secrets_allowed, where):
    assert reply.status_code in (200, 400, 403, 404), where
    assert marks.injected_in(reply.text) == [], where
    policy = reply.headers["Content-Security-Policy"]
    inline = [
        name
        for name, one in tags(reply.text)
        if (name == "style" and f"'nonce-{one.get('nonce')}'" not in policy)
        or (name == "script" and "src" not in one)
        or any(key == "style" or key.startswith(("on", "hx-on")) for key in one)
    ]
    assert inline == [], f"the content security policy would block these in {where}"
    if not secrets_allowed:
        assert marks.secrets_in(reply.text, game.hidden) == [], where
    return reply.status_code == 200


def browser_of(game, role):
    return as_gm(game.user) if role == "gm" else as_player(game.player)


@pytest.mark.rule("T3")
@pytest.mark.parametrize("role", ["gm", "player"])
def test_every_dialog_with_every_subject(played, role):
    browser, ids, drawn = browser_of(played, role), subjects(played), set()
    templates = dialog_templates(played.system)
    for template in templates:
        closed = role == "player" and template.parent.name == "gm"
        for query in [{"c": played.pc}] if closed else queries(template, ids):
            reply = browser.get(at(played, f"dialogs/{template.stem}"), query, headers=HTMX)
            if check(reply, played, secrets_allowed=role == "gm", where=(template.stem, query)):
                drawn.add(template.stem)
    names = {one.stem for one in templates if role == "gm" or one.parent.name != "gm"}
    assert drawn == names - ({"seat"} if role == "gm" else set())


@pytest.mark.rule("T3")
@pytest.mark.parametrize("role", ["gm", "player"])
def test_junk_in_a_dialogs_address(played, role):
    browser = browser_of(played, role)
    asking = {one.stem for one in dialog_templates(played.system) if "query" in one.read_text()}
    for junk in JUNK:
        tried = [(name, dict.fromkeys(OTHER_QUERIES, junk) | {"c": played.pc}) for name in asking]
        tried += [("edit", {name: junk}) for name in ("c", "wound", "entry")]
        for name, query in [*tried, ("x" * 300, {}), ("gm/ledger", {})]:
            reply = browser.get(at(played, f"dialogs/{name}"), query, headers=HTMX)
            check(reply, played, secrets_allowed=role == "gm", where=(name, junk[:20]))


def test_every_page_of_the_gm(played):
    browser = as_gm(played.user)
    paths = ["", "log", "print", "invite", f"seats/{played.player.id}", "bestiary"]
    paths += ["house-rules", "odds", "rules"]
    paths += ["bestiary/foe", *(f"bestiary/foe?id={one.id}" for one in Beast.objects.all())]
    saved = store.find(played.id).encounters.all()
    paths += ["bestiary/encounter", *(f"bestiary/encounter?id={one.id}" for one in saved)]
    for path in ["/", "/account", *(at(played, path) for path in paths)]:
        assert check(browser.get(path), played, secrets_allowed=True, where=path)
    for path in ("log?before=", "bestiary/foe?id=", "bestiary/encounter?id=", "invite?origin="):
        for junk in JUNK:
            check(browser.get(at(played, path + junk)), played, secrets_allowed=True, where=path)


@pytest.mark.rule("T3")
def test_the_marks_are_there_for_the_gm_to_see(played):
    page = as_gm(played.user).get(at(played)).text
    found = " ".join(marks.secrets_in(page, played.hidden))
    assert all(word in found for word in ("lurker", "vampire", "cursed", "95731"))
    assert "&lt;xss" in page
    assert marks.injected_in(f'<p title="{HOSTILE}">')


@pytest.mark.rule("T3")
def test_every_page_of_each_player_and_of_the_screen(played):
    table, log = store.read(played.id)
    visits = [(Client(), invitation(played))]
    for screen in (as_screen(played), as_gm(played.user)):
        visits += [(screen, at(played, "screen"))]
    for player in table.players:
        phone = as_player(player)
        paths = ("", "log", "print", f"log?before={log[-1].id}")
        visits += [(phone, "/"), *((phone, at(played, path)) for path in paths)]
    for browser, path in visits:
        assert check(browser.get(path), played, secrets_allowed=False, where=path)


@pytest.mark.rule("T3")
def test_the_api_keeps_every_secret_from_a_player(played):
    api = Api(access.seat_token(played.player.id), played.id)
    replies = [api.get(api.path)]
    with transaction.atomic():
        for target in subjects(played)["c"]:
            replies.append(api.attempt("damage", targets=[target], amount=1))
            replies.append(api.attempt("claim_character", target=target))
        for entry in subjects(played)["entry"]:
            replies.append(api.attempt("undo", entry=entry))
        transaction.set_rollback(True)
    assert replies[0].status_code == 200
    assert marks.secrets_in("\n".join(reply.text for reply in replies), played.hidden) == []
