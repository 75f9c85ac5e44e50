"""Damage and healing."""

from rules.actions.health import AnyDamage, AnyHeal
from rules.fields import Key
from rules.models import Character
from rules.play import Play
from rules.story import Span
from rules.systems.careers import health
from rules.wording import spoken


class Damage(AnyDamage):
    """Those in `halved` take half. The words that describe the blow only reach the log."""

    amendable = ("amount", "targets", "halved")
    location: Key = ""
    damage_type: Key = ""

    def strike(self, play: Play, target: Character, amount: int, how: Span) -> None:
        words = "critical" * self.critical, "nonlethal" * self.nonlethal
        blow = spoken(", ".join(filter(None, (*words, self.damage_type, self.location))))
        health.hurt(play, target, amount, blow, how=how)


class Heal(AnyHeal):
    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        health.heal(play, target, amount, how)


ACTIONS = (Damage, Heal)
