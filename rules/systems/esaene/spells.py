"""Saved spells, and the lists that they belong to (E15, E23, E25)."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.d20.abilities import Ability
from rules.d20.damage import DamageType
from rules.fields import KEY, WHOLE, Line, Name, Typed

Tradition = Annotated[Literal["", "bard", "cleric", "druid"], KEY]
Mp = Annotated[int, Field(ge=0, le=500), WHOLE]
Rank = Annotated[int, Field(ge=0, le=99), WHOLE]


def potency(mp: int) -> int:
    """A charm's strength and an evocation's base damage: 1 + 1.5 × MP, rounded up."""
    return 1 + (3 * mp + 1) // 2


class Spell(Typed):
    name: Name
    # The whole cost, of which `evocation_mp` does damage. A cantrip has none.
    mp: Mp = 0
    evocation_mp: Mp = 0
    damage_type: DamageType = "magic"
    spell_list: Line = ""

    @model_validator(mode="after")
    def _evocation_is_paid_for(self) -> Self:
        if self.evocation_mp > self.mp:
            raise ValueError("The evocation MP are part of the whole cost, so at most as many.")
        return self

    @property
    def damage(self) -> int:
        return potency(self.evocation_mp) if self.evocation_mp else 0


class SpellList(Typed):
    name: Name
    ability: Annotated[Ability, KEY] = "int"
    score: Rank = 0
    tradition: Tradition = ""
    skill: Line = ""
    ranks: Rank = 0
