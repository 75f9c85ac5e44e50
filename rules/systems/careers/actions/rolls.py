"""Rolling a pool, and resisting magic (K3, K12)."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from rules import visibility
from rules.actions.base import OwnMove
from rules.fields import WHOLE, Id
from rules.models import Character
from rules.modifiers import Total
from rules.permissions import Permissions
from rules.play import Part, Play
from rules.refusals import Impossible
from rules.story import GM_ONLY, Span
from rules.systems.careers import conditions, health, pools, rolling, spells
from rules.systems.careers.options import options_of
from rules.systems.careers.sheet import Casting, sheet_of
from rules.wording import percent

NOTHING_TO_RESIST = "No spell is waiting to be resisted."


class RollPool(OwnMove, pools.Attempt):
    """`dice` are the faces of real dice. `at` is whom the roll is aimed at, as in an attack."""

    verb = "roll_pool"
    amendable = ("difficulty", "modifier", "spend")
    dice: rolling.Faces | None = None
    at: Id | None = None

    def authorize(self, may: Permissions) -> None:
        may.own(self.target)
        may.see(self.at)

    def run(self, play: Play) -> None:
        character, pool = self.character(play), self._pool(play)
        aim = (" at ", play.table.character(self.at)) if self.at is not None else ()
        obstacle = pools.obstacle(options_of(play.table), sheet_of(character), self)
        play.require(not obstacle, obstacle)
        play.require(not health.is_down(character), f"{play.name(character)} is down.")
        play.reply["percent"] = float(round(self._chance(play) * 100, 2))
        throw = rolling.throw(play, character, pool, self.dice, self.spend)
        succeeded = play.reply["succeeded"] = throw.successes >= self.difficulty
        near = visibility.onlookers(character)
        play.tell(
            character,
            Span(f" rolls {pool.label.lower()}", near, " rolls"),
            *aim,
            Span(f", difficulty {self.difficulty}", near),
            ": ",
            Span("succeeds", style="good") if succeeded else Span("fails", style="wound"),
            *throw.told,
            ".",
        )

    def outline(self, play: Play) -> list[Part]:
        odds = f"{percent(self._chance(play))} at difficulty {self.difficulty}"
        return [self.character(play), f": {self._pool(play).why}. {odds}. "]

    def _pool(self, play: Play) -> Total:
        character = self.character(play)
        shifts = conditions.shifts(play.table, character)
        return pools.pool(options_of(play.table), sheet_of(character), shifts, self)

    def _chance(self, play: Play) -> Fraction:
        return self.chance(options_of(play.table), self._pool(play))


class Resist(OwnMove):
    """Resists the oldest spell that is waiting or, given a `rating`, any other magic."""

    verb = "resist"
    amendable = ("spend",)
    rating: Annotated[int, Field(ge=0, le=20), WHOLE] | None = None
    dice: rolling.Faces | None = None
    spend: pools.Spend | None = None

    def run(self, play: Play) -> None:
        character = self.character(play)
        threat = _oldest_threat(character) if self.rating is None else None
        rating = threat.rating if threat else self.rating or 0
        pool = pools.resistance(sheet_of(character), conditions.shifts(play.table, character))
        throw = rolling.throw(play, character, pool, self.dice, self.spend)
        resisted = play.reply["resisted"] = throw.successes > rating
        secret = threat and not threat.in_the_open
        play.tell(
            character,
            Span(" resists", style="good") if resisted else Span(" fails to resist", style="wound"),
            f" {threat.spell.name if threat else 'magic'}",
            Span(f" of rating {rating}", GM_ONLY if secret else visibility.onlookers(character)),
            *throw.told,
            ".",
        )
        if threat and not resisted:
            spells.land(play, character, threat)


class AcceptSpell(OwnMove):
    """Lets the oldest spell that is waiting land, unresisted."""

    verb = "accept_spell"

    def run(self, play: Play) -> None:
        character = self.character(play)
        threat = _oldest_threat(character)
        play.tell(character, f" does not resist {threat.spell.name}.")
        spells.land(play, character, threat)


def _oldest_threat(character: Character) -> Casting:
    if not sheet_of(character).threats:
        raise Impossible(NOTHING_TO_RESIST)
    return sheet_of(character).threats.pop(0)


ACTIONS = (RollPool, Resist, AcceptSpell)
