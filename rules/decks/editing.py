"""Changing decks between games. Nothing is deleted, so no pile or log entry can break (T22)."""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files

from django.db.models import F

from rules import gate
from rules.decks import faces
from rules.decks.faces import CardFace
from rules.decks.merging import Merger
from rules.models import Campaign, Card, CardEffect, Deck, Pile
from rules.models.decks import ATTACK_TYPES

_IDS_A_QUERY = 900


def save(row: Deck | Card | CardEffect) -> None:
    """Raises ValidationError for a card that could not be dealt."""
    row.full_clean()
    with gate.writing():
        row.save()
        _refresh_campaigns([row])


def archive(rows: Iterable[Deck | Card]) -> None:
    rows = list(rows)
    with gate.writing():
        for row in rows:
            row.archived = True
            row.save(update_fields=["archived"])
        _refresh_campaigns(rows)


def remove_effect(effect: CardEffect) -> None:
    with gate.writing():
        effect.delete()


@contextmanager
def importing() -> Iterator[None]:
    """One transaction, and one import at a time: the starter decks are the lock."""
    with gate.writing():
        list(Deck.objects.filter(starter=True).order_by("id").select_for_update(no_key=True))
        yield


def merge_into(deck: Deck, merger: Merger, removed: Iterable[Sequence[CardFace]]) -> None:
    with gate.writing():
        rows = [
            Card(id=first.card_id, deck=deck, low=first.low, high=first.high, archived=archived)
            for archived, cards in ((False, merger.changed), (True, removed))
            for first, *_ in cards
        ]
        Card.objects.bulk_create(
            rows,
            update_conflicts=True,
            unique_fields=["pk"],
            update_fields=["low", "high", "archived"],
        )
        changed = [card[0].card_id for card in merger.changed]
        for start in range(0, len(changed), _IDS_A_QUERY):
            CardEffect.objects.filter(card_id__in=changed[start : start + _IDS_A_QUERY]).delete()
        _add_effects(face for card in merger.changed for face in card)
        _add_cards(deck, merger.added)


def copy(deck: Deck) -> Deck:
    """A deck of the same cards, open to the same GMs."""
    name = f"Copy of {deck.name}"[: Deck.NAME_LENGTH]
    with gate.writing():
        made = Deck.objects.create(
            name=name, kind=deck.kind, die=deck.die, owner=deck.owner, private=deck.private
        )
        _add_cards(made, list(faces.by_card(faces.of(deck)).values()))
    return made


def add_starter_decks() -> None:
    """Once for each kind: a starter deck that the admin edited or deleted stays that way."""
    with gate.writing():
        present = set(Deck.objects.filter(starter=True).values_list("kind", flat=True))
        for kind in sorted(ATTACK_TYPES.keys() - present):
            source = files(__package__).joinpath("starter", f"{kind}.toml")
            written = tomllib.loads(source.read_text("utf-8"))
            deck = Deck.objects.create(name=written["name"], kind=kind, starter=True)
            cards = [
                [CardFace(0, None, None, column, **effect) for column, effect in card.items()]
                for card in written["cards"]
            ]
            _add_cards(deck, cards)


def _refresh_campaigns(rows: Iterable[Deck | Card | CardEffect]) -> None:
    """A loaded table holds its decks, though not their cards. A new revision has it read again."""
    piles = Pile.objects.filter(deck__in=[row for row in rows if isinstance(row, Deck)])
    Campaign.objects.filter(id__in=piles.values("campaign_id")).update(revision=F("revision") + 1)


def _add_cards(deck: Deck, cards: Sequence[Sequence[CardFace]]) -> None:
    """For faces that have been checked already."""
    rows = (Card(deck=deck, low=card[0].low, high=card[0].high) for card in cards)
    added = zip(Card.objects.bulk_create(rows), cards, strict=True)
    _add_effects(face._replace(card_id=row.id) for row, card in added for face in card)


def _add_effects(checked: Iterable[CardFace]) -> None:
    rows = (CardEffect(card_id=face.card_id, **face.effect) for face in checked)
    CardEffect.objects.bulk_create(rows, batch_size=1000)
