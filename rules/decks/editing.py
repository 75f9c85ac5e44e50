"""Changing decks between games. Nothing is deleted, so no pile or log entry can break (T22)."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files

from rules import gate
from rules.models import Card, CardEffect, Deck
from rules.models.decks import ATTACK_TYPES


def save(row: Deck | Card | CardEffect) -> None:
    """Raises ValidationError for a card that could not be dealt."""
    row.full_clean()
    with gate.writing():
        row.save()


def archive(rows: Iterable[Deck | Card]) -> None:
    with gate.writing():
        for row in rows:
            row.archived = True
            row.save(update_fields=["archived"])


def remove_effect(effect: CardEffect) -> None:
    with gate.writing():
        effect.delete()


def add_starter_decks() -> None:
    """Once for each kind: a starter deck that the admin edited or deleted stays that way."""
    with gate.writing():
        present = set(Deck.objects.filter(starter=True).values_list("kind", flat=True))
        for kind in sorted(ATTACK_TYPES.keys() - present):
            source = files(__package__).joinpath("starter", f"{kind}.toml")
            written = tomllib.loads(source.read_text("utf-8"))
            deck = Deck.objects.create(name=written["name"], kind=kind, starter=True)
            cards = Card.objects.bulk_create(Card(deck=deck) for _ in written["cards"])
            CardEffect.objects.bulk_create(
                CardEffect(card=card, attack_type=attack_type, **effect)
                for card, faces in zip(cards, written["cards"], strict=True)
                for attack_type, effect in faces.items()
            )
