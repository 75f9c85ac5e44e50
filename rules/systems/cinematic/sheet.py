"""A Cinematic character's sheet. AC, saves and attacks are totals, level bonuses included."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rules import notation, sheet
from rules.d20.abilities import Ability, Scores, modifier
from rules.fields import CLEARABLE, WHOLE, Bonus, Line, Name, Positive, Quantity, Signed, Typed
from rules.models import Character
from rules.systems.cinematic.weapons import PHYSICAL, DamageType, Weapon

MAX_LEVEL = 40
DEFAULT_HP = 10
# A stored sheet is validated on every load, so no rule may push a number past its field's limit.
MAX_BONUS = 999
MAX_TEMP_HP = notation.MAX_NUMBER
LOWEST_HP = -notation.MAX_NUMBER * 100


class Saves(Typed):
    fortitude: Bonus = 0
    reflex: Bonus = 0
    will: Bonus = 0


class MortalWound(Typed):
    """C27. Until someone chooses between death and bed, the screens keep asking."""

    nights_left: int
    in_bed: bool = False


class FightNotes(Typed):
    """What lasts for one combat."""

    came_wounded: bool = False
    staggered: bool = False
    hero_point_round: int = 0


def _as_resistances(value: object) -> object:
    if not isinstance(value, str):
        return value
    clauses = [clause.split() for clause in re.split(r"[,;]", value[:200]) if clause.strip()]
    if any(len(clause) != 2 for clause in clauses):
        raise ValueError("Write resistances like this: fire 10, cold 5")
    return dict(clauses)


def _not_physical(resistances: dict[DamageType, int]) -> dict[DamageType, int]:
    if resistances.keys() & set(PHYSICAL):
        raise ValueError("Resistance is to an element. Against weapons, give DR and a material.")
    return resistances


Resistances = Annotated[
    dict[DamageType, Quantity], BeforeValidator(_as_resistances), AfterValidator(_not_physical)
]


class Sheet(sheet.Sheet):
    kept_by_the_rules = frozenset({"stable", "mortal", "dead", "may_scar", "behind", "fight"})

    version: Literal[1] = 1
    class_name: Name = "Fighter"
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL), WHOLE] = 1
    abilities: Scores
    max_hp: Positive = DEFAULT_HP
    hp: Signed = DEFAULT_HP
    temp_hp: Quantity = 0
    nonlethal: Quantity = 0
    ac: Bonus = 10
    # C31 adds the armor bonus to a shield as well.
    shield: bool = False
    # Left empty, these four follow from AC, level, Dex and Wis.
    touch_ac: Annotated[Bonus | None, CLEARABLE] = None
    flat_footed_ac: Annotated[Bonus | None, CLEARABLE] = None
    initiative: Annotated[Bonus | None, CLEARABLE] = None
    heal_skill: Annotated[Bonus | None, CLEARABLE] = None
    saves: Saves = Field(default_factory=Saves)
    speed: Quantity = 30
    evasion: bool = False
    dr: Quantity = 0
    dr_bypass: Line = ""
    resistances: Resistances = Field(default_factory=dict)
    weapons: Annotated[list[Weapon], Field(max_length=30, default_factory=list)]

    stable: bool = False
    mortal: MortalWound | None = None
    dead: bool = False
    may_scar: bool = False
    # A replacement, one level behind the party until its next (C28).
    behind: bool = False
    fight: FightNotes = Field(default_factory=FightNotes)

    @model_validator(mode="after")
    def _starts_unhurt(self) -> Self:
        if "hp" not in self.model_fields_set:
            self.hp = self.max_hp
        return self

    @property
    def calling(self) -> str:
        return self.class_name

    @property
    def subtitle(self) -> str:
        return f"{self.class_name} {self.level}"

    @property
    def health(self) -> tuple[int, int]:
        return self.hp, self.max_hp

    def modifier(self, ability: Ability) -> int:
        return modifier(self.abilities[ability])

    def lose(self, amount: int) -> None:
        """Any loss of hit points sets one who was stable dying again."""
        self.hp = max(LOWEST_HP, self.hp - amount)
        self.stable &= amount == 0

    def weapon(self, name: str) -> Weapon | None:
        return next((w for w in self.weapons if w.name.casefold() == name.casefold()), None)

    def full_attack(self, weapon: Weapon) -> list[Weapon]:
        """A beast's full attack takes in all its natural weapons, this one first."""
        if weapon.delivery != "natural":
            return [weapon]
        others = (one for one in self.weapons if one.name != weapon.name)
        return [weapon, *(one for one in others if one.delivery == "natural")]


def sheet_of(character: Character) -> Sheet:
    own: Sheet = character.sheet
    return own
