"""The nine wound tracks, and what their steps cost (F7)."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from rules.d20.abilities import ABILITIES, Ability, modifier
from rules.fields import KEY
from rules.models import Wound
from rules.systems.freehold.sheet import Sheet

_Track = Literal["movement", Ability, "limbs", "hit_points"]
Track = Annotated[_Track, KEY]
TRACKS: tuple[str, ...] = get_args(_Track)
NAMES = {track: track.title() for track in TRACKS} | {"hit_points": "Max hp"}

RETIREMENT_STEP = 4
RETIREMENT = "retirement"
FEET_LOST = (5, 5, 10)
LIMBS_LOST = ("a hand", "that arm", "the other hand")


@dataclass(frozen=True)
class Step:
    note: str
    modifiers: dict[str, int] = field(default_factory=dict)


def step(track: str, number: int) -> Step:
    """A track's step, counted from 1."""
    if track == "hit_points":
        return Step(f"−{number}", {"max_hp": -number})
    if number >= RETIREMENT_STEP:
        return Step(RETIREMENT)
    if track == "movement":
        return Step(f"−{FEET_LOST[number - 1]} ft", {"speed": -FEET_LOST[number - 1]})
    if track == "limbs":
        return Step(LIMBS_LOST[number - 1])
    return Step(f"−{number}", {track: -number})


def steps_on(wounds: list[Wound], track: str) -> list[Wound]:
    return [wound for wound in wounds if wound.location == track]


def is_spent(wounds: list[Wound], track: str) -> bool:
    return any(wound.note == RETIREMENT for wound in steps_on(wounds, track))


def losses(wounds: list[Wound]) -> Counter[str]:
    lost: Counter[str] = Counter()
    for wound in wounds:
        lost.update(wound.modifiers)
    return lost


def scores(sheet: Sheet, changes: Counter[str]) -> dict[Ability, int | None]:
    """No change takes a score below 1."""
    return {
        name: None if score is None else max(min(score, 1), score + changes[name])
        for name in ABILITIES
        for score in [sheet.abilities[name]]
    }


def lost_hp(sheet: Sheet, wounds: list[Wound]) -> int:
    """A lower Con modifier costs 1 a level."""
    lost = losses(wounds)
    con_lost = sheet.modifier("con") - modifier(scores(sheet, lost)["con"])
    return con_lost * sheet.level - lost["max_hp"]
