"""One foe and one character on a spare table, which is set back before every play."""

from collections.abc import Callable, Iterator
from copy import copy
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from pydantic import BaseModel

from rules.common import effects
from rules.decks.faces import CardFace
from rules.dice import Dice
from rules.models import Character, Pile
from rules.odds import enumeration
from rules.odds.cards import DECK
from rules.odds.enumeration import CERTAIN, Chances, R, mixed
from rules.options import Options
from rules.play import Play
from rules.table import Table
from rules.viewer import SCREEN

Swing = TypeVar("Swing")
Outcome = TypeVar("Outcome", bound=str)


class _Untold(Play):
    def tell(self, *parts: Any, **how: Any) -> None:
        """Nobody reads these plays."""


class Duel:
    def __init__(
        self,
        real: Table,
        options: Options,
        foe: Character,
        target: Character,
        deck: Callable[[str], Chances[CardFace]],
        *,
        unhurt: bool,
    ) -> None:
        self._deck = deck
        campaign = copy(real.campaign)
        campaign.options = options
        self.table = Table(campaign, real.system)
        self.table.cards = real.cards
        self.foe, self.target = foe, copy(target)
        self._sheet = real.system.template_of(target.sheet) if unhurt else target.sheet
        self._nested = [n for n, value in self._sheet if isinstance(value, BaseModel | dict | list)]
        self._wounds = [] if unhurt else real.wounds_of(target)
        self._effects = [] if unhurt else effects.in_force(real, target)
        self.table.adopt([*real.all(Pile), foe, self.target, *self._wounds])

    def chances(self, rule: Callable[[Play], R]) -> Chances[R]:
        """See `rules.odds.enumeration` for what this asks of the rule."""
        return enumeration.chances(lambda dice: rule(self._play(dice)))

    def attack(
        self,
        swing: Callable[[Play], Swing],
        roll_to_hit: Callable[[Play, Swing], Outcome],
        card_column: Callable[[Play, Swing, Outcome], str | None],
        land: Callable[[Outcome, CardFace | None, Play], R],
    ) -> Chances[R]:
        """For a rule whose damage hangs on the outcome of its d20s, and not on their faces."""

        def landings() -> Iterator[tuple[Fraction, Chances[R]]]:
            for outcome, chance in self.chances(lambda p: roll_to_hit(p, swing(p))).items():
                play = self._play(Dice(None))
                column = card_column(play, swing(play), outcome) if outcome == DECK else None
                for card, share in (self._deck(column) if column else {None: CERTAIN}).items():
                    yield chance * share, self.chances(partial(land, outcome, card))

        return mixed(landings())

    def _play(self, dice: Dice) -> Play:
        table, target, sheet = self.table, self.target, self._sheet
        # Two levels deep is as far as a hit writes, and a deep copy would cost more than the hit.
        target.sheet = copy(sheet)
        vars(target.sheet).update({name: copy(getattr(sheet, name)) for name in self._nested})
        for wound in table.wounds_of(target)[len(self._wounds) :]:
            table.remove(wound)
        for effect in table.effects_of(target):
            table.remove(effect)
        for effect in map(copy, self._effects):
            # It is in force at the real table, whose fight may be what holds it.
            effect.ends_at = None
            table.adopt([effect])
        return _Untold(table, SCREEN, dice)
