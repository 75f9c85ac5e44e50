"""A character's numbers as they stand now, each with the named modifiers that make it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.common import effects
from rules.d20.abilities import ABILITIES, Ability, modifier
from rules.models import Character
from rules.modifiers import D20, Total, Vocabulary
from rules.systems.freehold import conditions, tracks
from rules.systems.freehold.sheet import SAVES, SKILLS, sheet_of
from rules.systems.freehold.weapons import Weapon
from rules.table import Table
from rules.wording import listed, spoken

Parts = tuple[tuple[str, int], ...]

ROLLS: dict[str, Ability] = {**SAVES, **{name: name for name in ABILITIES}, **SKILLS}
_NOT_IN_5E = {
    "fortitude",
    "reflex",
    "will",
    "concentration",
    "climb",
    "swim",
    "heal",
    "disable_device",
}
STATS = Vocabulary(
    {stat: words for stat, words in D20.stats.items() if stat not in _NOT_IN_5E}
    | {skill: spoken(skill).capitalize() for skill in SKILLS}
    | {save: f"{ability.title()} saves" for save, ability in SAVES.items()},
    D20.example,
    "attack, damage, ac, saves, checks, speed, a skill or an ability",
)
# The most of a Dex modifier that each armor lets count toward AC.
_DEX_CAP = {"medium": 2}


@dataclass(frozen=True)
class Test(Total):
    """A d20 bonus, with the reasons for advantage and for disadvantage."""

    is_bonus: bool = True
    helps: tuple[str, ...] = ()
    hinders: tuple[str, ...] = ()
    # The condition that makes it fail with no roll.
    fails: str = ""

    @property
    def edge(self) -> int:
        """1 for advantage, −1 for disadvantage. Any of one cancels all of the other."""
        return bool(self.helps) - bool(self.hinders)

    @property
    def reasons(self) -> str:
        sides = (("advantage", self.helps), ("disadvantage", self.hinders))
        told = [f"{side}: {listed(causes)}" for side, causes in sides if causes]
        told += ["they cancel"] * (len(told) == 2)
        return "; ".join(told + [f"fails while {self.fails}"] * bool(self.fails))

    def edged(self, helps: Iterable[str] = (), hinders: Iterable[str] = ()) -> "Test":
        return replace(self, helps=(*self.helps, *helps), hinders=(*self.hinders, *hinders))

    def given(self, edge: str | None) -> "Test":
        """With the "advantage" or "disadvantage" that the table says it has."""
        cause = ["the situation"]
        return self.edged(cause * (edge == "advantage"), cause * (edge == "disadvantage"))

    def plus(self, source: str, amount: int) -> "Test":
        return replace(self, passing=(*self.passing, (source, amount))) if amount else self


class Totals:
    def __init__(self, table: Table, character: Character) -> None:
        self.sheet = sheet = sheet_of(character)
        self.wounds = table.wounds_of(character)
        self.lost = tracks.losses(self.wounds)
        named: dict[str, dict[str, int]] = {state: {} for state in conditions.states(character)}
        for effect in effects.in_force(table, character):
            named[effect.key] = effect.modifiers or named.get(effect.key, {})
        self.effects = {name: modifiers for name, modifiers in named.items() if modifiers}
        changes = Counter(self.lost)
        for modifiers in self.effects.values():
            changes.update(modifiers)
        self.scores = tracks.scores(sheet, changes)
        self._traits = [
            (trait, name)
            for name in named
            if name in conditions.CONDITIONS
            for trait in conditions.CONDITIONS[name].traits
        ]
        tiring = [(conditions.POOR_SAVES_FROM, "poor_saves"), *conditions.EXHAUSTION.items()]
        self._traits += [(trait, "exhaustion") for at, trait in tiring if sheet.exhaustion >= at]

    def causes(self, *traits: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(cause for trait, cause in self._traits if trait in traits))

    def modifier(self, ability: Ability) -> int:
        return modifier(self.scores[ability])

    def ac(self, delivery: str = "") -> Total:
        sheet = self.sheet
        was, now = (self._dex_in_armor(one.modifier("dex")) for one in (sheet, self))
        standing = (("", 10), ("Dex", was)) if sheet.ac is None else (("", sheet.ac),)
        stats = ["ac", "ac_ranged" if delivery == "ranged" else "ac_melee" * bool(delivery)]
        return Total("AC", standing, self._parts(stats)).plus(self._changed("dex"), now - was)

    def speed(self) -> Total:
        total = Total("Speed", (("", self.sheet.speed),), self._parts(["speed"]))
        total = total.plus("wounds", self.lost["speed"])
        total = total.plus("no slower than standing still", -min(0, total.value))
        if causes := self.causes("immobile"):
            return total.plus(causes[0], -total.value)
        if causes := self.causes("half_speed"):
            return total.plus(causes[0], total.value // 2 - total.value)
        return total

    def roll(self, name: str) -> Test:
        """The bonus of a save ("con_save"), an ability check, a skill or "initiative"."""
        if name == "initiative":
            check, typed = self._check("Initiative", "dex", name), self.sheet.initiative
            return check if typed is None else replace(check, standing=(("bonus", typed),))
        ability = ROLLS[name]
        if name not in SAVES:
            label = spoken(name).capitalize() + " check" * (name not in SKILLS)
            return self._check(label, ability, name)
        passing = self._parts([name, "saves", "d20"], ability)
        save = Test(f"{ability.title()} save", self._trained(ability, name), passing)
        fails = self.causes("fails_str_dex") if ability in ("str", "dex") else ()
        return replace(save, fails=fails[0] if fails else "").edged(
            self.causes(f"good_{ability}_saves"), self.causes("poor_saves", f"poor_{ability}_saves")
        )

    def death_save(self) -> Test:
        passing = self._parts(["saves", "d20"])
        return Test("Death save", (), passing, hinders=self.causes("poor_saves"))

    def attack(self, weapon: Weapon) -> Test:
        stats = ["attack", "melee" if weapon.is_close else weapon.delivery, "d20"]
        test = Test("Attack", self._aim(weapon), self._parts(stats, self.sheet.ability_for(weapon)))
        return test.plus("minions", self.sheet.minion_attack).edged(
            self.causes("good_attacks"), self.causes("poor_attacks")
        )

    def save_dc(self, weapon: Weapon) -> Total:
        return Total(
            "DC", (("", 8), *self._aim(weapon)), self._parts([], self.sheet.ability_for(weapon))
        )

    def damage(self, weapon: Weapon) -> Total:
        """A spell's damage holds no ability modifier, so a lower score leaves it alone."""
        passing = (
            ()
            if weapon.delivery == "magic"
            else self._parts(["damage"], self.sheet.ability_for(weapon))
        )
        return Total("Damage", (), passing, True).plus("minions", self.sheet.minion_damage)

    def can_wield(self, weapon: Weapon) -> bool:
        return not (weapon.two_handed and tracks.steps_on(self.wounds, "limbs"))

    def _aim(self, weapon: Weapon) -> Parts:
        if weapon.bonus is not None:
            return (("bonus", weapon.bonus),)
        sheet, ability = self.sheet, self.sheet.ability_for(weapon)
        return (ability.title(), sheet.modifier(ability)), ("proficiency", sheet.proficiency)

    def _check(self, label: str, ability: Ability, name: str) -> Test:
        stats = ["checks", f"{ability}_checks", "d20", "" if name == ability else name]
        passing = self._parts(stats, ability)
        return Test(label, self._trained(ability, name), passing).edged(
            hinders=self.causes("poor_checks")
        )

    def _trained(self, ability: Ability, name: str) -> Parts:
        sheet = self.sheet
        parts = ((ability.title(), sheet.modifier(ability)),)
        if name in sheet.expertise:
            return (*parts, ("expertise", 2 * sheet.proficiency))
        return (*parts, ("proficiency", sheet.proficiency)) if name in sheet.proficient else parts

    def _parts(self, stats: list[str], ability: Ability | None = None) -> Parts:
        parts = [
            (name, sum(modifiers.get(stat, 0) for stat in stats))
            for name, modifiers in self.effects.items()
        ]
        if ability:
            shift = self.modifier(ability) - self.sheet.modifier(ability)
            parts.append((self._changed(ability), shift))
        return tuple(part for part in parts if part[1])

    def _changed(self, ability: Ability) -> str:
        return f"{'wounded ' * bool(self.lost[ability])}{ability.title()} {self.scores[ability]}"

    def _dex_in_armor(self, dex: int) -> int:
        armor = self.sheet.armor
        return 0 if armor == "heavy" else min(dex, _DEX_CAP.get(armor, dex))
