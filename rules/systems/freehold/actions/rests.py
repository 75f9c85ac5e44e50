"""Short rests, long rests and hit dice (F1 to F4)."""

from typing import Annotated

from pydantic import Field, PrivateAttr

from rules.actions import clock
from rules.actions.base import OwnMove
from rules.common import rests
from rules.common.rests import Sleeper
from rules.d20.rolls import RealDie
from rules.fields import KEY, WHOLE, Bonus, Id, Quantity
from rules.play import Play
from rules.refusals import Impossible
from rules.systems.freehold import recovery
from rules.systems.freehold.camp import USUAL_DC, Camp, Circumstance
from rules.systems.freehold.sheet import sheet_of
from rules.wording import moment

HitDice = Annotated[int, Field(ge=0, le=30), WHOLE]


class Rest(clock.Rest, RealDie):
    """`roll` or `total` is the party's check, or every Con save that `totals` leaves out.

    Real dice and `hit_dice` count for the first night; the server rolls for any after it.
    """

    amendable = ("days", "disturbed", "dc", "roll", "total")
    dc: Bonus = USUAL_DC
    roller: Id | None = None
    circumstances: list[Annotated[Circumstance, KEY]] = Field(default_factory=list, max_length=20)
    armored: dict[Id, bool] = Field(default_factory=dict)
    totals: dict[Id, Bonus] = Field(default_factory=dict)
    hit_dice: dict[Id, HitDice] = Field(default_factory=dict)
    # The camp as the party lay down, until its first night has been rolled.
    _pitched: Camp | None = PrivateAttr(None)
    _woken: set[int] = PrivateAttr(default_factory=set)
    # Those who lay down at 0 hit points.
    _fallen: set[int] = PrivateAttr(default_factory=set)

    def sleepers(self, play: Play) -> list[Sleeper]:
        living = [one for one in super().sleepers(play) if not sheet_of(one.character).dead]
        if not living:
            raise Impossible("The dead do not rest. Choose someone living.", "targets")
        return living

    def lie_down(self, play: Play, sleepers: list[Sleeper]) -> None:
        camp = self._camp(play, sleepers)
        if self.disturbed or not camp.sleepers:
            return
        for character in camp.sleepers:
            earliest = recovery.may_sleep_at(character)
            once = f"{play.name(character)} has had a long rest, and only one succeeds in 24 hours."
            play.require(earliest <= play.table.clock, f"{once} Try from {moment(earliest)}.")
            if sheet_of(character).hp == 0:
                self._fallen.add(character.id)
                play.tell_of(character, character, " begins at 0 hit points: only a short rest.")
            elif camp.is_kept_awake(character):
                play.tell_of(character, character, " sleeps in heavy armor: only a short rest.")
        camp.tell_chances(play)
        self._pitched = camp

    def wake(self, play: Play, sleepers: list[Sleeper]) -> None:
        if self.disturbed:
            return
        sleeping = self._sleep(play) if any(one.kind == "long" for one in sleepers) else set()
        for sleeper in sleepers:
            character, slept = sleeper.character, sleeper.character.id in sleeping
            rests.wake(play, [Sleeper(character, "long" if slept else "short")], disturbed=False)
            tired = sheet_of(character).exhaustion
            if slept and tired and "no_supplies" not in self.circumstances:
                recovery.set_exhaustion(play, character, tired - 1)
            if character.id not in self._woken and (dice := self.hit_dice.get(character.id)):
                recovery.spend_hit_dice(play, character, dice)
            self._woken.add(character.id)

    def _sleep(self, play: Play) -> set[int]:
        camp, self._pitched = self._pitched, None
        if camp is None:
            camp = self._camp(play, self.sleepers(play))
            return camp.try_to_sleep(play, None, None, {}) if camp.sleepers else set()
        sleeping = camp.try_to_sleep(play, self.roll, self.total, self.totals) - self._fallen
        play.reply["success"] = bool(sleeping)
        return sleeping

    def _camp(self, play: Play, sleepers: list[Sleeper]) -> Camp:
        party = [one for one in sleepers if not one.character.is_foe]
        roller = None if self.roller is None else play.table.character(self.roller)
        if roller and all(one.character is not roller for one in party):
            raise Impossible("The roller is one of those who rest.", "roller")
        return Camp(
            play.table,
            [one.character for one in party],
            [one.character for one in party if one.kind == "long"],
            self.circumstances,
            self.armored,
            self.dc,
            roller,
        )


class SpendHitDice(OwnMove):
    """`total` is the sum of real dice, before the Con modifier."""

    verb = "spend_hit_dice"
    amendable = ("count", "total")
    count: Annotated[int, Field(ge=1, le=30), WHOLE] = 1
    total: Quantity | None = None

    def run(self, play: Play) -> None:
        recovery.spend_hit_dice(play, self.character(play), self.count, self.total)


ACTIONS = (Rest, SpendHitDice)
