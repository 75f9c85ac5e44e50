"""How Pathfinder and C31 work a sheet's totals out, part by part.

The totals themselves are stored, so that any of them can be typed or corrected (T5). These say
how far each moves when a level, a score or the armor changes, and they explain it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rules.d20.abilities import Ability
from rules.d20.totals import SAVES, Parts
from rules.systems.cinematic.classes import StandardClass
from rules.systems.cinematic.sheet import Sheet
from rules.systems.cinematic.skills import CLASS_BONUS, SKILLS
from rules.systems.cinematic.weapons import Weapon

HUMAN_SPEED = 30
HUMAN_RANKS = 1


class LevelBonuses(NamedTuple):
    """C31."""

    attack: int
    armor: int
    deflection: int
    resistance: int
    natural_armor: int


def bonuses(level: int) -> LevelBonuses:
    return LevelBonuses(
        (level + 3) // 4, (level + 3) // 4, (level + 2) // 4, (level + 1) // 4, level // 4
    )


class Formula(NamedTuple):
    own: Parts
    # C31's share.
    from_level: Parts = ()

    @property
    def value(self) -> int:
        return sum(amount for _, amount in self.own + self.from_level)


class Formulas:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.level = bonuses(sheet.level if sheet.includes_level_bonuses else 0)
        taken = [(sheet.class_called(name), count) for name, count in sheet.class_levels.items()]
        self.classes = [(one, count) for one, count in taken if one]
        self.knows_every_class = len(self.classes) == len(taken)
        self._featured = [(one, n) for one, n in self.classes if isinstance(one, StandardClass)]
        self.worn = [one for one in (sheet.armor, sheet.carried_shield) if one]
        self.class_skills = {skill for one, _ in self.classes for skill in one.skills}
        self.base_attack = sum(one.attack_at(count) for one, count in self.classes)

    def max_hp(self) -> Formula:
        """C4. Of typed levels, only Con's share is known."""
        sheet, con = self.sheet, self.sheet.modifier("con")
        dice = sum(level.die for level in sheet.levels)
        gained = sum(max(1, level.die + con) for level in sheet.levels) + con * sheet.typed_levels
        return Formula(_some(("hit dice", dice), ("Con", gained - dice)))

    def armor_class(self, name: str) -> Formula:
        """Of "ac", "touch" or "flat_footed"."""
        sheet, level = self.sheet, self.level
        limits = [one.max_dex for one in self.worn if one.max_dex is not None]
        dex = min([sheet.modifier("dex"), *limits, *[0] * (name == "flat_footed")])
        own = _some(("Dex", dex), *self._monastic_armor())
        from_level = _some(("deflection", level.deflection))
        if name != "touch":
            own = (*((one.name.lower(), one.bonus) for one in self.worn), *own)
            shield = ("shield", level.armor * sheet.shield)
            natural = ("natural armor", level.natural_armor)
            from_level = _some(("armor", level.armor), shield, *from_level, natural)
        return Formula((("", 10), *own), from_level)

    def save(self, name: str) -> Formula:
        own = [(one.name.lower(), one.save_at(name, count)) for one, count in self.classes]
        graced = any(one.grace_from and count >= one.grace_from for one, count in self._featured)
        grace = ("grace", max(0, self.sheet.modifier("cha")) * graced)
        resistance = _some(("resistance", self.level.resistance))
        return Formula((*own, *_some(self._ability(SAVES[name]), grace)), resistance)

    def speed(self) -> Formula:
        armor = self.sheet.armor
        weight = armor.weight if armor else ""
        faster = 10 * (weight != "heavy" and any(one.fast_movement for one, _ in self._featured))
        faster += sum(count // 3 * 10 for one, count in self._featured if one.monastic) * (
            not armor
        )
        slower = (armor.name.lower(), -10 * (weight != "light")) if armor else ("", 0)
        return Formula((("", HUMAN_SPEED), *_some(("fast movement", faster), slower)))

    def attack(self, weapon: Weapon) -> Formula:
        if weapon.delivery == "magic" and weapon.defense in SAVES:
            casting = (one.casts_with for one, _ in self.classes if one.casts_with)
            best = max(casting, key=self.sheet.modifier, default=None)
            return Formula((self._ability(best),) if best else ())
        aim = _some(self._ability(weapon.aimed_with or "dex"))
        own = (("base attack", self.base_attack), *aim, *self.encumbrance, *self._finesse(weapon))
        return Formula(own, self._enhancement(weapon, "attack"))

    def damage(self, weapon: Weapon) -> Formula:
        """What is added to the dice."""
        strength = ("Str", weapon.from_strength(self.sheet.modifier("str")))
        return Formula(_some(strength), self._enhancement(weapon, "damage"))

    def swings(self, weapon: Weapon) -> int:
        """Another at base attack 6, 11 and 16."""
        if weapon.delivery in ("natural", "magic") or weapon.grip == "off_hand":
            return 1
        return min(4, max(1, (self.base_attack + 4) // 5))

    def skill(self, key: str) -> Formula:
        sheet, skill = self.sheet, SKILLS[key]
        ranks = sheet.ranks.get(key, 0)
        parts = _some(
            ("ranks", ranks),
            ("class skill", CLASS_BONUS if ranks and key in self.class_skills else 0),
            ("other", sheet.skill_bonuses.get(key, 0)),
            *((one.name.lower(), -one.penalty) for one in self.worn if skill.hindered_by_armor),
        )
        return Formula((self._ability(skill.ability), *parts))

    @property
    def ranks_left(self) -> int | None:
        """Skill ranks still to place, if every class is known."""
        if not self.knows_every_class:
            return None
        wit = self.sheet.modifier("int")
        earned = sum((max(1, one.ranks + wit) + HUMAN_RANKS) * n for one, n in self.classes)
        return earned - sum(self.sheet.ranks.values())

    @property
    def encumbrance(self) -> Parts:
        """What is worn takes this off every attack roll."""
        return _some(*((one.name.lower(), -one.attack_penalty) for one in self.worn))

    @property
    def divine(self) -> bool:
        return any(one.divine for one, _ in self.classes)

    @property
    def evasion(self) -> bool:
        return any(one.evasion_from and n >= one.evasion_from for one, n in self._featured)

    def _ability(self, ability: Ability) -> tuple[str, int]:
        return ability.title(), self.sheet.modifier(ability)

    def _enhancement(self, weapon: Weapon, name: str) -> Parts:
        return () if weapon.delivery == "magic" else _some((name, self.level.attack))

    def _finesse(self, weapon: Weapon) -> Parts:
        """Weapon Finesse: a shield's armor check penalty comes off the attack."""
        shield = self.sheet.carried_shield
        if not shield or weapon.grip != "finesse" or weapon.delivery in ("ranged", "magic"):
            return ()
        return _some((f"finesse with {shield.name.lower()}", -shield.penalty))

    def _monastic_armor(self) -> Iterable[tuple[str, int]]:
        for one, count in self._featured:
            if one.monastic and not (self.worn or self.sheet.shield):
                yield "Wis", max(0, self.sheet.modifier("wis"))
                yield one.name.lower(), count // 4


def _some(*parts: tuple[str, int]) -> Parts:
    return tuple(part for part in parts if part[1])
