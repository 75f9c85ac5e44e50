"""The kinds of damage, what resists them, and dealing one amount to several."""

import re
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator

from rules.actions.health import AnyDamage
from rules.fields import KEY, Line, Quantity

_Physical = Literal["slashing", "piercing", "bludgeoning"]
_Element = Literal["fire", "cold", "acid", "electricity", "sonic"]
_DamageType = Literal[_Physical, _Element, "force", "magic"]

PHYSICAL: tuple[str, ...] = get_args(_Physical)
DAMAGE_TYPES: tuple[str, ...] = get_args(_DamageType)

DamageType = Annotated[_DamageType, KEY]

_FILLER = re.compile(r"\bweapons?\b|\d")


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


def qualities(text: str) -> set[str]:
    """What damage reduction yields to, or a weapon has: "silver or magic" is two."""
    names = re.split(r",|/|\bor\b|\band\b", _FILLER.sub("", text.lower()))
    return {" ".join(re.findall(r"[^\W_]+", name)) for name in names} - {""}


class Damage(AnyDamage):
    """One amount for all `targets`; those in `halved` take half. It deals no card."""

    damage_type: DamageType | None = None
    bypasses: Line = ""
