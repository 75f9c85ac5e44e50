"""Putting effects on characters and taking them off (T17)."""

from typing import Self

from pydantic import Field, model_validator

from rules import durations
from rules.actions.base import Move
from rules.common import effects
from rules.durations import Duration
from rules.fields import Amount, Id, Ids, Line, Name
from rules.modifiers import AnyModifiers
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Impossible, Malformed


class AddEffect(Move):
    """Lasts `rounds`, `minutes` or a written `duration`; with none, until removed."""

    verb = "add_effect"
    amendable = ("name", "duration", "rounds", "minutes", "modifiers", "bleed")
    targets: Ids
    name: Name
    rounds: Amount | None = None
    minutes: Amount | None = None
    duration: durations.Written | None = None
    modifiers: AnyModifiers = Field(default_factory=dict)
    bleed: Amount | None = None

    @model_validator(mode="after")
    def _one_duration(self) -> Self:
        if sum(given is not None for given in (self.rounds, self.minutes, self.duration)) > 1:
            raise ValueError("Give one duration: rounds, minutes or a written one.")
        self._lasting()
        return self

    def authorize(self, may: Permissions) -> None:
        may.own(*self.targets)

    def run(self, play: Play) -> None:
        try:
            modifiers = play.system.stats.checked(self.modifiers)
        except ValueError as error:
            raise Malformed(str(error), "modifiers") from None
        is_bleed = self.name.lower() in (effects.BLEED, "bleeding")
        bleed = self.bleed or ("1" if is_bleed else "")
        begun = [
            (one, effects.begin(play, one, self.name, self._lasting(), modifiers, bleed))
            for one in play.table.each(self.targets)
        ]
        effects.announce_all(play, begun)

    def _lasting(self) -> Duration:
        if self.rounds is not None:
            return durations.counted(self.rounds, "rounds")
        if self.minutes is not None:
            return durations.counted(self.minutes, "minutes")
        return durations.parse(self.duration or "removed")


class RemoveEffect(Move):
    """Ends one `effect`, or every effect of that `name` on the `targets`."""

    verb = "remove_effect"
    effect: Id | None = None
    targets: Ids | None = None
    name: Line = ""

    @model_validator(mode="after")
    def _named_somehow(self) -> Self:
        if self.effect is None and not (self.targets and self.name):
            raise ValueError("Give an effect, or targets and a name.")
        return self

    def authorize(self, may: Permissions) -> None:
        if self.effect is not None:
            may.own(may.see_effect(self.effect).id)
        may.own(*self.targets or [])

    def run(self, play: Play) -> None:
        table = play.table
        ending = {self.effect: table.effect(self.effect)} if self.effect is not None else {}
        for character in table.each(self.targets or []):
            ending |= {e.id: e for e in table.effects_of(character) if e.key == self.name.lower()}
        if not ending:
            raise Impossible(f"There is no “{self.name}” to end.")
        for effect in ending.values():
            effects.end(play, effect)


ACTIONS = (AddEffect, RemoveEffect)
