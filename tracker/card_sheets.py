"""A deck laid out for printing, nine cards to a page."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.decks import faces
from rules.decks.faces import CardFace
from rules.models import Deck
from rules.story import DealtCard

CARDS_A_PAGE = 9
# How many characters fit on a printed card, in each size of type.
_TYPE_SIZES = {"large": 330, "medium": 900, "small": 1500}
# What an effect's heading and spacing take, in characters.
_HEADING = 70


class PrintedCard(NamedTuple):
    # Its number, or its range.
    mark: str
    type_size: str
    effects: list[DealtCard]


def pages(deck: Deck) -> list[list[PrintedCard]]:
    cards = [
        PrintedCard(card[0].span if deck.die else str(number), _type_size(part), part)
        for number, card in enumerate(faces.by_card(faces.of(deck)).values(), start=1)
        for part in _parts(card, deck.kind)
    ]
    return [cards[at : at + CARDS_A_PAGE] for at in range(0, len(cards), CARDS_A_PAGE)]


def _parts(card: list[CardFace], kind: str) -> Iterator[list[DealtCard]]:
    """A card with more text than one can hold goes on over the next."""
    part: list[DealtCard] = []
    for effect in (face.dealt(kind) for face in card):
        if part and _length([*part, effect]) > _TYPE_SIZES["small"]:
            yield part
            part = []
        part.append(effect)
    yield part


def _length(part: list[DealtCard]) -> int:
    return sum(_HEADING + len(one.title + one.text + one.mechanics) for one in part)


def _type_size(part: list[DealtCard]) -> str:
    return next((size for size, most in _TYPE_SIZES.items() if _length(part) <= most), "tiny")
