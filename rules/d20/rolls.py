"""A d20 roll with a bonus: thrown by the server, or typed as a face or as a total (T6)."""

from dataclasses import dataclass, replace
from typing import Self

from pydantic import model_validator

from rules import visibility
from rules.dice import TOTAL, Roll
from rules.fields import Bonus, Face, Typed
from rules.models import Character
from rules.modifiers import Total
from rules.play import Play
from rules.story import Span, working
from rules.wording import number, signed

D20 = "1d20"


class RealDie(Typed):
    """A d20's face, or a check's final result. With neither, the server rolls."""

    roll: Face | None = None
    total: Bonus | None = None

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        if self.roll is not None and self.total is not None:
            raise ValueError("Give the die's face or the total, not both.")
        return self


@dataclass(frozen=True)
class Result:
    who: Character
    roll: Roll
    bonus: Total
    # Added after the roll was seen, and so on top of a typed total too.
    extra: int = 0

    @property
    def face(self) -> int | None:
        return None if self.roll.notation == TOTAL else self.roll.total

    @property
    def total(self) -> int:
        return self.roll.total + (0 if self.face is None else self.bonus.value) + self.extra

    @property
    def how(self) -> str:
        """Such as "14 +7, shaken −2; rolled"."""
        extra = f" {signed(self.extra)}" if self.extra else ""
        if self.face is None:
            return f"{number(self.roll.total)}{extra}, real dice" if extra else "real dice"
        passing = "".join(f", {name} {signed(amount)}" for name, amount in self.bonus.passing)
        standing = signed(self.bonus.value - self.bonus.shift)
        summed = f"{self.face} {standing}{extra}{passing}"
        return "; ".join(filter(None, [summed, self.bonus.reasons, self.roll.source]))

    @property
    def told(self) -> tuple[Span, Span]:
        """The total for those who watch the roller, and its working for who holds the sheet."""
        return (
            Span(f" {number(self.total)}", visibility.onlookers(self.who), style="number"),
            working(self.how, to=visibility.holder(self.who)),
        )

    def plus(self, extra: int) -> "Result":
        return replace(self, extra=self.extra + extra)


def roll(
    play: Play,
    who: Character,
    purpose: str,
    bonus: Total,
    face: int | None = None,
    total: int | None = None,
    die: str = D20,
) -> Result:
    """`die` is any notation that comes to one d20's face, such as 2d20kh1."""
    dice, typed = (die, face) if total is None else (TOTAL, total)
    made = play.dice.roll(purpose, dice, who.id, typed, "roll")
    made.is_check = True
    return Result(who, made, bonus)
