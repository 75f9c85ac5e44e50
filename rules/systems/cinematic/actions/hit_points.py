"""Damage, healing and temporary hit points."""

from rules import visibility
from rules.actions.base import Move
from rules.d20 import damage
from rules.fields import Amount, Ids
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Part, Play, names
from rules.story import Span, working
from rules.systems.cinematic import falling, hits
from rules.systems.cinematic.locations import Place
from rules.systems.cinematic.sheet import MAX_TEMP_HP, sheet_of
from rules.wording import count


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


class Heal(Move):
    verb = "heal"
    amendable = ("amount", "targets")
    targets: Ids
    amount: Amount

    def authorize(self, may: Permissions) -> None:
        may.tend(*self.targets)

    def run(self, play: Play) -> None:
        targets = play.table.each(self.targets)
        amount, how = play.amount("healing", self.amount)
        for target in targets:
            hits.heal(play, target, amount, how)

    def outline(self, play: Play) -> list[Part]:
        return ["Healing for ", *names(play.table.each(self.targets)), ". "]


class GrantTempHp(Move):
    """Temporary hit points do not add up: the larger amount stays."""

    verb = "grant_temp_hp"
    amendable = ("amount", "targets")
    targets: Ids
    amount: Amount

    def authorize(self, may: Permissions) -> None:
        may.tend(*self.targets)

    def run(self, play: Play) -> None:
        targets = play.table.each(self.targets)
        amount, how = play.amount("temporary hit points", self.amount)
        for target in targets:
            falling.check_can_be_healed(play, target)
            sheet = sheet_of(target)
            kept = "the larger amount stays" if sheet.temp_hp else ""
            sheet.temp_hp = max(sheet.temp_hp, min(amount, MAX_TEMP_HP))
            near = visibility.onlookers(target)
            told = f" has {count(sheet.temp_hp, 'temporary hit point')}"
            seen = Span(told, near, " is granted temporary hit points")
            play.tell(target, seen, working(how, kept, to=near), ".")


ACTIONS = (Damage, Heal, GrantTempHp)
