"""Damage, healing, exhaustion, and the GM's word on life and death."""

from rules.actions.base import Move, OwnMove
from rules.actions.health import AnyDamage, AnyHeal
from rules.d20 import healing
from rules.fields import Id, Line
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible
from rules.story import Span
from rules.systems.freehold import harm, offers, recovery
from rules.systems.freehold.life import Event
from rules.systems.freehold.options import options_of
from rules.systems.freehold.sheet import FATAL_EXHAUSTION, Exhaustion, sheet_of
from rules.systems.freehold.weapons import DamageType


class Damage(AnyDamage):
    """A `nonlethal` blow that takes the last hit point leaves its target stable."""

    amendable = ("amount", "critical", "nonlethal", "damage_type", "targets", "halved")
    damage_type: DamageType | None = None
    # Part of the API for every system. Here the player picks the track, so it decides nothing.
    location: Line = ""

    def strike(self, play: Play, target: Character, amount: int, how: Span) -> None:
        hit = harm.Hit(amount, self.critical, self.nonlethal, self.damage_type, how)
        harm.strike(play, target, hit)


class GrantTempHp(healing.GrantTempHp):
    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        before = sheet_of(target).life()
        harm.check_alive(play, target)
        _grant(play, target, amount, how)
        harm.settle(play, target, before)


class Heal(AnyHeal):
    """Healing is `magical` unless it says otherwise, which only two options care about."""

    magical: bool = True

    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        sheet, options = sheet_of(target), options_of(play.table)
        harm.check_alive(play, target)
        limited = self.magical and not target.is_foe
        if limited and options.magic_heals_once and amount:
            again = f"Magic has already healed {play.name(target)} since the last rest."
            play.require(not sheet.magic_healed, again)
            sheet.magic_healed = True
        if limited and options.magic_heals_temporary:
            _grant(play, target, amount, how)
            if amount:
                harm.happen(play, target, Event(kind="first_aid"))
        else:
            harm.heal(play, target, amount, how)


class SetExhaustion(OwnMove):
    verb = "set_exhaustion"
    amendable = ("level",)
    level: Exhaustion

    def run(self, play: Play) -> None:
        character = self.character(play)
        harm.check_alive(play, character)
        recovery.set_exhaustion(play, character, self.level)
        if self.level >= FATAL_EXHAUSTION:
            harm.happen(play, character, Event(kind="death"), "exhaustion")


class DeclareDeath(Move):
    verb = "declare_death"
    target: Id

    def run(self, play: Play) -> None:
        character = play.table.character(self.target)
        if sheet_of(character).dead:
            raise Impossible(f"{play.name(character)} is already dead.")
        offers.close_all(character)
        harm.happen(play, character, Event(kind="death"))


class Revive(Move):
    """Back to life with 1 hit point."""

    verb = "revive"
    target: Id

    def run(self, play: Play) -> None:
        character = play.table.character(self.target)
        if not sheet_of(character).dead:
            raise Impossible(f"{play.name(character)} is not dead.")
        harm.revive(character, 1)
        play.tell_of(character, character, " returns to life, with 1 hit point.")


def _grant(play: Play, target: Character, amount: int, how: str) -> None:
    before = sheet_of(target).temp_hp
    offers.record(play.table, target, Event(kind="temporary", amount=amount))
    healing.tell_temporary(play, target, before, how)


ACTIONS = (Damage, Heal, GrantTempHp, SetExhaustion, DeclareDeath, Revive)
