"""Buying dots (K4 to K10, K14). A real purchase and a build on trial both go through `Buyer`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from rules.fields import Line, Typed
from rules.refusals import Impossible, Malformed
from rules.systems.careers import prices
from rules.systems.careers.options import Options, Trait
from rules.systems.careers.sheet import MAGIC, MOST_DOTS, Dots, Learned, Row, Sheet, as_aspect
from rules.wording import spoken, upper_first


class SkillPlan(Typed):
    """`dots` counts all that are bought, the `turned` ones included."""

    dots: Dots = 0
    turned: Dots = 0
    turn_to: Literal["specialty", "magic"] = "specialty"
    aspect: Line = ""


class Plan(Typed):
    """The dots to end up with. What is left out, or is lower than the sheet, stays as it is."""

    skills: dict[Trait, SkillPlan] = Field(default_factory=dict, max_length=200)
    elements: dict[Trait, Dots] = Field(default_factory=dict, max_length=200)
    magic_power: Dots = 0


@dataclass
class Buyer:
    """Puts dots on a sheet and lists their prices in `rows`. Paying is the ledger's part."""

    options: Options
    sheet: Sheet
    # Called with what a game rule demands, and the sentence for when it is not so.
    require: Callable[[object, str], None]
    rows: list[Row] = field(default_factory=list)

    @property
    def total(self) -> int:
        return -sum(row.xp for row in self.rows)

    def skill(self, name: str) -> None:
        self._check_skill(name)
        held = self.sheet.skills[name] = self.sheet.skill(name)
        self._charge(spoken(name), held.bought, prices.skill(self.sheet, name))
        held.rating += 1

    def turn(self, name: str, aspect: str, aspect_field: str = "aspect") -> None:
        """Turn one of a skill's dots to its specialty, which may be magic."""
        self._check_skill(name)
        held, skill = self.sheet.skill(name), upper_first(spoken(name))
        aspect = as_aspect(aspect) or held.aspect
        if not held.rating:
            raise Impossible(f"{skill} has no dot to turn. Buy one first.")
        if not aspect:
            raise Malformed(f"Name the aspect of {spoken(name)} to specialise in.", aspect_field)
        if held.aspect not in ("", aspect):
            raise Impossible(f"{skill} has its one specialty, {held.aspect}. Turn that back first.")
        self.require(
            aspect == MAGIC or held.rating > 1,
            f"A specialty must leave {spoken(name)} at 1 or more. Buy another dot first.",
        )
        self._charge(f"{spoken(name)}: {aspect}", held.turned, prices.specialty(self.sheet, name))
        held.rating, held.turned, held.aspect = held.rating - 1, held.turned + 1, aspect

    def turn_back(self, name: str) -> None:
        held = self.sheet.skill(name)
        if not held.turned:
            raise Impossible(f"{upper_first(spoken(name))} has no specialty dot to turn back.")
        what = upper_first(f"{spoken(name)}: {held.aspect} {held.turned} turned back")
        lost = prices.specialty(self.sheet, name).dots[held.turned - 1]
        fee, why = self.options.unspecialising_fee, f"a fee; the dot’s {lost} is not refunded"
        self.rows.append(Row(kind="fee", what=what, xp=-fee, worth=-lost, why=why))
        held.rating, held.turned = held.rating + 1, held.turned - 1
        held.aspect = held.aspect if held.turned else ""

    def magic_power(self) -> None:
        self._charge("magic power", self.sheet.magic_power, prices.magic_power(self.sheet))
        self.sheet.magic_power += 1

    def element(self, name: str) -> None:
        if name not in self.sheet.elements and name not in self.options.element_names:
            raise Malformed(f"There is no element called “{spoken(name)}”.", "name")
        self.require(self.sheet.magic_power, "Elements need magic power. Buy a dot of that first.")
        rating = self.sheet.element(name).rating
        against = prices.opposed_by(self.options, self.sheet, name)
        self._charge(spoken(name), rating, prices.element(self.sheet, name, against))
        self.sheet.elements[name] = Learned(rating=rating + 1, against=against)

    def follow(self, plan: Plan) -> None:
        sheet = self.sheet
        for _ in range(sheet.magic_power, plan.magic_power):
            self.magic_power()
        # Of two opposites learned together, the one with fewer dots pays double.
        for name, dots in sorted(plan.elements.items(), key=lambda pair: (-pair[1], pair[0])):
            for _ in range(sheet.element(name).rating, dots):
                self.element(name)
        for name, wanted in sorted(plan.skills.items()):
            for _ in range(sheet.skill(name).bought, wanted.dots):
                self.skill(name)
            aspect = MAGIC if wanted.turn_to == MAGIC else wanted.aspect
            for _ in range(sheet.skill(name).turned, wanted.turned):
                self.turn(name, aspect, f"skills.{name}.aspect")

    def _check_skill(self, name: str) -> None:
        if name not in self.sheet.skills and name not in self.options.skills:
            raise Malformed(f"There is no skill called “{spoken(name)}”.", "name")

    def _charge(self, trait: str, held: int, scale: prices.Scale) -> None:
        if held >= MOST_DOTS:
            raise Impossible(f"{upper_first(trait)} has all of its {MOST_DOTS} dots.")
        what, price = upper_first(f"{trait} {held + 1}"), scale.dots[held]
        self.rows.append(Row(kind="purchase", what=what, xp=-price, worth=price, why=scale.why))
