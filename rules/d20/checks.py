"""Saves, ability checks and Heal checks."""

from typing import Annotated, ClassVar, Literal

from rules import visibility
from rules.actions.base import Move, OwnMove
from rules.common import effects
from rules.d20.abilities import Ability
from rules.d20.rolls import RealDie, Result
from rules.d20.system import system_of
from rules.fields import KEY, Bonus, Id
from rules.models import Character
from rules.modifiers import Total
from rules.permissions import Permissions
from rules.play import Part, Play
from rules.refusals import Forbidden, Impossible
from rules.story import Span

FIRST_AID_DC = 15


class AnyCheck(OwnMove, RealDie):
    """A character's own d20, against a `dc` if there is one."""

    verb = "check"
    amendable: ClassVar[tuple[str, ...]] = ("dc", "roll", "total")
    dc: Bonus | None = None
    secret: bool = False

    def throw(self, play: Play, character: Character) -> Result:
        raise NotImplementedError

    def passes(self, result: Result, dc: int) -> bool:
        return result.total >= dc

    def run(self, play: Play) -> None:
        character = self.character(play)
        result, verdict = self.throw(play, character), ""
        if self.dc is not None:
            passed = self.passes(result, self.dc)
            verdict = f" against DC {self.dc}: {'a success' if passed else 'a failure'}"
            play.reply["success"] = passed
        to = visibility.only(play.actor) if self.secret else visibility.onlookers(character)
        play.tell(character, f"’s {result.bonus.label}:", *result.told, f"{verdict}.", to=to)
        play.reply["total"] = result.total


class NamedCheck(AnyCheck):
    """One of the rolls that the system's totals know by name."""

    what: str

    def throw(self, play: Play, character: Character) -> Result:
        system = system_of(play)
        bonus = system.totals(play.table, character).roll(self.what)
        return system.d20(play, character, f"the {bonus.label}", bonus, self.roll, self.total)

    def passes(self, result: Result, dc: int) -> bool:
        is_a_save = result.bonus.label.endswith("save")
        return saves(result, dc) if is_a_save else super().passes(result, dc)


class Check(NamedCheck):
    """A 3.5 save, ability check or Heal check."""

    what: Annotated[Literal["fortitude", "reflex", "will", "heal", Ability], KEY]


def saves(result: Result, dc: int) -> bool:
    """A natural 1 always fails, and a natural 20 always succeeds."""
    return result.face != 1 and (result.face == 20 or result.total >= dc)


class HealCheck(Move, RealDie):
    """With no `healer`, the best one on their feet tries: of a player, the best of their own."""

    amendable = ("roll", "total")
    healer: Id | None = None

    def skill(self, play: Play, healer: Character) -> Total:
        return system_of(play).totals(play.table, healer).heal_check()

    def throw(self, play: Play, healer: Character, bonus: Total) -> Result:
        return system_of(play).d20(play, healer, "the Heal check", bonus, self.roll, self.total)

    def attempt(self, play: Play, patient: Character, dc: int, does: str, what: str = "") -> int:
        """Make the check, and return by how much it beat the DC."""
        healer, near = self._healer(play, patient), visibility.onlookers(patient)
        bonus = self.skill(play, healer)
        hurt = Span(what and f"’s {what}", near, what and "’s wounds")
        doing: list[Part] = [healer, f" {does} ", patient, hurt]
        if healer is patient and play.system.is_down(patient):
            doing[0], bonus = "Someone", Total(bonus.label, (), (), True)
        elif healer is patient:
            doing[2:] = [Span(f"their own {what}" if what else "themselves", near, "themselves")]
        result = self.throw(play, healer, bonus)
        verdict = Span("a success", style="good") if result.total >= dc else "a failure"
        # A player who tends an npc reads their own roll, but not the DC, which counts wounds (T3).
        witness = patient if play.actor.is_gm or patient.is_pc else healer
        told = (*doing, ":", *result.told, Span(f" against DC {dc}", near), ", ", verdict, ".")
        play.tell(*told, to=visibility.onlookers(witness), about=patient)
        play.reply["success"] = result.total >= dc
        return result.total - dc

    def _healer(self, play: Play, patient: Character) -> Character:
        table, player = play.table, play.actor.player_id
        if self.healer is not None:
            healer = table.character(self.healer)
            play.require(not play.system.is_down(healer), f"{play.name(healer)} is down.", "healer")
            return healer
        allies = [] if patient.is_foe and not player else table.party
        able = [one for one in allies if not play.system.is_down(one) and not one.hidden]
        able = [one for one in able if player in (None, one.player_id)]
        if not able and self.total is None and player:
            raise Forbidden("You have no character on their feet to try that.")
        return max(able, key=lambda one: self.skill(play, one).value, default=patient)


class Stabilize(HealCheck):
    """First aid, for one who is dying or bleeding."""

    verb = "stabilize"
    target: Id

    def succeeds(self, play: Play, patient: Character) -> bool:
        return self.attempt(play, patient, FIRST_AID_DC, "gives first aid to") >= 0

    def steady(self, play: Play, patient: Character) -> None:
        raise NotImplementedError

    def authorize(self, may: Permissions) -> None:
        may.tend(self.target)
        may.own(self.healer)

    def run(self, play: Play) -> None:
        patient = play.table.character(self.target)
        dying = "dying" in play.system.states(patient)
        if not dying and not effects.worst_bleed(play.table, patient):
            raise Impossible(f"{play.name(patient)} is neither dying nor bleeding.")
        if self.succeeds(play, patient):
            self.steady(play, patient)
