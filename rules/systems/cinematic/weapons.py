"""Saved attacks."""

from typing import Annotated, Literal

from pydantic import Field

from rules.d20 import weapons
from rules.d20.abilities import Ability
from rules.fields import ADDED, KEY, WHOLE, Amount

_Delivery = Literal["melee", "ranged", "natural", "magic"]
_Defense = Literal["ac", "touch", "flat_footed", "fortitude", "reflex", "will"]


Delivery = Annotated[_Delivery, KEY]
Defense = Annotated[_Defense, KEY]
Grip = Annotated[Literal["", "two_hands", "off_hand", "finesse", "thrown", "bow"], KEY]


class Weapon(weapons.Weapon):
    """A weapon or a spell. Its numbers are from before wounds and effects."""

    damage: Amount
    delivery: Delivery = "melee"
    defense: Defense = "ac"
    casting_minutes: Annotated[int, Field(ge=0, le=10_000), WHOLE] = 0
    # How Str and Dex bear on it. A composite bow counts as thrown; "bow" is a plain one.
    grip: Annotated[Grip, ADDED] = ""

    @property
    def deals_damage(self) -> bool:
        """False for a net or a charm, which no bonus to damage makes harmful."""
        return self.damage != "0"

    @property
    def aimed_with(self) -> Ability | None:
        if self.delivery == "magic":
            return None
        return "dex" if self.delivery == "ranged" or self.grip == "finesse" else "str"

    def from_strength(self, modifier: int) -> int:
        """What a Str modifier adds to its damage. A penalty is neither raised nor halved."""
        if self.grip == "bow":
            return min(0, modifier)
        if self.delivery == "magic" or (self.delivery == "ranged" and self.grip != "thrown"):
            return 0
        halves = {"two_hands": 3, "off_hand": 1}.get(self.grip, 2)
        return modifier if modifier < 0 else modifier * halves // 2
