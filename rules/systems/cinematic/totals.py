"""What wounds and levels do to a character's numbers (C16, C17, C31)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from rules.d20 import totals
from rules.d20.abilities import ABILITIES
from rules.d20.conditions import CONDITIONS
from rules.models import Character
from rules.modifiers import D20, Total
from rules.systems.cinematic import wounds
from rules.systems.cinematic.formulas import Formulas, bonuses
from rules.systems.cinematic.sheet import Sheet
from rules.systems.cinematic.skills import SKILLS
from rules.systems.cinematic.weapons import Weapon
from rules.table import Table
from rules.wording import count, spoken

ROLLS = (*totals.SAVES, *ABILITIES, "cmb", *SKILLS)
# An effect can reach any skill.
STATS = replace(
    D20,
    stats={**D20.stats, **{key: skill.name for key, skill in SKILLS.items()}},
    example="attack +1, armor +4",
    suggestions="attack, damage, ac, armor, dodge, saves, checks, speed, a skill or an ability",
)


class Totals(totals.Totals):
    sheet: Sheet

    def __init__(self, table: Table, character: Character) -> None:
        super().__init__(table, character, _from_wounds(table, character))
        if self.sheet.mortal and "helpless" not in self.traits:
            helpless = CONDITIONS["helpless"]
            self.sources.append(("mortally wounded", helpless.modifiers))
            self.traits |= dict.fromkeys(helpless.traits, "mortally wounded")
        self.sources += _overlaps(self.sheet, self.sources)
        if not character.is_foe:
            self.deflection = bonuses(self.sheet.level).deflection

    @property
    def evades(self) -> bool:
        """C10. The helpless cannot."""
        return self.sheet.evasion and "helpless" not in self.traits

    @cached_property
    def formulas(self) -> Formulas:
        return Formulas(self.sheet)

    def roll(self, name: str) -> Total:
        if name == "cmb":
            standing = (*self._maneuvering(), *self.formulas.encumbrance)
            return Total("CMB", standing, self.attack(0, "melee").passing, True)
        return self.skill(name) if name in SKILLS and name != "heal" else super().roll(name)

    def skill(self, key: str) -> Total:
        skill = SKILLS[key]
        passing = self._on_checks(skill.ability, (key,))
        return Total(f"{skill.name} check", self.formulas.skill(key).own, passing, True)

    def heal_check(self) -> Total:
        return self.skill("heal") if self.sheet.heal_skill is None else super().heal_check()

    def swing(self, weapon: Weapon, bonus: int) -> Total:
        return self.attack(bonus, weapon.delivery, weapon.aimed_with)

    def damage(self, weapon: Weapon) -> Total:
        """What wounds and effects add to it. A change of Str counts as the weapon's grip says."""
        if weapon.delivery == "magic":
            return Total("Damage", (), (), True)
        total = Total("Damage", (), self._parts(("damage",)), True)
        strength = self.sheet.modifier("str")
        for source, step in self._parts((), "str"):
            gain = weapon.from_strength(strength + step) - weapon.from_strength(strength)
            total, strength = total.plus(source, gain), strength + step
        return total

    def maneuver_defense(self) -> Total:
        """It has all that touch AC has."""
        touch = self.defense("touch")
        standing = (("touch AC", touch.value - touch.shift), *self._maneuvering())
        return Total("CMD", standing, (*touch.passing, *self._parts((), "str")))

    def _maneuvering(self) -> totals.Parts:
        return ("base attack", self.formulas.base_attack), ("Str", self.sheet.modifier("str"))


def _from_wounds(table: Table, character: Character) -> Iterator[totals.Source]:
    if penalty := wounds.d20_penalty(table, character):
        yield count(-penalty, "fresh wound"), {"d20": penalty}
    for wound in wounds.felt(table, character):
        if wound.festered(table.clock):
            yield f"festered {spoken(wound.location)}", wound.modifiers


def _overlaps(sheet: Sheet, sources: list[totals.Source]) -> list[totals.Source]:
    """Of the bonuses to AC of one type only the best counts: these take the others back.

    Dodge bonuses and penalties add up, and C31's bonuses stack with any spell.
    """
    worn = {"armor": sheet.armor, "shield": sheet.carried_shield}
    taken_back: list[totals.Source] = []
    for kind in ("armor", "shield", "natural_armor", "deflection"):
        rivals = [(name, gives[kind]) for name, gives in sources if gives.get(kind, 0) > 0]
        if piece := worn.get(kind):
            rivals.append((piece.name.lower(), piece.bonus))
        rivals.sort(key=lambda rival: -rival[1])
        taken_back += [
            (f"{name} overlapped by {rivals[0][0]}", {kind: -bonus}) for name, bonus in rivals[1:]
        ]
    return taken_back
