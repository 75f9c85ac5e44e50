"""Placing skill ranks."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from rules.fields import CLEARABLE, Bonus, Typed
from rules.systems.cinematic.formulas import Formulas
from rules.systems.cinematic.sheet import Ranks, Sheet
from rules.systems.cinematic.skills import SKILLS, SkillKey
from rules.wording import count


class Training(Typed):
    ranks: dict[SkillKey, Ranks] = Field(default_factory=dict)
    # From feats, traits and tools.
    bonuses: dict[SkillKey, Annotated[Bonus | None, CLEARABLE]] = Field(default_factory=dict)


def follow(sheet: Sheet, training: Training) -> None:
    if training.ranks.get("heal") or training.bonuses.get("heal"):
        # From now on it is worked out, like any other skill.
        sheet.heal_skill = None
    sheet.ranks = _laid_over(sheet.ranks, training.ranks)
    sheet.skill_bonuses = _laid_over(sheet.skill_bonuses, training.bonuses)


def obstacle(before: Sheet, sheet: Sheet) -> str:
    """The rule, if any, that the new ranks break. Ranks can always be taken back."""
    levels = sheet.level - sheet.pending
    for key, ranks in sheet.ranks.items():
        if ranks > max(levels, before.ranks.get(key, 0)):
            return f"{SKILLS[key].name} can hold {count(levels, 'rank')} at level {levels}."
    left = Formulas(sheet).ranks_left or 0
    if sheet.built and left < 0 and sum(sheet.ranks.values()) > sum(before.ranks.values()):
        return f"That is {count(-left, 'rank')} too many."
    return ""


def _laid_over(held: dict[str, int], changes: Mapping[str, int | None]) -> dict[str, int]:
    return {key: amount for key, amount in {**held, **changes}.items() if amount}
