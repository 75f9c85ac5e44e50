"""What the database holds of one campaign, and what must always be true of it."""

from collections import Counter

from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules import history
from rules.models import (
    Campaign,
    Card,
    Character,
    ChipMovement,
    ChipStack,
    Combat,
    Effect,
    Entry,
    Pile,
    Player,
    Wound,
)
from rules.scene import Scene, Snapshot, characters
from rules.viewer import SCREEN
from rules.visibility import Sight

RECORDS = (Player, Character, Wound, Effect, Combat, ChipStack, ChipMovement, Pile)


def rows(campaign_id):
    found = {
        model.__name__: list(model.objects.filter(campaign_id=campaign_id).order_by("id").values())
        for model in RECORDS
    }
    log = Entry.objects.filter(campaign_id=campaign_id).order_by("id")
    return found | {
        "Campaign": Campaign.objects.values().get(id=campaign_id),
        "Entry": list(log.values_list("id", "undone_at", "amended")),
    }


def game_state(found):
    """Of `rows`, what an undo puts back. The log, the counters and the archive only grow."""
    state = {
        model.__name__: [row for row in found[model.__name__] if not row.get("archived")]
        for model in RECORDS
    }
    return state | {"Campaign": found["Campaign"] | {"revision": None, "serial": None}}


def check_chips(found):
    ledger = Counter()
    for movement in found["ChipMovement"]:
        ledger[movement["giver_id"]] -= movement["amount"]
        ledger[movement["receiver_id"]] += movement["amount"]
    del ledger[None]
    assert ledger == Counter({stack["id"]: stack["count"] for stack in found["ChipStack"]})


def cards_by_deck():
    decks = {None: set()}
    for card, deck in Card.objects.values_list("id", "deck_id"):
        decks.setdefault(deck, set()).add(card)
    return decks


def check_cards(found, decks):
    for pile in found["Pile"]:
        assert len(set(pile["discards"])) == len(pile["discards"])
        assert set(pile["discards"]) <= decks[pile["deck_id"]]


def check_nothing_dangles(table):
    seated = {None, *(player.id for player in table.players)}
    assert {character.player_id for character in table.characters} <= seated
    labels = [character.label for character in table.characters if character.is_foe]
    assert len(set(labels)) == len(labels), labels
    assert all(wound.taken_at <= table.clock for wound in table.all(Wound))
    if combat := table.combat:
        fighting = [slot.character for slot in combat.occupied]
        assert len(set(fighting)) == len(fighting)
        assert set(fighting) <= {character.id for character in table.characters}
        assert combat.acting in (None, *fighting)


def check_alike(made, loaded):
    """A table made in memory holds all that a loaded one does, and is shown with no query."""
    differences = history.compare(history.capture(loaded), history.capture(made))
    assert not differences, differences
    assert made.campaign.serial == loaded.campaign.serial
    with CaptureQueriesContext(connection) as queries:
        decks = [Scene(Snapshot(table, []), SCREEN).decks for table in (made, loaded)]
    assert (decks[0], len(queries)) == (decks[1], 0)


def check_the_gm_misses_nothing(snapshot):
    """If this fails, the system must declare `sheet_has_secrets`."""
    for one in snapshot.table.party:
        whole = characters.describe(snapshot.table, one, Sight.SECRETS, False)
        assert snapshot.character(one, Sight.SECRETS, False) == whole
