"""The kinds of damage, and what resists them."""

import re
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator

from rules import visibility
from rules.fields import KEY, Quantity
from rules.models import Character
from rules.play import Play
from rules.story import Span, working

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


def tell(
    play: Play, target: Character, from_afar: str, told: str, notes: list[str], *asides: Span
) -> None:
    """What befell a creature: the numbers for those who may know them, a word for the rest."""
    near = visibility.onlookers(target)
    cover = f" {from_afar}: {visibility.health_word(play.table, target)}"
    play.tell(target, Span(told, near, cover), *asides, working(*notes, to=near), ".")
