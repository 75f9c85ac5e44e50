"""First aid, charms, false life, and catching one's breath (E12, E15, E17, E18)."""

from functools import partial
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from rules import durations, notation, visibility
from rules.actions.base import Move
from rules.actions.health import AnyHeal
from rules.common import clock, effects
from rules.common.health import tell
from rules.d20 import checks
from rules.durations import Duration
from rules.fields import KEY, WHOLE, Id, Ids, Positive, Quantity, Typed
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Play
from rules.story import Audience, Span, working
from rules.system import Due
from rules.systems.esaene import aids, conditions, harm, mana, recovery
from rules.systems.esaene.sheet import sheet_of
from rules.systems.esaene.spells import Mp, potency
from rules.wording import HOUR, change, count, moment, spoken


class Stabilize(checks.Stabilize):
    def steady(self, play: Play, patient: Character) -> None:
        before = conditions.all_states(play.table, patient)
        sheet_of(patient).stable = True
        effects.end_all(play, patient, lambda effect: effect.bleed)
        harm.settle(play, patient, before)


class _Lasting(Typed):
    """Lasts `minutes` or a written `duration`; with neither, until the next rest is over."""

    minutes: Positive | None = None
    duration: durations.Written | None = None

    @model_validator(mode="after")
    def _one_duration(self) -> Self:
        if self.minutes and self.duration:
            raise ValueError("Give one duration: minutes or a written one.")
        return self

    @property
    def lasting(self) -> Duration:
        return durations.parse(f"{self.minutes}m" if self.minutes else self.duration or "rest")


class GiveCharm(Move, _Lasting):
    """A `caster` pays its MP. With `rune_xp`, the GM's price, it is a rune and never ends."""

    verb = "give_charm"
    amendable = ("mp", "minutes", "duration", "target")
    target: Id
    mp: Annotated[Mp, Field(ge=1)]
    caster: Id | None = None
    rune_xp: Quantity | None = None

    def authorize(self, may: Permissions) -> None:
        may.tend(self.target)
        may.own(self.caster)
        if self.rune_xp is not None:
            may.gm()

    def run(self, play: Play) -> None:
        table, patient = play.table, play.table.character(self.target)
        harm.check_alive(play, patient)
        caster = None if self.caster is None else table.character(self.caster)
        name = "healing charm" if self.rune_xp is None else "healing rune"
        if caster:
            mana.pay(play, caster, self.mp, f"a {name} on ", patient)
        lasting = self.lasting if self.rune_xp is None else durations.UNTIL_REMOVED
        strength = potency(self.mp)
        _give(play, patient, f"{name} +{strength}", lasting, {aids.CHARM: strength})
        if self.rune_xp is not None:
            payer = caster or patient
            sheet_of(payer).rune_xp += self.rune_xp
            play.tell_of(payer, payer, f" pays {self.rune_xp} XP for the rune.")
        if ahead := recovery.forecast(table, patient):
            play.tell_of(patient, f"{ahead.text}.")


class _Bolster(AnyHeal, _Lasting):
    kind: ClassVar[str]
    effect: ClassVar[str]

    @property
    def purpose(self) -> str:
        return self.effect

    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        harm.check_alive(play, target)
        amount = min(amount, notation.MAX_NUMBER)
        _give(play, target, self.effect, self.lasting, {self.kind: amount}, str(amount), how)


class GrantFalseLife(_Bolster):
    """Temporary wound points. Of several false lives, the strongest counts."""

    verb = "grant_temp_hp"
    kind = aids.FALSE_LIFE
    effect = "false life"


class MaskVitality(_Bolster):
    """For fatigue alone, vitality counts as higher by `amount`."""

    verb = "mask_vitality"
    kind = aids.MASK
    effect = "masked weariness"


class Heal(AnyHeal):
    """Nothing heals at once in Esaene, so this is always the GM's overruling."""

    track: Annotated[Literal["vitality", "wound_points"], KEY] = "vitality"

    def run(self, play: Play) -> None:
        play.require(False, "Nothing heals at once. Give a healing charm, then rest.")
        super().run(play)

    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        sheet, states = sheet_of(target), conditions.all_states(play.table, target)
        before = getattr(sheet, self.track)
        after = min(sheet.maxima[self.track], before + amount)
        setattr(sheet, self.track, after)
        told = f" regains {after - before} {spoken(self.track)}"
        tell(play, target, "is healed", told, [how, change(before, after)])
        harm.settle(play, target, states)


class Breather(Move):
    """Some hours of rest, too few for a night: they restore vitality and nothing else."""

    verb = "breather"
    amendable = ("hours",)
    targets: Ids
    hours: Annotated[int, Field(ge=1, le=24), WHOLE] = 1

    def run(self, play: Play) -> None:
        resting, end = play.table.each(self.targets), play.table.clock + self.hours * HOUR
        clock.check_time_can_pass(play)
        play.tell(f"A breather of {count(self.hours, 'hour')}, until {moment(end)}.")
        clock.advance(play, self.hours * HOUR, [Due(end, partial(self._rise, resting=resting))])

    def _rise(self, play: Play, resting: list[Character]) -> None:
        for one in resting:
            if not conditions.is_dead(one) and (note := recovery.catch_breath(one, self.hours)):
                play.tell_of(one, one, " catches their breath", working(note), ".")


def _give(
    play: Play, target: Character, name: str, lasting: Duration, power: dict[str, int], *notes: str
) -> None:
    effect, near = effects.begin(play, target, name, lasting, power), visibility.onlookers(target)
    told = Span(effect.name, style="effect"), working(*notes, to=near)
    play.tell(
        target, ": ", *told, f" {effects.lasting(play.table, effect)}.", to=_told(play, target)
    )


def _told(play: Play, target: Character) -> Audience:
    """A player who helps an npc reads what they gave."""
    near = visibility.onlookers(target)
    return near if near is None else (*near, *(visibility.only(play.actor) or ()))


ACTIONS = (Stabilize, GiveCharm, GrantFalseLife, MaskVitality, Heal, Breather)
