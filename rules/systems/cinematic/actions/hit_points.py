"""Damage, healing and temporary hit points."""

from rules.actions.health import AnyHeal
from rules.d20 import damage, healing
from rules.models import Character
from rules.play import Play
from rules.story import Span
from rules.systems.cinematic import falling, hits
from rules.systems.cinematic.locations import Place
from rules.systems.cinematic.sheet import MAX_TEMP_HP, sheet_of


class Damage(damage.Damage):
    amendable = ("amount", "critical", "nonlethal", "location", "damage_type", "targets", "halved")
    location: Place | None = None

    def strike(self, play: Play, target: Character, amount: int, how: Span) -> None:
        hit = hits.Hit(
            amount,
            how=how,
            critical=self.critical,
            nonlethal=self.nonlethal,
            damage_type=self.damage_type,
            bypasses=self.bypasses,
            location=self.location,
        )
        hits.strike(play, target, hit)


class Heal(AnyHeal):
    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        hits.heal(play, target, amount, how)


class GrantTempHp(healing.GrantTempHp):
    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        falling.check_can_be_healed(play, target)
        sheet = sheet_of(target)
        before, sheet.temp_hp = sheet.temp_hp, max(sheet.temp_hp, min(amount, MAX_TEMP_HP))
        healing.tell_temporary(play, target, before, how)


ACTIONS = (Damage, Heal, GrantTempHp)
