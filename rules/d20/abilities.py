"""The six ability scores."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from rules.fields import KEY, WHOLE

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
AVERAGE = 10
MAX_SCORE = 99


def modifier(score: int | None) -> int:
    """A creature with no score, such as a ghoul's Con, has no modifier either."""
    return 0 if score is None else (score - AVERAGE) // 2


def _dash_as_none(value: object) -> object:
    return None if value in ("", "-", "–", "—") else value


def _filled(scores: dict[Ability, int | None]) -> dict[Ability, int | None]:
    return {ability: scores.get(ability, AVERAGE) for ability in ABILITIES}


Score = Annotated[
    Annotated[int, Field(ge=0, le=MAX_SCORE), WHOLE] | None, BeforeValidator(_dash_as_none)
]
Scores = Annotated[
    dict[Annotated[Ability, KEY], Score],
    AfterValidator(_filled),
    Field(default_factory=dict, validate_default=True),
]
