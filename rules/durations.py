"""How long an effect lasts, as people write it: "1d4 rounds", "10m", "combat"."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator

from rules import notation
from rules.fields import Line
from rules.wording import DAY, HOUR, MINUTE

OPEN_ENDED = {
    "combat": "for this combat",
    "rest": "until rest",
    "removed": "until removed",
    "roll": "on the next roll",
}
UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
}
_ROUNDS = ("r", "rd", "rds", "round", "rounds")


@dataclass(frozen=True, slots=True)
class Duration:
    # One of Effect.Until.
    until: str
    # How many rounds, turns or units of the clock: a number or dice.
    amount: str = "0"
    unit: int = MINUTE


UNTIL_REMOVED = Duration("removed")


def parse(text: str) -> Duration:
    """Read a duration, or raise ValueError with a sentence."""
    words = re.sub(r"^(?:until|this) ", "", " ".join(text.lower().split()))
    words = re.sub(r" ?([+-]) ?", r"\1", words.replace("−", "-"))
    if words in OPEN_ENDED:
        return Duration(words)
    match = re.fullmatch(r"([\dd+-]*\d) ?([a-z]+)", words[:100])
    if match is None or match[2] not in (*_ROUNDS, *UNITS):
        raise ValueError("Write a duration such as 3 rounds, 1d4r, 10 minutes, combat or rest.")
    return counted(match[1], match[2])


def counted(dice: str, unit: str) -> Duration:
    amount = notation.parse(dice)
    if amount.highest < 1:
        raise ValueError("A duration is at least 1.")
    if unit in _ROUNDS:
        return Duration("rounds", amount.text)
    return Duration("clock", amount.text, UNITS[unit])


def _readable(duration: str) -> str:
    parse(duration)
    return duration


Written = Annotated[Line, AfterValidator(_readable)]
