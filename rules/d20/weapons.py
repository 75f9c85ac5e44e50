"""What a saved attack has in 3.5 and Pathfinder alike."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.d20.damage import DamageType
from rules.fields import WHOLE, Bonus, Line, Name, Typed
from rules.wording import signed

MAX_SWINGS = 10
Threat = Annotated[int, Field(ge=2, le=20), WHOLE]
Multiplier = Annotated[int, Field(ge=2, le=4), WHOLE]


def _split_bonuses(value: object) -> object:
    if isinstance(value, str):
        return [part.replace(" ", "") for part in re.split(r"[/,]", value[:200])]
    return value if isinstance(value, list) else [value]


Swings = Annotated[
    list[Bonus], Field(min_length=1, max_length=MAX_SWINGS), BeforeValidator(_split_bonuses)
]


class Armament(Typed):
    """What saving an attack needs of it, in any edition."""

    name: Name

    @property
    def bonus_text(self) -> str:
        raise NotImplementedError


class Weapon(Armament):
    # One for each swing of a full attack: "+8/+3".
    bonus: Swings
    attack_type: DamageType = "slashing"
    threat: Threat = 20
    multiplier: Multiplier = 2
    bypasses: Line = ""

    @property
    def bonus_text(self) -> str:
        return "/".join(map(signed, self.bonus))

    @property
    def critical_text(self) -> str:
        threat = f"{self.threat}–20/" if self.threat < 20 else ""
        return f"{threat}×{self.multiplier}"
