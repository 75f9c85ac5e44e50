"""Every d20 that a Cinematic character rolls, with what a hero point can do to it (C6)."""

from typing import Any

from rules.common import effects
from rules.d20 import rolls
from rules.d20.rolls import Result
from rules.models import Character, Effect
from rules.modifiers import Total
from rules.play import Play
from rules.systems.cinematic import chips

BEFORE_THE_ROLL = 8
AFTER_THE_ROLL = 4


def d20(
    play: Play,
    who: Character,
    purpose: str,
    bonus: Total,
    face: int | None = None,
    total: int | None = None,
) -> Result:
    result = rolls.roll(play, who, purpose, bonus, face, total)
    for effect in effects.in_force(play.table, who):
        if effect.until == Effect.Until.ROLL:
            play.table.remove(effect)
    spenders: set[int] = set()
    for twist in result.roll.twists:
        spender = play.table.character(twist["by"])
        again = f"{play.name(spender)} has already spent a hero point on that roll."
        play.require(spender.id not in spenders, again)
        spenders.add(spender.id)
        result = _twisted(play, result, purpose, spender, twist)
    return result


def boost(spender: Character, roller: Character, full: int) -> int:
    return full if spender is roller else full // 2


def _twisted(
    play: Play, result: Result, purpose: str, spender: Character, twist: dict[str, Any]
) -> Result:
    if twist["use"] == "reroll":
        chips.spend(play, spender, f"a reroll of {purpose}")
        again = d20(play, result.who, f"the reroll of {purpose}", result.bonus, twist["face"])
        return again.plus(result.extra)
    extra = boost(spender, result.who, AFTER_THE_ROLL)
    chips.spend(play, spender, f"+{extra} on {purpose}")
    return result.plus(extra)
