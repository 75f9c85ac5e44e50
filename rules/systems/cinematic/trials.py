"""What the builder and the other forms of a sheet show before anything is saved."""

from dataclasses import dataclass
from typing import Any

from rules.d20.abilities import ABILITIES, Ability
from rules.fields import Model, validate
from rules.refusals import Refusal
from rules.systems.cinematic import armory, building, classes, levels, training
from rules.systems.cinematic.formulas import Formulas
from rules.systems.cinematic.sheet import Sheet
from rules.systems.cinematic.skills import SKILLS


@dataclass(frozen=True)
class Trial:
    """The sheet as it would be, or why there is none."""

    sheet: Sheet | None
    points_left: int = 0
    problem: str = ""


class Workshop:
    """The lists and the rules that those forms are drawn from."""

    costs = building.COSTS
    points = building.POINTS
    skills = SKILLS
    domains = tuple(classes.DOMAINS.split())
    hit_dice = classes.HIT_DICE
    classes = staticmethod(classes.standard)
    armory = staticmethod(armory.standard)
    formulas = Formulas
    least_roll = staticmethod(levels.least_roll)

    @staticmethod
    def try_build(request: dict[str, Any]) -> Trial:
        if isinstance(own := request.get("own_class"), dict):
            # Its name may be still to come.
            request = request | {"own_class": {"name": "Your class"} | own}
        try:
            plan = _draft(building.Plan, request)
            return Trial(building.build(plan), building.POINTS - plan.spent)
        except Refusal as refusal:
            return Trial(None, problem=refusal.sentence)

    @staticmethod
    def try_training(sheet: Sheet, request: dict[str, Any]) -> Trial:
        tried = sheet.model_copy(deep=True)
        try:
            training.follow(tried, _draft(training.Training, request))
        except Refusal as refusal:
            return Trial(None, problem=refusal.sentence)
        return Trial(tried, problem=training.obstacle(sheet, tried))

    @staticmethod
    def boosts(sheet: Sheet) -> dict[Ability, bool]:
        """If the next level brings a boost, whether each score may take it."""
        if sheet.next_level not in levels.BOOST_LEVELS:
            return {}
        return {one: levels.may_boost(sheet, one) for one in ABILITIES}


def _draft(model: type[Model], request: dict[str, Any]) -> Model:
    return validate(model, {name: request[name] for name in model.model_fields if name in request})
