"""A Freehold character's sheet. Scores, speed and the maximum are from before wounds."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rules import named, sheet
from rules.d20.abilities import Ability, Scores, modifier
from rules.fields import CLEARABLE, KEY, WHOLE, Bonus, Key, Line, Name, Positive, Quantity, Typed
from rules.ids import RecordId
from rules.models import Character
from rules.systems.freehold import armory
from rules.systems.freehold.life import Event, Life
from rules.systems.freehold.weapons import DamageType, Weapon
from rules.wording import listed, spoken

SKILLS: dict[str, Ability] = {
    "acrobatics": "dex",
    "animal_handling": "wis",
    "arcana": "int",
    "athletics": "str",
    "deception": "cha",
    "history": "int",
    "insight": "wis",
    "intimidation": "cha",
    "investigation": "int",
    "medicine": "wis",
    "nature": "int",
    "perception": "wis",
    "performance": "cha",
    "persuasion": "cha",
    "religion": "int",
    "sleight_of_hand": "dex",
    "stealth": "dex",
    "survival": "wis",
}
SAVES: dict[str, Ability] = {
    "str_save": "str",
    "dex_save": "dex",
    "con_save": "con",
    "int_save": "int",
    "wis_save": "wis",
    "cha_save": "cha",
}
HIT_DICE = {"barbarian": 12, "fighter": 10, "paladin": 10, "ranger": 10, "sorcerer": 6, "wizard": 6}
HALVING_EXHAUSTION = 4
FATAL_EXHAUSTION = 6


def proficiency_at(level: int) -> int:
    return 2 + (level - 1) // 4


def _as_list(value: object) -> object:
    """Reads "fire, cold", and drops the blank with which a form sends an empty list."""
    items = re.split(r"[,;]", value[:500]) if isinstance(value, str) else value
    return [item for item in items if str(item).strip()] if isinstance(items, list) else items


def _trainable(names: list[str]) -> list[str]:
    for name in names:
        if name not in SKILLS | SAVES:
            raise ValueError(f"“{spoken(name)}” is no skill or save. Try survival or con_save.")
    return sorted(set(names))


def _a_hit_die(sides: int) -> int:
    if sides not in (4, 6, 8, 10, 12, 20):
        raise ValueError("A hit die has 4, 6, 8, 10, 12 or 20 sides.")
    return sides


Training = Annotated[list[Key], BeforeValidator(_as_list), AfterValidator(_trainable)]
DamageTypes = Annotated[list[DamageType], Field(max_length=20), BeforeValidator(_as_list)]
Exhaustion = Annotated[int, Field(ge=0, le=FATAL_EXHAUSTION), WHOLE]
Headcount = Annotated[int, Field(ge=1, le=500), WHOLE]
HitDie = Annotated[int, WHOLE, AfterValidator(_a_hit_die)]


class FightNotes(Typed):
    """What lasts for one combat. `events`, applied to `start`, give the sheet's own life."""

    combat: RecordId | None = None
    start: Life | None = None
    events: list[Event] = Field(default_factory=list)
    wounds: int = 0
    glory_spent: int = 0
    death_save_due: bool = False


class Rested(Typed):
    """The rest that ended `at` this moment, when hit dice can still be spent."""

    at: int
    spendable: int
    # Dice that a long rest had no spent ones to return for. They refund those spent now (F3).
    spare: int = 0


class Sheet(sheet.Sheet, Life):
    kept_by_the_rules = frozenset(
        {"successes", "failures", "stable", "dead", "retired", "lethal", "lost_hp", "fight"}
        | {"heir", "legacy", "wakes_at", "rested", "slept_at", "magic_healed", "hit_dice_spent"}
    )

    version: Literal[1] = 1
    class_name: Name = "Fighter"
    level: Annotated[int, Field(ge=1, le=30), WHOLE] = 1
    abilities: Scores
    max_hp: Positive = 10
    speed: Quantity = 30
    armor: Annotated[Literal["none", "light", "medium", "heavy"], KEY] = "none"
    # Left empty, these three follow from Dex and the class.
    ac: Annotated[Bonus | None, CLEARABLE] = None
    initiative: Annotated[Bonus | None, CLEARABLE] = None
    hit_die: Annotated[HitDie | None, CLEARABLE] = None
    proficient: Training = Field(default_factory=list)
    expertise: Training = Field(default_factory=list)
    favored_terrain: Line = ""
    resistant: DamageTypes = Field(default_factory=list)
    immune: DamageTypes = Field(default_factory=list)
    vulnerable: DamageTypes = Field(default_factory=list)
    weapons: Annotated[list[Weapon], Field(max_length=30, default_factory=list)]
    exhaustion: Exhaustion = 0
    minions: Headcount = 1
    minion_attack: Bonus = 0
    minion_damage: Bonus = 0

    hit_dice_spent: Quantity = 0
    # What wounds take off the maximum, kept here because shared code reads it without the table.
    lost_hp: Quantity = 0
    lethal: bool = False
    retired: bool = False
    heir: bool = False
    # The Glory spent in a last combat, which an heir gets back (F12).
    legacy: Quantity = 0
    magic_healed: bool = False
    wakes_at: int | None = None
    slept_at: int | None = None
    rested: Rested | None = None
    fight: FightNotes = Field(default_factory=FightNotes)

    @model_validator(mode="after")
    def _starts_unhurt(self) -> Self:
        if "hp" not in self.model_fields_set:
            self.hp = self.maximum
        return self

    @property
    def calling(self) -> str:
        return self.class_name

    @property
    def subtitle(self) -> str:
        return f"{self.class_name} {self.level}"

    @property
    def health(self) -> tuple[int, int]:
        return self.hp, self.maximum

    @property
    def maximum(self) -> int:
        return self.maximum_less(self.lost_hp)

    @property
    def proficiency(self) -> int:
        return proficiency_at(self.level)

    @property
    def hit_die_sides(self) -> int:
        return self.hit_die or HIT_DICE.get(self.class_name.lower(), 8)

    @property
    def hit_dice(self) -> int:
        return max(0, self.level - self.hit_dice_spent)

    @property
    def is_ranger(self) -> bool:
        return "ranger" in self.class_name.lower()

    @property
    def gone(self) -> bool:
        return self.dead or self.retired

    @property
    def qualities(self) -> list[str]:
        kinds = {"resists": self.resistant, "immune to": self.immune, "weak to": self.vulnerable}
        return [f"{words} {listed(types)}" for words, types in kinds.items() if types]

    def maximum_less(self, lost: int) -> int:
        return max(1, (self.max_hp - lost) // (2 if self.exhaustion >= HALVING_EXHAUSTION else 1))

    def modifier(self, ability: Ability) -> int:
        return modifier(self.abilities[ability])

    def weapon(self, name: str) -> Weapon | None:
        return named.find(self.weapons, name)

    def ability_for(self, weapon: Weapon) -> Ability:
        if weapon.ability:
            return weapon.ability
        if weapon.delivery == "magic":
            casting: tuple[Ability, ...] = ("int", "wis", "cha")
            return max(casting, key=self.modifier)
        if armory.has_finesse(weapon.name):
            return "dex" if self.modifier("dex") > self.modifier("str") else "str"
        return "str" if weapon.is_close else "dex"

    def attack_bonus(self, weapon: Weapon) -> int:
        usual = self.proficiency + self.modifier(self.ability_for(weapon))
        return usual if weapon.bonus is None else weapon.bonus

    def shift_timers(self, seconds: int) -> None:
        if self.wakes_at is not None:
            self.wakes_at += seconds
        if self.slept_at is not None:
            self.slept_at += seconds
        if self.rested:
            self.rested.at += seconds


def sheet_of(character: Character) -> Sheet:
    own: Sheet = character.sheet
    return own
