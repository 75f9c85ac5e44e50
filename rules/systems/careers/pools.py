"""The size of a pool of d10s, and its exact chance (K3, K4, K10, K12, K13)."""

from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from rules.fields import KEY, WHOLE, Key, Typed
from rules.modifiers import Total
from rules.refusals import Malformed
from rules.systems.careers.conditions import Shifts, reaching
from rules.systems.careers.options import Options, Trait
from rules.systems.careers.sheet import GROUP_OF, Sheet
from rules.wording import listed, percent, spoken, upper_first

SIDES = 10
LOWEST_SUCCESS = 6
MOST_DICE = 30

Spend = Annotated[Literal["magic", "willpower"], KEY]


class Attempt(Typed):
    """`skill` may also be an element. `modifier` is dice that the GM adds or takes away."""

    attribute: Trait
    skill: Key = ""
    specialty: bool = False
    difficulty: Annotated[int, Field(ge=1, le=20), WHOLE] = 1
    modifier: Annotated[int, Field(ge=-20, le=20), WHOLE] = 0
    spend: Spend | None = None

    def chance(self, options: Options, pool: Total) -> Fraction:
        return chance(pool.value, self.difficulty - bool(self.spend), options.tens_count_twice)


def pool(options: Options, sheet: Sheet, shifts: Shifts, attempt: Attempt) -> Total:
    attribute, name = attempt.attribute, attempt.skill
    if attribute not in GROUP_OF:
        raise Malformed(f"An attribute is {listed(GROUP_OF, 'or')}.", "attribute")
    parts = [(attribute, getattr(sheet.attributes, attribute)), *_trained(options, sheet, attempt)]
    label = " + ".join(source for source, _ in parts[:2])
    if name and attempt.specialty and len(parts) > 2:
        label += f" ({parts[2][0]})"
    passing = reaching(shifts, "dice", GROUP_OF[attribute], attribute)
    total = Total(upper_first(label), tuple(parts), passing)
    return _bounded(total.plus("circumstances", attempt.modifier))


def obstacle(options: Options, sheet: Sheet, attempt: Attempt) -> str:
    """Why the rules forbid this roll, or nothing."""
    name, held = attempt.skill, sheet.skill(attempt.skill)
    skill = upper_first(spoken(name))
    if _is_element(options, sheet, name) and not sheet.element(name).rating:
        return f"{skill} is not learned."
    if _is_element(options, sheet, name) or (attempt.specialty and held.magic):
        return "" if sheet.magic_power else "Using magic takes magic power."
    if attempt.specialty and not held.turned:
        return f"{skill or 'An attribute'} has no specialty."
    if held.magic and not held.rating:
        return f"Every dot of {spoken(name)} is magic, which leaves it no mundane use."
    return ""


def resistance(sheet: Sheet, shifts: Shifts) -> Total:
    willpower = (("willpower", sheet.willpower),)
    return _bounded(Total("Resist magic", willpower, reaching(shifts, "dice", "resist")))


def chance_to_resist(options: Options, resistance: Total, rating: int) -> str:
    return percent(chance(resistance.value, rating + 1, options.tens_count_twice))


def initiative(sheet: Sheet, shifts: Shifts) -> Total:
    parts = ("speed", sheet.attributes.speed), ("wits", sheet.attributes.wits)
    return Total("Initiative", parts, reaching(shifts, "initiative"), is_bonus=True)


def successes(face: int, tens_count_twice: bool) -> int:
    return (face >= LOWEST_SUCCESS) + (tens_count_twice and face == SIDES)


@lru_cache(maxsize=1024)
def chance(dice: int, needed: int, tens_count_twice: bool) -> Fraction:
    """Of at least `needed` successes."""
    if needed <= 0 or dice == 0:
        return Fraction(needed <= 0)
    left = (needed - successes(face, tens_count_twice) for face in range(1, SIDES + 1))
    return sum((chance(dice - 1, rest, tens_count_twice) for rest in left), Fraction()) / SIDES


def _is_element(options: Options, sheet: Sheet, name: str) -> bool:
    return name not in sheet.skills and (name in sheet.elements or name in options.element_names)


def _trained(options: Options, sheet: Sheet, attempt: Attempt) -> list[tuple[str, int]]:
    name, held = attempt.skill, sheet.skill(attempt.skill)
    if not name:
        return []
    if _is_element(options, sheet, name):
        return [(spoken(name), sheet.element(name).rating)]
    if name not in sheet.skills and name not in options.skills:
        raise Malformed(f"There is no skill called “{spoken(name)}”.", "skill")
    if attempt.specialty and held.magic:
        return [(f"{spoken(name)} magic", held.magic)]
    specialty = [(held.aspect, 2 * held.turned)] if attempt.specialty and held.turned else []
    return [(spoken(name), held.rating), *specialty]


def _bounded(total: Total) -> Total:
    return total.plus("the limit", min(max(total.value, 1), MOST_DICE) - total.value)
