"""What a GM may know of a campaign's decks. Nothing here follows a pile's order (T3)."""

from functools import cached_property

from django.db.models import QuerySet

from rules.decks import dealing, faces
from rules.decks.faces import CardFace
from rules.models import Deck, Pile
from rules.models.decks import ATTACK_TYPES
from rules.table import Table
from rules.viewer import Viewer


class Shelf:
    kinds = tuple(ATTACK_TYPES)

    def __init__(self, table: Table, gm: Viewer) -> None:
        self._table = table
        self._gm = gm

    def offered(self, deck: str) -> QuerySet[Deck]:
        """The shared decks, the GM's own, and one that a fellow GM has brought to this table."""
        brought = Deck.objects.filter(id=self._table.pile(deck).deck_id or 0, archived=False)
        return Deck.objects.open_to(self._gm.id).filter(kind=deck) | brought

    def attack_types(self, deck: str) -> list[str]:
        return faces.types_read(deck, self._loaded.cards[deck])

    def cards(self, deck: str, attack_type: str) -> list[tuple[int, str]]:
        """A deck's by title, and a table's by range."""
        live = dealing.faces(self._loaded, deck, attack_type).values()
        return self._listed(deck, [[face] for face in live])

    def left(self, deck: str) -> list[str]:
        """The draw pile, or all the rows of a table."""
        return self._titles(deck, discarded=False)

    def discards(self, deck: str) -> list[str]:
        return self._titles(deck, discarded=True)

    def _titles(self, deck: str, *, discarded: bool) -> list[str]:
        pile = self._table.pile(deck)
        discards = set(() if pile.die else pile.discards)
        cards = faces.by_card(self._loaded.cards[deck])
        wanted = [card for key, card in cards.items() if (key in discards) == discarded]
        return [titles for _, titles in self._listed(deck, wanted)]

    def _listed(self, deck: str, cards: list[list[CardFace]]) -> list[tuple[int, str]]:
        rolled, lines = self._table.pile(deck).die, []
        for card in cards:
            first, titles = card[0], faces.titles(card)
            if rolled:
                titles = f"{first.span or 'No range'}: {titles}"
            lines.append((first.rolls.start if rolled else 0, titles, first.card_id))
        return [(card_id, titles) for _, titles, card_id in sorted(lines)]

    @cached_property
    def _loaded(self) -> Table:
        self._table.cards = faces.load(self._table.all(Pile))
        return self._table
