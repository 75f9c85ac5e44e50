"""Dealing cards by hand, and choosing the campaign's decks (T20, T21)."""

from typing import Annotated, Literal

from pydantic import PrivateAttr

from rules.actions.base import Move
from rules.decks import dealing, faces
from rules.fields import CLEARABLE, KEY, Id, Key
from rules.models import Deck, Pile
from rules.models.decks import ATTACK_TYPES
from rules.play import Play
from rules.refusals import Malformed, Unseen
from rules.table import Table
from rules.viewer import Viewer
from rules.wording import listed

DeckKind = Annotated[Literal["critical", "fumble"], KEY]


class DrawCard(Move):
    """Deals a card and applies it to `target`. `card` names the one drawn from a real deck."""

    verb = "draw_card"
    amendable = ("attack_type", "card", "target")
    deck: DeckKind
    attack_type: Key
    target: Id | None = None
    card: Id | None = None

    def fetch(self, table: Table, actor: Viewer) -> None:
        table.cards = faces.load(table.all(Pile))

    def run(self, play: Play) -> None:
        if self.attack_type not in (kinds := ATTACK_TYPES[self.deck]):
            raise Malformed(f"A {self.deck} card reads {listed(kinds, 'or')}.", "attack_type")
        victim = None if self.target is None else play.table.character(self.target)
        face = dealing.draw(play, self.deck, self.attack_type, self.card)
        dealing.show(play, self.deck, face, victim)
        if victim:
            dealing.apply(play, face, victim)


class Reshuffle(Move):
    verb = "reshuffle"
    deck: DeckKind

    def run(self, play: Play) -> None:
        dealing.reshuffle(play, self.deck)
        play.tell(f"The {self.deck} deck is reshuffled.")


class ChooseDeck(Move):
    """Plays with the deck whose id is `source`, or with none."""

    verb = "choose_deck"
    deck: DeckKind
    source: Annotated[Id | None, CLEARABLE] = None
    _chosen: Deck | None = PrivateAttr(None)

    def fetch(self, table: Table, actor: Viewer) -> None:
        self._chosen = Deck.objects.filter(
            pk=self.source or 0, kind=self.deck, archived=False
        ).first()

    def run(self, play: Play) -> None:
        if self.source is not None and self._chosen is None:
            raise Unseen(f"There is no such {self.deck} deck.", "source")
        play.table.pile(self.deck).deck_id = self.source
        dealing.reshuffle(play, self.deck)
        play.tell(f"{self.deck.title()} deck: {self._chosen or 'none'}.")


ACTIONS = (DrawCard, Reshuffle, ChooseDeck)
