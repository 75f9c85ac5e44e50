"""Spending Conviction, and the death flag (E20, E21)."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rules.actions.base import Amendment, OwnMove
from rules.common import counters
from rules.dice import Roll
from rules.fields import KEY, WHOLE, EntryId, Face, Line
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible, Malformed
from rules.story import Span, working
from rules.systems.esaene import conditions, conviction, harm
from rules.systems.esaene.sheet import sheet_of
from rules.table import Table
from rules.wording import change

Extra = Literal["move", "standard"]
Use = Literal["extra_die", "after", "extra_move", "extra_standard", "full_round", "daily_ability"]

DAILY_ABILITY = 2
_COSTS: dict[Extra, int] = {"move": 1, "standard": 2}
_ACTIONS: dict[str, tuple[str, list[Extra]]] = {
    "extra_move": ("an extra move", ["move"]),
    "extra_standard": ("an extra standard action", ["standard"]),
    "full_round": ("an extra full-round action", ["move", "standard"]),
}


class SpendConviction(OwnMove):
    """`extra_die` buys `dice` for the next roll. `daily_ability` gives a `counter` a use back.

    With an `entry`, `after` works that entry out again. It reaches the first d20 of the hero's, or
    the one whose key is `roll_key`; `roll` is the face of a real extra die.
    """

    verb = "spend_conviction"
    use: Annotated[Use, KEY]
    dice: Annotated[int, Field(ge=1, le=50), WHOLE] = 1
    counter: Line = ""
    entry: EntryId | None = None
    roll_key: Annotated[str, Field(max_length=200)] = ""
    roll: Face | None = None

    def amendment(self, table: Table) -> Amendment | None:
        if self.entry is None:
            return None
        if self.use != "after":
            raise Malformed("Only “after” changes a roll that was made.", "use")
        return Amendment(self.entry, twist=self._twist)

    def run(self, play: Play) -> None:
        hero = self.character(play)
        if self.use == "extra_die":
            conviction.buy_dice(play, hero, self.dice)
        elif self.use == "after":
            conviction.spend(play, hero, conviction.AFTER_THE_ROLL, "an extra d20 after the roll")
        elif self.use == "daily_ability":
            self._use_again(play, hero)
        else:
            _act_again(play, hero, *_ACTIONS[self.use])

    def _twist(self, rolls: list[Roll]) -> tuple[str, dict[str, Any]]:
        for roll in rolls:
            theirs = roll.used and roll.is_check and roll.who == self.target
            if theirs and self.roll_key in ("", roll.key):
                return roll.key, {"face": self.roll}
        raise Impossible("That entry holds no d20 roll of that character’s.")

    def _use_again(self, play: Play, hero: Character) -> None:
        counter = counters.named(hero, self.counter) if self.counter else None
        if counter and counter.left >= counter.maximum:
            raise Impossible(f"{counter.name} has every use left.", "counter")
        conviction.spend(play, hero, DAILY_ABILITY, "another use of a daily ability")
        if counter:
            counters.use(play, hero, counter, -1)


class DeathFlag(OwnMove):
    verb = "death_flag"
    raised: bool

    def run(self, play: Play) -> None:
        hero = self.character(play)
        sheet, name = sheet_of(hero), play.name(hero)
        conviction.check_holder(play, hero)
        if sheet.death_flag == self.raised:
            raise Impossible(f"{name}’s death flag is already {'up' if self.raised else 'down'}.")
        before = conditions.all_states(play.table, hero)
        if self.raised:
            play.require("left_for_dead" not in before, f"{name} is left for dead, and would die.")
            gained = working(change(sheet.conviction, sheet.conviction + conviction.DEATH_FLAG))
            sheet.conviction += conviction.DEATH_FLAG
            flag = Span(" raises the death flag", style="wound")
            play.tell_of(hero, hero, flag, f" for {conviction.DEATH_FLAG} Conviction", gained, ".")
        else:
            conviction.spend(play, hero, conviction.DEATH_FLAG, "lowering the death flag")
        sheet.death_flag = self.raised
        harm.settle(play, hero, before)


def _act_again(play: Play, hero: Character, action: str, parts: list[Extra]) -> None:
    sheet, name, fight = sheet_of(hero), play.name(hero), play.table.fight
    conviction.check_holder(play, hero)
    play.require(fight and fight.acting == hero.id, f"An extra action is for {name}’s own turn.")
    play.require(not conditions.is_down(hero), f"{name} is in no state to act.")
    for part in parts:
        had = part in sheet.extra_actions
        play.require(not had, f"{name} has had an extra {part} action this round.")
    conviction.spend(play, hero, sum(_COSTS[part] for part in parts), action)
    sheet.extra_actions = sorted({*sheet.extra_actions, *parts})


ACTIONS = (SpendConviction, DeathFlag)
