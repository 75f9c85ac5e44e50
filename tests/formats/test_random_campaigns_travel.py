"""Random play, then a copy through a file. The two must be alike, and stay so as both play on."""

import json
import os
import re

import pytest
from django.db import transaction

from rules import store
from rules.decks import editing
from rules.models import Card, CardEffect, Deck, Entry
from rules.models.campaign import ID_BLOCK
from rules.refusals import Refusal
from rules.systems import SYSTEMS
from tests.formats.campaign_files import Imported, exported, unpacked
from tests.formats.evenings import Evening, standing
from tests.game import Game
from tests.rules.contract import soundness

EVENINGS = int(os.environ.get("EVENINGS", "1"))


def state(game):
    """With every id of the campaign's block, and every card and deck, named alike in a copy."""
    found = soundness.game_state(soundness.rows(game.id))
    lots = {card.id: card.lot or card.id for card in Card.objects.all()}
    for pile in found["Pile"]:
        first = Card.objects.filter(deck_id=pile["deck_id"]).first()
        pile |= {
            "deck_id": first and lots[first.id],
            "discards": [*map(lots.get, pile["discards"])],
        }
    found["Campaign"] |= {"id": None, "created_at": None}
    text = json.dumps(found, sort_keys=True).replace(f'"campaign_id": {game.id},', "")
    return re.sub(rf"\b{game.id}(\d{{9}})\b", r"#\1", text)


def entries(game):
    return list(Entry.objects.filter(campaign_id=game.id).order_by("id"))


def outcome(game, action, **fields):
    try:
        return game.do(action, **fields)["summary"]
    except Refusal as refusal:
        return refusal.sentence


def on_another_server(content):
    """Every deck here differs from the file's, so its cards come in under new ids."""
    for deck in Deck.objects.all():
        effect = CardEffect.objects.filter(card__deck=deck).first()
        effect.text += " Edited."
        editing.save(effect)
    return Imported(content)


def check_no_id_is_left_behind(original, copy):
    _, rows = unpacked(exported(copy.id))
    del rows["FormerNumbering"]
    assert not re.findall(rf".{{60}}\b{original.id}\d{{9}}\b", json.dumps(rows))
    for was, now in zip(entries(original), entries(copy), strict=True):
        lost = [name for name, value in now.request.items() if value == 0 != was.request[name]]
        # Generators also aim at nothing on purpose, with a small number.
        assert [name for name in lost if was.request[name] != 7] == [], was.request


@pytest.mark.rule("T24", "T25", "T27")
@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(EVENINGS))
def test_a_copy_of_a_copy_is_alike_and_redoes_amends_and_undoes_alike(db, system, seed):
    with transaction.atomic():
        original = Game(system)
        beginning, evening = state(original), Evening(store.find(original.id), original.gm, seed)
        for name in ("Sam", "Kit"):
            original.add("pc", f"{name}’s hero", original.seat(name), **evening.kit.HERO)
        original.add("foe", "Rat", **evening.kit.MOOK)
        evening.play(200)
        taken_back = evening.take_back(10)

        copy = on_another_server(exported(on_another_server(exported(original.id)).id))
        assert state(copy) == state(original)
        assert copy.table.characters[0].id // ID_BLOCK == copy.id
        check_no_id_is_left_behind(original, copy)

        pairs, told = list(zip(entries(original), entries(copy), strict=True)), []

        def both(action, was, now, fields=lambda entry: {}):
            original.dice.seed(seed)
            copy.dice.seed(seed)
            told.append(outcome(original, action, entry=was.id, **fields(was)))
            assert outcome(copy, action, entry=now.id, **fields(now)) == told[-1]

        # These first: an older entry that is redone may change the table under them.
        for was, now in pairs:
            if was.id in taken_back:
                both("redo", was, now)
        assert [one.partition(":")[0] for one in told] == ["Redone"] * 10
        for was, now in pairs:
            assert (now.created_at, now.author_name) == (was.created_at, was.author_name)
            if was.undone and was.id not in taken_back:
                both("redo", was, now)
        assert state(copy) == state(original)
        for was, now in reversed(pairs):
            if was.rolls:
                both("amend", was, now, lambda one: {"dice": {one.rolled[0].key: 3}})
            if not was.undone:
                both("undo", was, now, lambda one: {"cascade": True})
        for game in (original, copy):
            for entry in standing(game.id):
                game.do("undo", entry=entry)
        assert state(copy) == state(original) == beginning
        transaction.set_rollback(True)
