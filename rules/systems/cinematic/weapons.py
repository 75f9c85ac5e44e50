"""Saved attacks."""

from typing import Annotated, Literal

from pydantic import Field

from rules.d20 import weapons
from rules.fields import KEY, WHOLE, Amount

_Delivery = Literal["melee", "ranged", "natural", "magic"]
_Defense = Literal["ac", "touch", "flat_footed", "fortitude", "reflex", "will"]


Delivery = Annotated[_Delivery, KEY]
Defense = Annotated[_Defense, KEY]


class Weapon(weapons.Weapon):
    """A weapon or a spell. Its numbers are from before wounds and effects."""

    damage: Amount
    delivery: Delivery = "melee"
    defense: Defense = "ac"
    casting_minutes: Annotated[int, Field(ge=0, le=10_000), WHOLE] = 0

    @property
    def deals_damage(self) -> bool:
        """False for a net or a charm, which no bonus to damage makes harmful."""
        return self.damage != "0"
