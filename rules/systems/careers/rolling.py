"""Throwing a pool, with the server's dice or real ones (K3, K13)."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field

from rules import visibility
from rules.fields import WHOLE
from rules.models import Character
from rules.modifiers import Total
from rules.play import Play
from rules.refusals import Malformed
from rules.story import Span, working
from rules.systems.careers import magic, pools
from rules.systems.careers.options import options_of
from rules.systems.careers.sheet import sheet_of
from rules.wording import count


def _as_faces(value: object) -> object:
    """Reads "7 10 3", and "703" too: a d10 shows its ten as 0."""
    if not isinstance(value, str):
        return value
    words = re.findall(r"[^\s,.]+", value)
    if len(words) == 1 and words != ["10"]:
        words = list(words[0])
    return ["10" if word == "0" else word for word in words]


Faces = Annotated[
    list[Annotated[int, Field(ge=1, le=pools.SIDES), WHOLE]],
    Field(max_length=pools.MOST_DICE),
    BeforeValidator(_as_faces),
]


@dataclass(frozen=True)
class Throw:
    successes: int
    # The successes and the dice, for those who may know how the roller fares.
    told: tuple[Span, ...]


def throw(
    play: Play, character: Character, pool: Total, typed: list[int] | None, spend: str | None
) -> Throw:
    if typed is not None and len(typed) != pool.value:
        sizes = f"{count(pool.value, 'die', 'dice')}, not {len(typed)}"
        raise Malformed(f"The pool is {sizes}. Type one face for each, and 0 for a ten.", "dice")
    bought = _pay_for_a_success(play, character, spend) if spend else ""
    # Each die is a roll of its own, so that an amendment can keep or retype it (T27).
    entered: list[int | None] = [*typed] if typed else [None] * pool.value
    rolls = [
        play.dice.roll("each die", f"1d{pools.SIDES}", character.id, face, "dice")
        for face in entered
    ]
    faces = sorted((roll.total for roll in rolls), reverse=True)
    twice = options_of(play.table).tens_count_twice
    successes = sum(pools.successes(face, twice) for face in faces) + bool(bought)
    play.reply |= {"pool": pool.value, "successes": successes, "dice": faces}

    near = visibility.onlookers(character)
    hits = " ".join(str(face) for face in faces if face >= pools.LOWEST_SUCCESS)
    misses = " ".join(str(face) for face in faces if face < pools.LOWEST_SUCCESS)
    shown = " | ".join(filter(None, (hits, misses)))
    source = "rolled" if all(roll.faces for roll in rolls) else "real dice"
    told = (
        Span(f", with {count(successes, 'success', 'successes')}", near, style="number"),
        working(f"{source}: {shown}", bought, to=near),
        working(pool.parts, to=visibility.holder(character)),
    )
    return Throw(successes, told)


def _pay_for_a_success(play: Play, character: Character, spend: str) -> str:
    if spend == "magic":
        magic.spend(play, character, 1)
        return "one bought with a magic point"
    sheet = sheet_of(character)
    play.require(sheet.willpower_left, f"{play.name(character)} has no willpower left to spend.")
    sheet.willpower_spent = min(sheet.willpower, sheet.willpower_spent + 1)
    return "one bought with willpower"
