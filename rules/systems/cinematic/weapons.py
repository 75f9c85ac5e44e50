"""Saved attacks, and the kinds of damage."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from rules.fields import KEY, WHOLE, Amount, Bonus, Line, Name, Typed
from rules.wording import signed

_Physical = Literal["slashing", "piercing", "bludgeoning"]
_Element = Literal["fire", "cold", "acid", "electricity", "sonic"]
_DamageType = Literal[_Physical, _Element, "force", "magic"]
_Delivery = Literal["melee", "ranged", "natural", "magic"]
_Defense = Literal["ac", "touch", "flat_footed", "fortitude", "reflex", "will"]

PHYSICAL: tuple[str, ...] = get_args(_Physical)
DAMAGE_TYPES: tuple[str, ...] = get_args(_DamageType)
DELIVERIES: tuple[str, ...] = get_args(_Delivery)
DEFENSES: tuple[str, ...] = get_args(_Defense)

DamageType = Annotated[_DamageType, KEY]
Delivery = Annotated[_Delivery, KEY]
Defense = Annotated[_Defense, KEY]
Threat = Annotated[int, Field(ge=2, le=20), WHOLE]
Multiplier = Annotated[int, Field(ge=2, le=4), WHOLE]


def _split_bonuses(value: object) -> object:
    if isinstance(value, str):
        return [part.replace(" ", "") for part in re.split(r"[/,]", value[:200])]
    return value if isinstance(value, list) else [value]


class Weapon(Typed):
    """A weapon or a spell. Its numbers are from before wounds and effects."""

    name: Name
    # One for each swing of a full attack: "+8/+3".
    bonus: Annotated[
        list[Bonus], Field(min_length=1, max_length=10), BeforeValidator(_split_bonuses)
    ]
    damage: Amount
    attack_type: DamageType = "slashing"
    delivery: Delivery = "melee"
    threat: Threat = 20
    multiplier: Multiplier = 2
    defense: Defense = "ac"
    bypasses: Line = ""
    casting_minutes: Annotated[int, Field(ge=0, le=10_000), WHOLE] = 0

    @property
    def deals_damage(self) -> bool:
        """False for a net or a charm, which no bonus to damage makes harmful."""
        return self.damage != "0"

    @property
    def bonus_text(self) -> str:
        return "/".join(map(signed, self.bonus))

    @property
    def critical_text(self) -> str:
        threat = f"{self.threat}–20/" if self.threat < 20 else ""
        return f"{threat}×{self.multiplier}"
