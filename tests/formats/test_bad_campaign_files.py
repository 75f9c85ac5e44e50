"""A campaign's file comes from outside. It is refused whole, or else every page of it opens."""

import gzip
import os
from copy import deepcopy
from random import Random

import pytest
from django.db import transaction

from rules import bestiary, store, systems
from rules.actions.players import MAX_PLAYERS
from rules.models import Beast, Deck, Entry
from rules.refusals import Misfit, Refusal
from rules.sample import Script
from rules.transfer import file, limits
from rules.viewer import Viewer
from tests.factories import UserFactory, deck_of
from tests.formats.campaign_files import Imported, exported, packed, unpacked
from tests.formats.evenings import Evening
from tests.formats.kept_files import BACKUP, KEPT
from tests.game import Game
from tests.web.marks import HOSTILE, injected_in
from tests.web.people import HTMX, as_gm, at, everything_stored

TRIES = int(os.environ.get("TRIES", "20"))
JUNK = (None, "", HOSTILE, "x" * 999, "\0", -1, 0, 7, 2**62, 2**70, 1.5, True, [], [[]], {"a": 1})


def refused(content, sentence):
    user, before = UserFactory(), everything_stored()
    with pytest.raises(Refusal, match=sentence):
        Imported(content, user)
    assert everything_stored() == before


@pytest.fixture
def small(game):
    game.do("damage", targets=[game.add("pc", "Bram", game.seat())], amount=1)
    return unpacked(exported(game.id))


def test_what_is_no_whole_campaign_is_refused(small):
    content = packed(*small)
    for other in (b"", b"Notes", gzip.compress(b"[]"), (KEPT / "0.2.0" / BACKUP).read_bytes()):
        refused(other, "not an exported campaign")
    a_row_short = b"".join(gzip.decompress(content).splitlines(keepends=True)[:-1])
    for damaged in (content[:-1], content[:-900], gzip.compress(a_row_short)):
        refused(damaged, "damaged or cut off")


def test_a_newer_versions_file_is_refused(small):
    heading, rows = small
    refused(packed(heading | {"version": file.VERSION + 1}, rows), "A newer Woundtrack")
    refused(packed(heading, rows | {"Dragon": []}), "A newer Woundtrack")
    rows["Player"][0]["avatar"] = ""
    refused(packed(heading, rows), "In its players, avatar is unknown here")


def test_each_limit_refuses(small):
    heading, rows = small
    refused(bytes(limits.MAX_BYTES + 1), "at most 32 MB")
    megabyte = gzip.compress(bytes(2**20))
    refused(packed(heading, rows) + megabyte * 20_000, "at most 256 MB once it is unpacked")
    refused(packed(heading, rows | {"Wound": [0] * limits.MAX_ROWS}), "at most 300,000 rows")
    refused(packed(heading, rows | {"Wound": ["x" * limits.MAX_ROW_BYTES]}), "8 MB in one row")
    refused(packed(heading, rows | {"Player": rows["Player"] * 51}), "at most 50")


def test_a_campaign_that_no_server_would_take_is_not_exported(small, game, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 10)
    with pytest.raises(Refusal, match="A backup has no limit"):
        exported(game.id)


def test_the_deck_that_an_import_would_refuse_stops_the_export(game):
    most, _ = limits.MAX_OF[Deck]
    # The two starter decks count.
    for _ in range(most - 2):
        game.do("choose_deck", deck="critical", source=deck_of("critical", {"title": "Gash"}).id)
    Imported(exported(game.id))
    game.do("choose_deck", deck="critical", source=deck_of("critical", {"title": "Gash"}).id)
    with pytest.raises(Refusal, match="at most 200 decks"):
        exported(game.id)


def test_too_many_foes_stop_the_export(game, monkeypatch):
    monkeypatch.setitem(limits.MAX_OF, Beast, (1, "foe"))
    for name in ("Ghoul", "Worg"):
        Imported(exported(game.id))
        beast = bestiary.save_beast(game.user.id, store.find(game.id), {"name": name}, None)
        game.do("add_beast", beast=beast.id)
    with pytest.raises(Refusal, match="at most 1 foe"):
        exported(game.id)


def test_a_table_that_an_undo_has_overfilled_is_exported_once_someone_leaves(game):
    first, *_ = [game.seat(f"Player {number}") for number in range(MAX_PLAYERS)]
    departure = game.do("remove_player", player=first.id)["entry"]
    game.seat("Latecomer")
    game.do("undo", entry=departure)
    reply = as_gm(game.user).get(at(game, "export"))
    assert (reply.status_code, "at most 50 players at the table" in reply.text) == (409, True)
    game.do("remove_player", player=first.id)
    assert len(Imported(exported(game.id)).table.players) == MAX_PLAYERS


def test_rows_that_make_no_sense_together_are_refused(small):
    heading, rows = small
    refused(packed(heading, rows | {"Pile": rows["Pile"][:1]}), "cannot be drawn")
    refused(packed(heading, rows | {"Player": rows["Player"] * 2}), "do not fit together")


def test_a_file_cannot_reach_into_another_campaign(small):
    victim = Game()
    player = victim.seat().id
    hero = victim.add("pc", "Victim")
    entry = Entry.objects.filter(campaign_id=victim.id).first().id
    for model, changes in [
        ("Character", {"id": hero}),
        ("Character", {"campaign_id": victim.id}),
        ("Character", {"player_id": player}),
        ("Pile", {"deck_id": 10**6}),
        ("Entry", {"amends_id": entry}),
        ("Entry", {"amends_id": small[1]["Entry"][-1]["id"]}),
        ("Entry", {"changes": [change("Character", hero, name="Taken")]}),
        ("Entry", {"changes": [change("Campaign", victim.id, name="Taken")]}),
        ("Entry", {"changes": [change("Deck", 1, name="Taken")]}),
        ("Entry", {"changes": [change("Pile", small[1]["Pile"][0]["id"], campaign_id=victim.id)]}),
    ]:
        heading, rows = deepcopy(small)
        rows[model][-1] |= changes
        refused(packed(heading, rows), "cannot be imported")


def change(model, row_id, **values):
    return {"model": model, "id": row_id, "before": values, "after": values}


@pytest.mark.django_db(transaction=True)
@pytest.mark.rule("T24")
def test_an_edited_entry_that_does_not_fit_the_table_cannot_be_undone():
    game = Game("careers")
    game.do("damage", targets=[game.add("pc", "Bram", game.seat())], amount=1)
    content = exported(game.id)
    for model, with_the_id_of, before in [
        ("Effect", "Player", None),
        ("Pile", "Pile", None),
        ("Campaign", "Campaign", None),
        ("Campaign", "Campaign", {"options": {"skills": ["ride", "ride"]}}),
        ("Character", "Player", {"name": "Half a row"}),
        ("Character", "Character", {"player_id": 7}),
    ]:
        heading, rows = unpacked(content)
        edited = change(model, rows[with_the_id_of][0]["id"]) | {"before": before}
        rows["Entry"][-1]["changes"].append(edited)
        copy, stored = Imported(packed(heading, rows)), everything_stored()
        with pytest.raises(Misfit, match="does not fit this table"):
            copy.do("undo")
        assert everything_stored() == stored


def spoil(rows, random):
    """Drops or replaces one value, at any depth of one row, and says which."""
    model = random.choice([name for name in rows if rows[name]] + ["Entry", "Character"] * 3)
    holder, path = rows[model], [model]
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        path.append(key)
        if not (isinstance(holder[key], dict | list) and holder[key]) or random.random() < 0.1:
            break
        holder = holder[key]
    if random.random() < 0.15:
        del holder[key]
        return path
    alike = [one for one in JUNK if type(one) is type(holder[key])]
    holder[key] = random.choice(random.choice([JUNK, alike or JUNK, alike or JUNK]))
    return [*path, holder[key]]


def pages(copy):
    table, log = store.read(copy.id)
    older = Entry.objects.filter(campaign_id=copy.id).values_list("id", flat=True)
    yield from ("", "bestiary", "invite", "dialogs/ledger", "dialogs/decks", "dialogs/foes")
    yield from ("settings", "journal", "search", "history")
    yield from (f"log?before={entry + 1}" for entry in older.order_by("-id")[::30])
    yield f"dialogs/amend?entry={log[0].id}"
    yield from (f"dialogs/edit?c={one.id}" for one in table.characters[:1])


@pytest.mark.parametrize("system", systems.SYSTEMS)
def test_a_spoiled_file_is_refused_or_every_page_opens(db, system):
    user = UserFactory()
    script = Script(Viewer("gm", user.id, user.username), systems.get(system))
    script.system.play_sample(script)
    Evening(store.find(script.campaign.id), script.gm, 1).play(20)
    script.do("start_combat", override=True)
    whole, random, taken = exported(script.campaign.id), Random(system), 0
    for _ in range(TRIES):
        heading, rows = unpacked(whole)
        what = spoil(rows, random)
        with transaction.atomic():
            try:
                copy = Imported(packed(heading, rows))
            except Refusal:
                continue
            taken, browser = taken + 1, as_gm(copy.user, raise_request_exception=False)
            for path in pages(copy):
                reply = browser.get(at(copy, path), headers=HTMX)
                assert reply.status_code in (200, 404), (what, path)
                assert injected_in(reply.text) == [], (what, path)
            transaction.set_rollback(True)
    assert 0 < taken < TRIES
