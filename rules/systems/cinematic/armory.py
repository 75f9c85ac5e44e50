"""Armor and shields, and the standard ones and weapons to choose from."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal

from pydantic import Field

from rules.fields import ADDED, CLEARABLE, KEY, WHOLE, Name, Typed
from rules.systems.cinematic.weapons import Weapon

Small = Annotated[int, Field(ge=0, le=30), WHOLE]


class Armor(Typed):
    """A suit or a shield."""

    name: Name
    bonus: Small = 0
    max_dex: Annotated[Small | None, CLEARABLE] = None
    # The armor check penalty, without its sign.
    penalty: Small = 0
    # What it takes off attack rolls, as a tower shield does.
    attack_penalty: Annotated[Small, ADDED] = 0
    weight: Annotated[Literal["light", "medium", "heavy"], KEY] = "light"


class Armory(Typed):
    armor: list[Armor]
    shields: list[Armor]
    # With bare dice, and no bonus.
    weapons: list[Weapon]


@cache
def standard() -> Armory:
    listed = tomllib.loads(files(__package__).joinpath("armory.toml").read_text("utf-8"))
    weapons = [weapon | {"bonus": 0} for weapon in listed["weapons"]]
    return Armory.model_validate(listed | {"weapons": weapons})
