"""Base damage, critical value and range (E3, E5 to E7)."""

from math import ceil
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from rules import notation
from rules.d20 import weapons
from rules.d20.abilities import AVERAGE, modifier
from rules.fields import KEY, WHOLE, Amount, Quantity
from rules.systems.esaene import sizes
from rules.systems.esaene.armory import READY_MADE
from rules.wording import upper_first

CRANKING_STRENGTH = 14


def _die_alone(damage: str) -> str:
    parsed = notation.parse(damage)
    if parsed.handfuls and parsed.constant:
        raise ValueError("Give the weapon’s die alone, such as d8. Strength is not added.")
    return damage


Die = Annotated[Amount, AfterValidator(_die_alone)]
Delivery = Annotated[Literal["melee", "ranged", "natural"], KEY]


class Weapon(weapons.Weapon):
    """What is left out comes from the ready-made weapon that it is `like`, or is named after."""

    bonus: weapons.Swings = Field(default_factory=lambda: [0])
    # The medium weapon's die. A plain number is the base damage itself, whatever the size.
    damage: Die
    delivery: Delivery = "melee"
    # The SRD's range increment in feet, or 0 for a weapon that never leaves the hand.
    increment: Quantity = 0
    launcher: Annotated[Literal["", "bow", "crossbow", "sling"], KEY] = ""
    # A bow's or a crossbow's own.
    strength: Annotated[int, Field(ge=1, le=99), WHOLE] = AVERAGE

    @model_validator(mode="before")
    @classmethod
    def _from_the_armory(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        fields = dict(typed)
        like = str(fields.pop("like", "")).lower()
        if like and like not in READY_MADE:
            raise ValueError(f"“{like[:40]}” is not a ready-made weapon. Type its numbers instead.")
        model = READY_MADE.get(like or str(fields.get("name")).strip().lower(), {})
        return {"name": upper_first(like)} | model | fields

    def base_damage(self, size: sizes.Size) -> int:
        parsed = notation.parse(self.damage)
        if not parsed.handfuls:
            return parsed.constant
        return max(0, ceil(parsed.highest / 4) + sizes.MODIFIERS[size])

    def critical_value(self, size: sizes.Size) -> int:
        prod = modifier(self.strength) if self.launcher == "crossbow" else 0
        return max(0, self.base_damage(size) + 20 - self.threat + prod) * self.multiplier

    def range_increment(self, wielder_strength: int) -> int:
        strength = {
            "bow": min(self.strength, wielder_strength),
            "crossbow": self.strength,
        }.get(self.launcher, wielder_strength)
        return (10 + modifier(strength)) * self.increment // 10

    def weak_draw(self, wielder_strength: int) -> int:
        """The attack penalty of an archer who is weaker than the bow."""
        if self.launcher != "bow":
            return 0
        return min(0, modifier(wielder_strength) - modifier(self.strength))

    def too_strong(self, wielder_strength: int) -> str:
        if self.launcher == "bow" and wielder_strength < self.strength:
            return f"Cannot string it: that takes Str {self.strength}"
        heavy = self.launcher == "crossbow" and self.strength >= CRANKING_STRENGTH
        if heavy and wielder_strength < CRANKING_STRENGTH:
            return f"Cannot crank it: that takes Str {CRANKING_STRENGTH}"
        return ""
