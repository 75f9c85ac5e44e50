"""The dice of one action: thrown by the server, typed from real ones, or kept from before."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from rules import notation
from rules.ids import RecordId
from rules.refusals import Malformed
from rules.wording import number

# The notation of a check whose final result was typed, with no die to show for it.
TOTAL = "total"


@dataclass(slots=True)
class Roll:
    key: str
    purpose: str
    who: RecordId | None
    notation: str
    total: int
    # Empty when the result came from real dice.
    faces: list[int] = field(default_factory=list)
    # What the action's own field said. An amendment keeps this roll while that is unchanged.
    entered: int | None = None
    # A character's own try at something, unlike a roll on a table or for damage.
    is_check: bool = False
    # What was spent on the roll after it was seen (T27). Only the system reads these.
    twists: list[dict[str, Any]] = field(default_factory=list)
    # False for a roll that an amendment had no use for; a second one may want it back.
    used: bool = True

    @property
    def source(self) -> str:
        return "rolled" if self.faces else "real dice"

    def retyped(self, total: int, field_name: str) -> "Roll":
        _check_possible(self.notation, total, field_name)
        return replace(self, total=total, faces=[])


class Unrolled(Exception):
    """A preview reached a roll or a draw, which it must not make (T27)."""


class Dice:
    def __init__(self, random: Random | None, kept: Iterable[Roll] = ()) -> None:
        """With no generator, these are a preview's dice."""
        self.random = random
        self.rolls = {roll.key: replace(roll, used=False) for roll in kept}
        self.drew = False
        self._made: Counter[str] = Counter()

    @property
    def left_to_chance(self) -> bool:
        return self.drew or any(roll.used for roll in self.rolls.values())

    def roll(
        self,
        purpose: str,
        dice: str,
        who: int | None = None,
        typed: int | None = None,
        field_name: str = "",
    ) -> Roll:
        stem = f"{purpose}:{who or ''}"
        self._made[stem] += 1
        key = f"{stem}:{self._made[stem]}"
        kept = self.rolls.get(key)
        if kept and (kept.notation, kept.entered) == (dice, typed):
            kept.used = True
            return kept
        if typed is None:
            roll = Roll(key, purpose, who, dice, *self.throw(purpose, notation.parse(dice)))
        else:
            _check_possible(dice, typed, field_name)
            roll = Roll(key, purpose, who, dice, typed, entered=typed)
        roll.twists = kept.twists if kept else []
        self.rolls[key] = roll
        return roll

    def draw(self, what: str) -> None:
        """Note that a card is about to be turned over."""
        if self.random is None:
            raise Unrolled(f"draws {what}")
        self.drew = True

    def shuffle_seed(self) -> int:
        if self.random is None:
            raise Unrolled("shuffles")
        return self.random.getrandbits(52)

    def throw(self, purpose: str, dice: notation.Sum) -> tuple[int, list[int]]:
        if self.random is None:
            raise Unrolled(f"rolls {dice.text} for {purpose}")
        total, faces = dice.constant, []
        for handful in dice.handfuls:
            thrown = [self.random.randint(1, handful.sides) for _ in range(handful.count)]
            total += handful.total(thrown)
            faces += thrown
        return total, faces


def _check_possible(dice: str, total: int, field_name: str) -> None:
    if dice == TOTAL:
        return
    limits = notation.parse(dice)
    if not limits.lowest <= total <= limits.highest:
        raise Malformed(
            f"{limits.text} comes to between {number(limits.lowest)} and {limits.highest}, "
            f"not {number(total)}.",
            field_name,
        )
