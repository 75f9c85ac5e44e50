"""The numbers that a 3.5 sheet and a Pathfinder sheet both hold."""

from typing import Annotated, Generic, TypeVar

from pydantic import Field

from rules import named
from rules.d20.abilities import Ability, Scores, modifier
from rules.d20.damage import Resistances
from rules.d20.weapons import Weapon
from rules.fields import CLEARABLE, WHOLE, Bonus, Line, Name, Quantity, Typed
from rules.sheet import Sheet

MAX_LEVEL = 40
W = TypeVar("W", bound=Weapon)


class Saves(Typed):
    fortitude: Bonus = 0
    reflex: Bonus = 0
    will: Bonus = 0


class D20Sheet(Sheet, Generic[W]):
    class_name: Name = "Fighter"
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL), WHOLE] = 1
    abilities: Scores
    ac: Bonus = 10
    # Left empty, these four follow from AC, level, Dex and Wis.
    touch_ac: Annotated[Bonus | None, CLEARABLE] = None
    flat_footed_ac: Annotated[Bonus | None, CLEARABLE] = None
    initiative: Annotated[Bonus | None, CLEARABLE] = None
    heal_skill: Annotated[Bonus | None, CLEARABLE] = None
    saves: Saves = Field(default_factory=Saves)
    speed: Quantity = 30
    dr: Quantity = 0
    dr_bypass: Line = ""
    resistances: Resistances = Field(default_factory=dict)
    weapons: Annotated[list[W], Field(max_length=30, default_factory=list)]

    @property
    def calling(self) -> str:
        return self.class_name

    @property
    def subtitle(self) -> str:
        return f"{self.class_name} {self.level}"

    def modifier(self, ability: Ability) -> int:
        return modifier(self.abilities[ability])

    def weapon(self, name: str) -> W | None:
        return named.find(self.weapons, name)
