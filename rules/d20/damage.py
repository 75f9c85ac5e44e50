"""The kinds of damage, what resists them, and dealing one amount to several."""

import re
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from rules import visibility
from rules.actions.base import Move
from rules.fields import KEY, Amount, Id, Ids, Line, Quantity
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Part, Play, names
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


class AnyDamage(Move):
    """What `damage` is in every edition. Each has its own types of damage."""

    verb = "damage"
    targets: Ids
    amount: Amount
    halved: Annotated[list[Id], Field(max_length=500, default_factory=list)]
    critical: bool = False
    nonlethal: bool = False

    def strike(self, play: Play, target: Character, amount: int, how: Span) -> None:
        raise NotImplementedError

    def authorize(self, may: Permissions) -> None:
        may.own(*self.targets)

    def run(self, play: Play) -> None:
        targets = play.table.each(self.targets)
        amount, how = play.amount("damage", self.amount)
        for target in targets:
            half = target.id in self.halved
            why = working(how, f"half of {amount}" * half, to=visibility.onlookers(target))
            self.strike(play, target, amount // 2 if half else amount, why)

    def outline(self, play: Play) -> list[Part]:
        return ["Damage to ", *names(play.table.each(self.targets)), ". "]


class Damage(AnyDamage):
    """One amount for all `targets`; those in `halved` take half. It deals no card."""

    damage_type: DamageType | None = None
    bypasses: Line = ""
