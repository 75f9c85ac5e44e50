"""The next critical card, as far as anyone at the table can know it."""

from fractions import Fraction

from rules import notation
from rules.decks import dealing, tables
from rules.decks.faces import CardFace
from rules.dice import Dice
from rules.odds import spreads
from rules.odds.enumeration import CERTAIN, Chances, mixed
from rules.play import Play
from rules.table import Table
from rules.viewer import SCREEN

DECK = "critical"


def factors(table: Table, column: str) -> Chances[CardFace]:
    """One card for each damage factor, with the chance of that factor."""
    pile, live = table.pile(DECK), dealing.faces(table, DECK, column)
    if pile.die:
        play = Play(table, SCREEN, Dice(None))
        spread = spreads.of(notation.parse(pile.die))
        rows = (tables.roll(play, DECK, column, live.values(), roll, 1) for roll in spread.totals)
        cards = [(spread.chance(index, index + 1), row) for index, row in enumerate(rows)]
    else:
        left = live.keys() - set(pile.discards) or live.keys()
        cards = [(Fraction(1, len(left)), live[card]) for card in left]
    alike = {card.damage_factor: card for _, card in cards}
    return mixed((chance, {alike[card.damage_factor]: CERTAIN}) for chance, card in cards)
