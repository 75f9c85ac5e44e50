"""Dealing cards by hand, and choosing the campaign's decks (T20, T21, T23)."""

from typing import Annotated, Literal

from pydantic import PrivateAttr

from rules.actions.base import Move
from rules.decks import dealing, faces
from rules.decks.shelf import Shelf
from rules.fields import CLEARABLE, KEY, CardId, DeckId, Id, Key, Signed
from rules.models import Deck, Pile
from rules.models.decks import ATTACK_TYPES, EFFECT_TYPES
from rules.play import Play
from rules.refusals import Malformed, Unseen
from rules.table import Table
from rules.viewer import Viewer
from rules.wording import listed

DeckKind = Annotated[Literal["critical", "fumble"], KEY]


class DrawCard(Move):
    """Deals a card and applies it to `target`. `card` names the one drawn from a real deck.

    `table_roll` is the total of real dice, where a roll table stands in for the deck.
    """

    verb = "draw_card"
    amendable = ("attack_type", "card", "target")
    deck: DeckKind
    attack_type: Key
    target: Id | None = None
    card: CardId | None = None
    table_roll: Signed | None = None

    def fetch(self, table: Table, actor: Viewer) -> None:
        table.cards = faces.load(table.all(Pile))

    def run(self, play: Play) -> None:
        if self.attack_type not in EFFECT_TYPES[self.deck]:
            kinds = listed(ATTACK_TYPES[self.deck], "or")
            raise Malformed(f"A {self.deck} card reads {kinds}.", "attack_type")
        victim = None if self.target is None else play.table.character(self.target)
        face = dealing.draw(play, self.deck, self.attack_type, self.card, self.table_roll)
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
    source: Annotated[DeckId | None, CLEARABLE] = None
    _chosen: Deck | None = PrivateAttr(None)

    def fetch(self, table: Table, actor: Viewer) -> None:
        self._chosen = Shelf(table, actor).offered(self.deck).filter(pk=self.source or 0).first()

    def run(self, play: Play) -> None:
        if self.source is not None and self._chosen is None:
            raise Unseen(f"There is no such {self.deck} deck.", "source")
        play.table.pile(self.deck).deck_id = self.source
        dealing.reshuffle(play, self.deck)
        play.tell(f"{self.deck.title()} deck: {self._chosen or 'none'}.")


ACTIONS = (DrawCard, Reshuffle, ChooseDeck)
