"""Saves, checks, first aid and death saves."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from rules.actions.base import OwnMove
from rules.common import effects
from rules.d20.checks import AnyCheck, Stabilize
from rules.d20.rolls import RealDie, Result
from rules.fields import KEY, Key
from rules.models import Character
from rules.modifiers import Total
from rules.play import Play
from rules.refusals import Impossible
from rules.systems.freehold import checks, conditions, harm, offers
from rules.systems.freehold.life import Event
from rules.systems.freehold.totals import ROLLS, Test, Totals

FIRST_AID_DC = 10
Edge = Annotated[Literal["advantage", "disadvantage"], KEY]


def _rollable(name: str) -> str:
    if name not in ROLLS:
        raise ValueError("Name a save, an ability or a skill, such as con_save, str or stealth.")
    return name


class Check(AnyCheck):
    """A save ("con_save"), an ability check ("str") or a skill ("survival")."""

    amendable = ("dc", "roll", "total", "edge")
    what: Annotated[Key, AfterValidator(_rollable)]
    edge: Edge | None = None

    def throw(self, play: Play, character: Character) -> Result:
        test = Totals(play.table, character).roll(self.what).given(self.edge)
        return checks.d20(play, character, f"the {test.label}", test, self.roll, self.total)

    def passes(self, result: Result, dc: int) -> bool:
        doomed = isinstance(result.bonus, Test) and result.bonus.fails
        return result.total >= dc and not doomed


class FirstAid(Stabilize):
    """A Medicine check, or with a healer's kit or a spell, `certain`."""

    certain: bool = False

    def skill(self, play: Play, healer: Character) -> Total:
        return Totals(play.table, healer).roll("medicine")

    def throw(self, play: Play, healer: Character, bonus: Total) -> Result:
        test = bonus if isinstance(bonus, Test) else Test(bonus.label, ())
        return checks.d20(play, healer, "the Medicine check", test, self.roll, self.total)

    def succeeds(self, play: Play, patient: Character) -> bool:
        if not self.certain:
            return self.attempt(play, patient, FIRST_AID_DC, "gives first aid to") >= 0
        play.tell(patient, " is given first aid that cannot fail.")
        return True

    def steady(self, play: Play, patient: Character) -> None:
        effects.stop_bleeding(play, patient)
        harm.happen(play, patient, Event(kind="first_aid"))


class DeathSave(OwnMove, RealDie):
    """For tables whose players roll their own. Elsewhere it is made as the turn starts."""

    verb = "death_save"
    amendable = ("roll", "total")

    def run(self, play: Play) -> None:
        character = self.character(play)
        name = play.name(character)
        if "dying" not in conditions.states(character):
            raise Impossible(f"{name} is not dying.")
        due = offers.notes(play.table, character).death_save_due
        play.require(due, f"{name} makes one death save a turn, and none is due now.")
        harm.death_save(play, character, self.roll, self.total)


ACTIONS = (Check, FirstAid, DeathSave)
