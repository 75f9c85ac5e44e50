"""Cards as play reads them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from rules import durations, modifiers
from rules.models import CardEffect, Deck, Pile
from rules.models.decks import (
    ANY_ATTACK,
    ATTACK_TYPES,
    EFFECT_FIELDS,
    EFFECT_TYPES,
    PLAIN_FACTOR,
    SAME_ENERGY,
    WEAPON_DAMAGE,
)
from rules.story import DealtCard
from rules.wording import number, upper_first


class CardFace(NamedTuple):
    """One effect of one card, as dealing needs it. The names are the models' columns."""

    card_id: int
    low: int | None
    high: int | None
    attack_type: str
    title: str
    text: str = ""
    damage_factor: int = PLAIN_FACTOR
    condition: str = ""
    modifiers: str = ""
    duration: str = ""
    bleed: str = ""
    lot: int | None = None
    # How a roll table came to this face.
    notes: tuple[str, ...] = ()

    @property
    def rolls(self) -> range:
        """The rolls that bring it up on a table."""
        return range(0) if self.low is None or self.high is None else range(self.low, self.high + 1)

    @property
    def span(self) -> str:
        return written(self.low, self.high)

    @property
    def effect(self) -> dict[str, Any]:
        """The columns of its CardEffect."""
        return {name: getattr(self, name) for name in EFFECT_FIELDS}

    def dealt(self, deck: str, dealt_to: tuple[int, ...] = ()) -> DealtCard:
        factor = self.damage_factor if deck == "critical" else None
        return DealtCard(
            self.card_id,
            deck,
            self.attack_type,
            self.title,
            self.text,
            factor,
            self._mechanics(),
            dealt_to,
        )

    def _mechanics(self) -> str:
        sentences = []
        if self.condition:
            until = durations.parse(self.duration).until
            lasting = durations.OPEN_ENDED.get(until, f"for {self.duration}")
            numbers = modifiers.describe(modifiers.parse(self.modifiers))
            name = upper_first(self.condition)
            sentences.append(f"{name} ({numbers}) {lasting}." if numbers else f"{name} {lasting}.")
        if self.bleed:
            sentences.append(f"Bleed {self.bleed}.")
        return " ".join(sentences)


_COLUMNS = ("card_id", "card__low", "card__high", *EFFECT_FIELDS, "card__lot")


def written(low: int | None, high: int | None) -> str:
    """A range as a table prints it: "2–3", or "19"."""
    if low is None or high is None:
        return ""
    return number(low) if low == high else f"{number(low)}–{number(high)}"


def readings(deck: str, attack_type: str) -> tuple[str, ...]:
    """The effects that an attack can read, the best first: fire, then magic, then any."""
    if deck == "fumble" or attack_type in WEAPON_DAMAGE:
        return attack_type, ANY_ATTACK
    return attack_type, SAME_ENERGY.get(attack_type, attack_type), "magic", ANY_ATTACK


def for_attack(faces: Iterable[CardFace], deck: str, attack_type: str) -> dict[int, CardFace]:
    """Each card's best effect for one kind of attack, by card."""
    order = readings(deck, attack_type)
    readable = (face for face in faces if face.attack_type in order)
    worst_first = sorted(readable, key=lambda face: -order.index(face.attack_type))
    return {face.card_id: face for face in worst_first}


def types_read(deck: str, faces: Iterable[CardFace]) -> list[str]:
    """The usual four attack types, and any others that these faces tell apart."""
    named = {*ATTACK_TYPES[deck], *(face.attack_type for face in faces)}
    return [one for one in EFFECT_TYPES[deck] if one in named]


def by_card(faces: Iterable[CardFace]) -> dict[int, list[CardFace]]:
    cards = defaultdict(list)
    for face in faces:
        cards[face.card_id].append(face)
    return cards


def titles(card: Iterable[CardFace]) -> str:
    return " / ".join(dict.fromkeys(face.title for face in card))


def of(deck: Deck) -> list[CardFace]:
    """A deck's live faces, card by card: by range, and then the oldest first."""
    live = CardEffect.objects.filter(card__deck=deck, card__archived=False)
    found = [CardFace(*face) for face in live.values_list(*_COLUMNS)]
    return sorted(found, key=lambda face: (face.rolls.start, face.rolls.stop, face.card_id))


def load(piles: list[Pile]) -> dict[str, list[CardFace]]:
    """The faces of the live cards behind each pile, by the pile's kind."""
    effects = CardEffect.objects.filter(
        card__deck_id__in=[pile.in_use.id for pile in piles if pile.in_use], card__archived=False
    )
    by_deck = defaultdict(list)
    for deck_id, *face in effects.values_list("card__deck_id", *_COLUMNS):
        by_deck[deck_id].append(CardFace(*face))
    return {pile.kind: by_deck[pile.deck_id] for pile in piles}
