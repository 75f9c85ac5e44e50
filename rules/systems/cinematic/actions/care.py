"""Treating, binding and curing wounds, and first aid (C20, C21, C23 to C25)."""

from typing import Annotated, Literal

from pydantic import Field

from rules.actions.base import Move
from rules.common import counters, effects
from rules.d20 import checks
from rules.durations import Duration
from rules.fields import KEY, WHOLE, Amount, Id, Remark
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Impossible
from rules.systems.cinematic import conditions, falling, hits, wounds
from rules.systems.cinematic.locations import Place
from rules.systems.cinematic.options import STRONG_CURE_LEVEL, options_of
from rules.systems.cinematic.sheet import sheet_of
from rules.wording import DAY, HOUR, moment, spoken

_SOURCES = {"spell": "a cure spell", "lay_on_hands": "lay on hands", "ki": "ki"}


class TreatWound(checks.HealCheck):
    verb = "treat_wound"
    wound: Id

    def authorize(self, may: Permissions) -> None:
        may.tend(may.see_wound(self.wound).id)
        may.own(self.healer)

    def run(self, play: Play) -> None:
        table, wound = play.table, play.table.wound(self.wound)
        patient, day = table.character(wound.character_id), wounds.age_in_days(table, wound)
        play.require(not wound.festered(table.clock), "That wound has festered. Only a cure helps.")
        again = moment(wound.taken_at + (day + 1) * DAY)
        play.require(wound.tried_on_day != day, f"That wound has had its one try until {again}.")
        wound.tried_on_day = day
        dc = wounds.treat_dc(table, patient, wound)
        if self.attempt(play, patient, dc, "treats", spoken(wound.location)) >= 0:
            wound.festers_at = max(wound.festers_at, table.clock) + DAY
            play.tell_of(patient, f"It will not fester before {moment(wound.festers_at)}.")


class BindWounds(checks.HealCheck):
    verb = "bind_wounds"
    target: Id

    def authorize(self, may: Permissions) -> None:
        may.tend(self.target)
        may.own(self.healer)

    def run(self, play: Play) -> None:
        table, patient = play.table, play.table.character(self.target)
        if not table.wounds_of(patient):
            raise Impossible(f"{play.name(patient)} has no wounds to bind.")
        play.require(table.fight, "Binding is for combat. Between fights, treat a wound instead.")
        margin = self.attempt(play, patient, wounds.bind_dc(table, patient), "binds", "wounds")
        if margin >= 0:
            bound = effects.begin(play, patient, wounds.BOUND, Duration("turns", str(margin // 3)))
            effects.announce(play, patient, bound)


class Stabilize(checks.Stabilize):
    def steady(self, play: Play, patient: Character) -> None:
        before = conditions.states(patient)
        sheet_of(patient).stable = True
        effects.stop_bleeding(play, patient)
        falling.settle(play, patient, before)


class CureWound(Move):
    """Removes one wound. A `healer`'s ki or lay on hands is counted off.

    Where the house rules allow it, a spell of a high enough `spell_level` also heals an `amount`.
    """

    verb = "cure_wound"
    amendable = ("wound", "amount")
    wound: Id
    source: Annotated[Literal["spell", "lay_on_hands", "ki"], KEY]
    healer: Id | None = None
    spell_level: Annotated[int, Field(ge=0, le=9), WHOLE] = 0
    amount: Amount | None = None

    def authorize(self, may: Permissions) -> None:
        may.tend(may.see_wound(self.wound).id)
        may.own(self.healer)

    def run(self, play: Play) -> None:
        wound = play.table.wound(self.wound)
        patient = play.table.character(wound.character_id)
        falling.check_can_be_healed(play, patient)
        if self.amount is not None:
            self._check_does_both(play)
        wounds.cure(play, wound, _SOURCES[self.source])
        if self.amount is not None:
            hits.heal(play, patient, *play.amount("healing", self.amount))
        healer = None if self.healer is None else play.table.character(self.healer)
        if healer and (counter := sheet_of(healer).counter(spoken(self.source))):
            counters.use(play, healer, counter, 1)

    def _check_does_both(self, play: Play) -> None:
        if options_of(play.table).strong_cures_do_both:
            strong = self.source == "spell" and self.spell_level >= STRONG_CURE_LEVEL
            weak = f"Only a cure spell of level {STRONG_CURE_LEVEL} or more heals hit points too."
            play.require(strong, weak, "spell_level")
        else:
            play.require(False, "A cure removes a wound or heals hit points, not both.", "amount")


class ChooseWound(Move):
    """Marks the wound that the next night of bed rest removes."""

    verb = "choose_wound"
    wound: Id

    def authorize(self, may: Permissions) -> None:
        may.own(may.see_wound(self.wound).id)

    def run(self, play: Play) -> None:
        chosen = play.table.wound(self.wound)
        patient = play.table.character(chosen.character_id)
        for wound in play.table.wounds_of(patient):
            wound.mend_first = wound is chosen
        play.tell_of(
            patient, "Bed rest will mend ", patient, f"’s {spoken(chosen.location)} first."
        )


class AddWound(Move):
    """A wound that no hit gave."""

    verb = "add_wound"
    amendable = ("location", "cause")
    target: Id
    location: Place | None = None
    cause: Remark = ""

    def run(self, play: Play) -> None:
        character = play.table.character(self.target)
        before = conditions.states(character)
        play.tell_of(character, character, " is wounded.")
        wounds.take(play, character, self.cause or "by the GM’s word", self.location)
        falling.settle(play, character, before)
        wounds.stagger(play, character)


class CorrectWound(Move):
    """Moves a wound, sets the hours until it festers (0 is now), or strikes it out."""

    verb = "correct_wound"
    wound: Id
    location: Place | None = None
    hours_left: Annotated[int, Field(ge=0, le=87_600), WHOLE] | None = None
    remove: bool = False

    def run(self, play: Play) -> None:
        table, wound = play.table, play.table.wound(self.wound)
        if self.remove:
            wounds.cure(play, wound, "the GM’s word")
            return
        if self.location:
            wounds.locate(table, wound, self.location)
        if self.hours_left is not None:
            wound.festers_at = table.clock + self.hours_left * HOUR
        patient = table.character(wound.character_id)
        fate = "festered" if wound.festered(table.clock) else f"festers {moment(wound.festers_at)}"
        play.tell_of(patient, patient, f"’s wound is corrected: {spoken(wound.location)}, {fate}.")


ACTIONS = (TreatWound, BindWounds, Stabilize, CureWound, ChooseWound, AddWound, CorrectWound)
