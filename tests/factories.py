"""Accounts and decks. Game state has no factory: tests play it into being, through `Game`."""

import factory
from django.contrib.auth.models import User

from rules.decks import editing
from rules.models import Card, CardEffect, Deck
from rules.models.decks import ATTACK_TYPES

PASSWORD = "a long quiet evening"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"gm{number}")
    password = factory.django.Password(PASSWORD)


class _EditedFactory(factory.django.DjangoModelFactory):
    @classmethod
    def _create(cls, model_class, *args, **kwargs):
        row = model_class(*args, **kwargs)
        editing.save(row)
        return row


class DeckFactory(_EditedFactory):
    class Meta:
        model = Deck

    name = factory.Sequence(lambda number: f"Deck {number}")
    kind = "critical"


class CardFactory(_EditedFactory):
    class Meta:
        model = Card

    deck = factory.SubFactory(DeckFactory)


class CardEffectFactory(_EditedFactory):
    class Meta:
        model = CardEffect

    card = factory.SubFactory(CardFactory)
    attack_type = "slashing"
    title = factory.Sequence(lambda number: f"Effect {number}")


def deck_of(kind, *effects):
    """A deck with one card for each dict of effect fields, alike in all four of its effects."""
    deck = DeckFactory(kind=kind)
    for fields in effects:
        card = CardFactory(deck=deck)
        for attack_type in ATTACK_TYPES[kind]:
            CardEffectFactory(card=card, attack_type=attack_type, **fields)
    return deck


def table_of(kind, die, *rows):
    """A roll table of (low, high, effect fields). An effect is for any attack unless it says."""
    deck = DeckFactory(kind=kind, die=die)
    for low, high, fields in rows:
        card = CardFactory(deck=deck, low=low, high=high)
        CardEffectFactory(card=card, **{"attack_type": ""} | fields)
    return deck
