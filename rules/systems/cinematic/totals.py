"""A character's numbers as they stand now, each with the named modifiers that make it."""

from collections.abc import Mapping

from rules.common import effects
from rules.d20.abilities import ABILITIES, Ability
from rules.models import Character
from rules.modifiers import Total
from rules.systems.cinematic import conditions, levels, wounds
from rules.systems.cinematic.sheet import sheet_of
from rules.table import Table
from rules.wording import count, spoken

Parts = tuple[tuple[str, int], ...]

# The modifier of a Dex score of 0.
HELPLESS_DEX = -5
SAVES: dict[str, Ability] = {"fortitude": "con", "reflex": "dex", "will": "wis"}
_AIMED_WITH: dict[str, tuple[str, Ability]] = {
    "melee": ("melee", "str"),
    "natural": ("melee", "str"),
    "ranged": ("ranged", "dex"),
}


class Totals:
    def __init__(self, table: Table, character: Character) -> None:
        self.sheet = sheet_of(character)
        self.deflection = 0 if character.is_foe else levels.bonuses(self.sheet.level).deflection
        self.sources: list[tuple[str, Mapping[str, int]]] = []
        self.traits: dict[str, str] = {}
        if penalty := wounds.d20_penalty(table, character):
            self.sources.append((count(-penalty, "fresh wound"), {"d20": penalty}))
        for wound in wounds.felt(table, character):
            if wound.festered(table.clock):
                self.sources.append((f"festered {spoken(wound.location)}", wound.modifiers))
        self._add_effects(table, character)

    def defense(self, name: str, delivery: str = "") -> Total:
        """C9: a save + 10. Fresh wounds lower rolls only, so no defense (C17)."""
        if name in SAVES:
            save = self._save(name, (name, "saves"))
            return Total(name.title(), (("", 10), *save.standing), save.passing)
        ac, dex = self.sheet.ac, self.sheet.modifier("dex")
        flat_footed = _or(self.sheet.flat_footed_ac, ac - max(0, dex))
        label, standing_ac = {
            "ac": ("AC", ac),
            "touch": ("touch AC", _or(self.sheet.touch_ac, min(ac, 10 + dex + self.deflection))),
            "flat_footed": ("flat-footed AC", flat_footed),
        }[name]
        stats = ("ac", f"ac_{_AIMED_WITH[delivery][0]}") if delivery in _AIMED_WITH else ("ac",)
        dex_bonus = 0 if name == "flat_footed" else max(0, ac - flat_footed)
        total = Total(label, (("", standing_ac),), self._parts(stats))
        if cause := self.traits.get("helpless"):
            return total.plus(cause, HELPLESS_DEX - dex_bonus - min(0, dex))
        if cause := self.traits.get("no_dex"):
            total = total.plus(f"no Dex bonus ({cause})", -dex_bonus)
        if cause or name == "flat_footed":
            # A Dex bonus is lost, but a Dex penalty stays.
            dex_now = dex + sum(amount for _, amount in self._parts((), "dex"))
            return total.plus("Dex", min(0, dex_now) - min(0, dex))
        return Total(label, total.standing, self._parts(stats, "dex"))

    @property
    def evades(self) -> bool:
        """C10. The helpless cannot."""
        return self.sheet.evasion and "helpless" not in self.traits

    def roll(self, name: str) -> Total:
        """The bonus of a save, an ability check, "heal" or "initiative"."""
        if name in SAVES:
            return self.save(name)
        if name in ABILITIES:
            return self.ability_check(name)
        return self.heal_check() if name == "heal" else self.initiative()

    def save(self, name: str) -> Total:
        return self._save(name, (name, "saves", "d20"))

    def ability_check(self, ability: Ability) -> Total:
        return self._check(f"{ability.title()} check", ability, None, ())

    def heal_check(self) -> Total:
        return self._check("Heal check", "wis", self.sheet.heal_skill, ("heal",))

    def initiative(self) -> Total:
        return self._check("Initiative", "dex", self.sheet.initiative, ("initiative",))

    def attack(self, bonus: int, delivery: str) -> Total:
        stat, ability = _AIMED_WITH.get(delivery, ("", None))
        passing = self._parts(("attack", stat, "d20"), ability)
        return Total("Attack", (("bonus", bonus),), passing, True)

    def damage(self, delivery: str) -> Total:
        if delivery == "magic":
            return Total("Damage", (), (), True)
        passing = self._parts(("damage",), None if delivery == "ranged" else "str")
        return Total("Damage", (), passing, True)

    def speed(self) -> Total:
        total = Total("Speed", (("", self.sheet.speed),), self._parts(("speed",)))
        total = total.plus("no slower than standing still", -min(0, total.value))
        if cause := self.traits.get("immobile"):
            return total.plus(cause, -total.value)
        if cause := self.traits.get("half_speed"):
            return total.plus(cause, total.value // 10 * 5 - total.value)
        return total

    def _save(self, name: str, stats: tuple[str, ...]) -> Total:
        label, standing = f"{name.title()} save", (("save", getattr(self.sheet.saves, name)),)
        if name == "reflex" and (cause := self.traits.get("helpless")):
            total = Total(label, standing, self._parts(stats), True)
            return total.plus(cause, HELPLESS_DEX - self.sheet.modifier("dex"))
        return Total(label, standing, self._parts(stats, SAVES[name]), True)

    def _check(
        self, label: str, ability: Ability, typed: int | None, stats: tuple[str, ...]
    ) -> Total:
        standing = (
            (ability.title(), self.sheet.modifier(ability)) if typed is None else ("bonus", typed)
        )
        passing = self._parts((*stats, "checks", f"{ability}_checks", "d20"), ability)
        return Total(label, (standing,), passing, True)

    def _parts(self, stats: tuple[str, ...], ability: Ability | None = None) -> Parts:
        if ability and self.sheet.abilities[ability] is None:
            ability = None
        parts = []
        for source, modifiers in self.sources:
            amount = sum(modifiers.get(stat, 0) for stat in stats)
            # Every two points of a passing change to a score move its rolls by one.
            amount += int(modifiers.get(ability or "", 0) / 2)
            if amount:
                parts.append((source, amount))
        return tuple(parts)

    def _add_effects(self, table: Table, character: Character) -> None:
        """Effects of one name count once, and so does a family of conditions, at its gravest."""
        named: dict[str, Mapping[str, int]] = {state: {} for state in conditions.states(character)}
        for effect in effects.in_force(table, character):
            named[effect.key] = effect.modifiers or named.get(effect.key, {})
        standard = {
            key: conditions.CONDITIONS[key] for key in named if key in conditions.CONDITIONS
        }
        by_gravity = sorted(standard, key=lambda key: standard[key].gravity)
        for key in {standard[key].family or key: key for key in by_gravity}.values():
            self.sources.append((key, standard[key].modifiers))
            self.traits |= dict.fromkeys(standard[key].traits, key)
        self.sources += [(key, modifiers) for key, modifiers in named.items() if modifiers]


def _or(typed: int | None, derived: int) -> int:
    return derived if typed is None else typed
