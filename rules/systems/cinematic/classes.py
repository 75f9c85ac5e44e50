"""Character classes: Pathfinder's, and those that a player describes (C1)."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from rules.d20.abilities import Ability
from rules.fields import KEY, WHOLE, Name, Typed
from rules.systems.cinematic.skills import FIELDS_OF_KNOWLEDGE, SKILLS, SkillKey

HIT_DICE = (6, 8, 10, 12)
DOMAINS = """
    Air Animal Artifice Chaos Charm Community Darkness Death Destruction Earth Evil Fire Glory Good
    Healing Knowledge Law Liberation Luck Madness Magic Nobility Plant Protection Repose Rune
    Strength Sun Travel Trickery War Water Weather
"""
# Base attack, in quarters for each level.
_PACE = {"fast": 4, "medium": 3, "slow": 2}


def _a_hit_die(sides: int) -> int:
    if sides not in HIT_DICE:
        raise ValueError("A hit die has 6, 8, 10 or 12 sides.")
    return sides


Save = Annotated[Literal["fortitude", "reflex", "will"], KEY]


class CharacterClass(Typed):
    name: Name
    hit_die: Annotated[int, WHOLE, AfterValidator(_a_hit_die)] = 8
    base_attack: Annotated[Literal["fast", "medium", "slow"], KEY] = "medium"
    good_saves: Annotated[list[Save], Field(max_length=3, default_factory=list)]
    ranks: Annotated[int, Field(ge=0, le=12), WHOLE] = 2
    skills: Annotated[list[SkillKey], Field(max_length=len(SKILLS), default_factory=list)]
    casts_with: Annotated[Ability, KEY] | None = None
    divine: bool = False
    # Its saves grow as a prestige class's do.
    prestige: bool = False

    def attack_at(self, level: int) -> int:
        return level * _PACE[self.base_attack] // 4

    def save_at(self, save: str, level: int) -> int:
        if self.prestige:
            return (level + 1) // (2 if save in self.good_saves else 3)
        return 2 + level // 2 if save in self.good_saves else level // 3


class StandardClass(CharacterClass):
    """With the few features that change a number on the sheet."""

    core: bool = False
    evasion_from: int | None = None
    # From this level, a Cha bonus is added to every save.
    grace_from: int | None = None
    fast_movement: bool = False
    # Unarmored, it adds Wis to AC, and gains AC and speed with its levels.
    monastic: bool = False


@cache
def standard() -> tuple[StandardClass, ...]:
    listed = tomllib.loads(files(__package__).joinpath("classes.toml").read_text("utf-8"))
    return tuple(_read(name, **fields) for name, fields in listed.items())


@cache
def _by_name() -> dict[str, StandardClass]:
    return {one.name.casefold(): one for one in standard()}


def find(name: str) -> StandardClass | None:
    return _by_name().get(name.casefold())


def _read(name: str, skills: str, knowledge: str, **fields: Any) -> StandardClass:
    known = (FIELDS_OF_KNOWLEDGE if knowledge == "all" else knowledge).split()
    every = [*skills.split(), *(f"knowledge_{field}" for field in known)]
    return StandardClass(name=name, skills=every, **fields)
