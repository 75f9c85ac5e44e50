"""A character's numbers as they stand now, each with the named modifiers that make it."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.common import effects
from rules.d20.abilities import ABILITIES, Ability
from rules.d20.sheet import D20Sheet
from rules.models import Character
from rules.modifiers import Total
from rules.table import Table

Parts = tuple[tuple[str, int], ...]
Source = tuple[str, Mapping[str, int]]

# The modifier of a Dex score of 0.
HELPLESS_DEX = -5
SAVES: dict[str, Ability] = {"fortitude": "con", "reflex": "dex", "will": "wis"}
_AIMED_WITH: dict[str, tuple[str, Ability]] = {
    "melee": ("melee", "str"),
    "natural": ("melee", "str"),
    "ranged": ("ranged", "dex"),
}


class Totals:
    # What the system's own rules add to touch AC.
    deflection = 0

    def __init__(self, table: Table, character: Character, own: Iterable[Source] = ()) -> None:
        """`own` are the modifiers of the system's own rules, such as its wounds."""
        self.sheet: D20Sheet[Any] = character.sheet
        self.sources = list(own)
        self.traits: dict[str, str] = {}
        self._add_effects(table, character)

    def defense(self, name: str, delivery: str = "") -> Total:
        """An AC, or a save + 10. A modifier to every d20 reaches no defense."""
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
        stats = self._armor_stats(name, delivery)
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

    def attack(self, bonus: int, delivery: str, aimed_with: Ability | None = None) -> Total:
        stat, ability = _AIMED_WITH.get(delivery, ("", None))
        passing = self._parts(("attack", stat, "d20"), aimed_with or ability)
        return Total("Attack", (("bonus", bonus),), passing, True)

    def speed(self) -> Total:
        total = Total("Speed", (("", self.sheet.speed),), self._parts(("speed",)))
        total = total.plus("no slower than standing still", -min(0, total.value))
        if cause := self.traits.get("immobile"):
            return total.plus(cause, -total.value)
        if cause := self.traits.get("half_speed"):
            return total.plus(cause, total.value // 10 * 5 - total.value)
        return total

    def _armor_stats(self, name: str, delivery: str) -> tuple[str, ...]:
        """A touch passes through armor, and one who has no Dex bonus cannot dodge."""
        stats = ["ac", "deflection"]
        if delivery in _AIMED_WITH:
            stats.append(f"ac_{_AIMED_WITH[delivery][0]}")
        if name != "touch":
            stats += ["armor", "shield", "natural_armor"]
        if name != "flat_footed" and not self.traits.keys() & {"helpless", "no_dex"}:
            stats.append("dodge")
        return tuple(stats)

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
        return Total(label, (standing,), self._on_checks(ability, stats), True)

    def _on_checks(self, ability: Ability, stats: tuple[str, ...]) -> Parts:
        return self._parts((*stats, "checks", f"{ability}_checks", "d20"), ability)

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
        system = table.system
        named: dict[str, Mapping[str, int]] = {
            state: {} for state in system.all_states(table, character)
        }
        for effect in effects.in_force(table, character):
            named[effect.key] = effect.modifiers or named.get(effect.key, {})
        standard = {key: system.conditions[key] for key in named if key in system.conditions}
        by_gravity = sorted(standard, key=lambda key: standard[key].gravity)
        for key in {standard[key].family or key: key for key in by_gravity}.values():
            self.sources.append((key, standard[key].modifiers))
            self.traits |= dict.fromkeys(standard[key].traits, key)
        self.sources += [(key, modifiers) for key, modifiers in named.items() if modifiers]


def _or(typed: int | None, derived: int) -> int:
    return derived if typed is None else typed
