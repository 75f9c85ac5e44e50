"""Cards as play reads them."""

from collections import defaultdict
from typing import NamedTuple

from rules import durations, modifiers
from rules.models import CardEffect, Pile
from rules.story import DealtCard
from rules.wording import upper_first


class CardFace(NamedTuple):
    """One effect of one card, as dealing needs it. The names are CardEffect's columns."""

    card_id: int
    attack_type: str
    title: str
    text: str
    damage_factor: int
    condition: str
    modifiers: str
    duration: str
    bleed: str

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


def load(piles: list[Pile]) -> dict[str, list[CardFace]]:
    """The faces of the live cards behind each pile, by the pile's kind."""
    effects = CardEffect.objects.filter(
        card__deck_id__in=[pile.deck_id or 0 for pile in piles],
        card__archived=False,
        card__deck__archived=False,
    )
    by_deck = defaultdict(list)
    for deck_id, *face in effects.values_list("card__deck_id", *CardFace._fields):
        by_deck[deck_id].append(CardFace(*face))
    return {pile.kind: by_deck[pile.deck_id] for pile in piles}
