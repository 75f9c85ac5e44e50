"""What the builder and the roller show before anything is bought or thrown (K3, K8)."""

from dataclasses import dataclass
from typing import Any

from rules.fields import Typed, validate
from rules.modifiers import Total
from rules.refusals import Refusal
from rules.systems.careers import pools, prices
from rules.systems.careers.buying import Buyer, Plan, SkillPlan
from rules.systems.careers.conditions import Shifts
from rules.systems.careers.options import Options
from rules.systems.careers.sheet import MAGIC, Sheet, Skill
from rules.wording import count, percent, spoken

# Stands in for an aspect that is still being typed.
_UNNAMED = "…"


@dataclass(frozen=True)
class Line:
    """One trait's row of dots: those on the sheet, and those with the plan."""

    held: int
    planned: int
    scale: prices.Scale

    @property
    def cost(self) -> int:
        return self.scale.up_to(self.planned) - self.scale.up_to(self.held)


@dataclass(frozen=True)
class SkillLines:
    dots: Line
    turned: Line
    # The specialty on the sheet; failing that, the plan says what the dots are turned to.
    aspect: str
    turn_to: str
    new_aspect: str


@dataclass(frozen=True)
class Trial:
    skills: dict[str, SkillLines]
    elements: dict[str, Line]
    magic_power: Line
    total: int
    problems: tuple[str, ...]
    reminders: tuple[str, ...]


@dataclass(frozen=True)
class Odds:
    pool: Total | None = None
    chance: str = ""
    problem: str = ""


def try_build(options: Options, sheet: Sheet, request: dict[str, Any]) -> Trial:
    """Buy the plan on a copy of the sheet, noting what the real purchase would refuse."""
    plan, tried = validate(Plan, _fields_for(Plan, request)), sheet.model_copy(deep=True)
    problems: list[str] = []
    buyer = Buyer(options, tried, lambda met, rule: None if met else problems.append(rule))
    # Each skill on its own, so that one which cannot be bought leaves the others priced.
    parts = [Plan(magic_power=plan.magic_power, elements=plan.elements)]
    parts += [Plan(skills={name: _feasible(sheet, name, one)}) for name, one in plan.skills.items()]
    for part in parts:
        try:
            buyer.follow(part)
        except Refusal as refusal:
            problems.append(refusal.sentence)
    skills = sorted({*options.skills, *sheet.skills} - {*sheet.elements})
    elements = dict.fromkeys([*options.element_names, *sorted(sheet.elements)])
    return Trial(
        skills={name: _skill(sheet, tried, name, plan.skills.get(name)) for name in skills},
        elements={name: _element(options, sheet, tried, name) for name in elements},
        magic_power=Line(sheet.magic_power, tried.magic_power, prices.magic_power(sheet)),
        total=buyer.total,
        problems=tuple(dict.fromkeys(problems)),
        reminders=tuple(reminders(options, tried)),
    )


def reminders(options: Options, sheet: Sheet) -> list[str]:
    found = []
    if career := options.career(sheet.career):
        if (unpicked := career.picks - len(sheet.favored)) > 0:
            found.append(f"{count(unpicked, 'favored pick')} still to choose.")
        if sum(bool(one.rating) for one in sheet.elements.values()) < career.least_elements:
            least = count(career.least_elements, "element")
            found.append(f"A {spoken(career.name)} should learn {least}.")
    if not sheet.magic_power and any(held.magic for held in sheet.skills.values()):
        found.append("Skill magic needs magic power before it can be used.")
    return found


def odds(options: Options, sheet: Sheet, shifts: Shifts, request: dict[str, Any]) -> Odds:
    try:
        attempt = validate(pools.Attempt, _fields_for(pools.Attempt, request))
        pool = pools.pool(options, sheet, shifts, attempt)
    except Refusal as refusal:
        return Odds(problem=refusal.sentence)
    chance = percent(attempt.chance(options, pool))
    return Odds(pool, chance, pools.obstacle(options, sheet, attempt))


def _fields_for(model: type[Typed], request: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in request.items() if name in model.model_fields}


def _feasible(sheet: Sheet, name: str, wanted: SkillPlan) -> SkillPlan:
    """Taking back a dot, or the choice of what to turn it to, takes back its turning too."""
    held = sheet.skill(name)
    most = max(held.bought, wanted.dots) if _turn_to(held, wanted) else 0
    return wanted.model_copy(
        update={"turned": min(wanted.turned, most), "aspect": held.aspect or _UNNAMED}
    )


def _turn_to(held: Skill, wanted: SkillPlan | None) -> str:
    if held.aspect:
        return MAGIC if held.magic else "specialty"
    return wanted.turn_to if wanted and "turn_to" in wanted.model_fields_set else ""


def _skill(sheet: Sheet, tried: Sheet, name: str, wanted: SkillPlan | None) -> SkillLines:
    held, then = sheet.skill(name), tried.skill(name)
    return SkillLines(
        Line(held.bought, then.bought, prices.skill(sheet, name)),
        Line(held.turned, then.turned, prices.specialty(sheet, name)),
        held.aspect,
        _turn_to(held, wanted),
        wanted.aspect if wanted else "",
    )


def _element(options: Options, sheet: Sheet, tried: Sheet, name: str) -> Line:
    scale = prices.element(sheet, name, prices.opposed_by(options, tried, name))
    return Line(sheet.element(name).rating, tried.element(name).rating, scale)
