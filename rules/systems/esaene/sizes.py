"""What size adds to wound points and to base damage (E2, E3)."""

from typing import Annotated, Literal

from rules.fields import KEY

Size = Annotated[
    Literal[
        "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"
    ],
    KEY,
]
MODIFIERS: dict[Size, int] = {
    "fine": -8,
    "diminutive": -4,
    "tiny": -2,
    "small": -1,
    "medium": 0,
    "large": 1,
    "huge": 2,
    "gargantuan": 4,
    "colossal": 8,
}
