"""Where a wound lands, and what it costs once it has festered (C16)."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from rules.fields import KEY, WHOLE, Remark, Typed
from rules.modifiers import Modifiers, describe

_Place = Literal[
    "head", "eye", "chest", "gut", "weapon_arm", "off_arm", "hand", "left_leg", "right_leg"
]
PLACES: tuple[_Place, ...] = get_args(_Place)
Place = Annotated[_Place, KEY]


class Location(Typed):
    # How many of the d20's faces land here, counting on from the place before.
    faces: Annotated[int, Field(ge=0, le=20), WHOLE]
    modifiers: Modifiers
    note: Remark = ""


def standard() -> dict[_Place, Location]:
    mind = {"int_checks": -2, "wis_checks": -2, "cha_checks": -2, "concentration": -2}
    fingers = {"disable_device": -4, "sleight_of_hand": -4}
    return {
        "head": Location(faces=2, modifiers={"will": -2, **mind}),
        "eye": Location(faces=1, modifiers={"ranged": -2, "perception": -4}),
        "chest": Location(faces=3, modifiers={"fortitude": -2}, note="cannot run or charge"),
        "gut": Location(faces=3, modifiers={"fortitude": -2, "str_checks": -2, "con_checks": -2}),
        "weapon_arm": Location(faces=3, modifiers={"attack": -2, "damage": -2}),
        "off_arm": Location(faces=3, modifiers={"ac": -2, "climb": -2, "swim": -2}),
        "hand": Location(faces=1, modifiers={"attack": -1, **fingers}),
        "left_leg": Location(faces=2, modifiers={"speed": -10, "reflex": -2}),
        "right_leg": Location(faces=2, modifiers={"speed": -10, "reflex": -2}),
    }


def by_face(table: Mapping[_Place, Location]) -> list[_Place]:
    """The place for each face of the d20, from 1."""
    return [place for place in PLACES for _ in range(table[place].faces)]


def faces_of(table: Mapping[_Place, Location], place: _Place) -> str:
    """Such as "4–6", or "—" for a place that is never rolled."""
    faces = [str(face) for face, at in enumerate(by_face(table), start=1) if at == place]
    return "–".join(dict.fromkeys(faces[:1] + faces[-1:])) or "—"


def penalty(modifiers: Mapping[str, int], note: str) -> str:
    return ", ".join(filter(None, [describe(modifiers), note]))


def _covers_the_die(table: dict[_Place, Location]) -> dict[_Place, Location]:
    if table.keys() != set(PLACES):
        raise ValueError("The table needs a row for every location.")
    if (faces := len(by_face(table))) != 20:
        raise ValueError(f"The locations must share the d20's 20 faces; these come to {faces}.")
    return table


LocationTable = Annotated[dict[Place, Location], AfterValidator(_covers_the_die)]
