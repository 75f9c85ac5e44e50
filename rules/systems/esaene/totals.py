"""Scores as fatigue leaves them, and what they do to a weapon (E6, E7, E11)."""

from rules.d20 import totals
from rules.d20.abilities import Ability
from rules.modifiers import Total
from rules.systems.esaene.sheet import Sheet
from rules.systems.esaene.weapons import Weapon


class Totals(totals.Totals):
    sheet: Sheet

    def score(self, ability: Ability) -> int:
        if self.sheet.abilities[ability] is None:
            return self.sheet.score(ability)
        passing = sum(modifiers.get(ability, 0) for _, modifiers in self.sources)
        return max(0, self.sheet.score(ability) + passing)

    def swing(self, weapon: Weapon, bonus: int) -> Total:
        weak = weapon.weak_draw(self.score("str"))
        return self.attack(bonus, weapon.delivery).plus("too weak for the bow", weak)

    def base_damage(self, weapon: Weapon) -> Total:
        """Strength is in the attack roll, and is not added again (E4)."""
        base = (("", weapon.base_damage(self.sheet.size)),)
        return Total("Base damage", base, self._parts(("damage",)))

    def concentration(self) -> Total:
        typed = self.sheet.concentration
        return self._check("Concentration check", "con", typed, ("concentration",))
