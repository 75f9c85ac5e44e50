"""Dice notation (T7): sums of `NdM` and whole numbers, with `d%`, `kh` and `kl`."""

import re
from dataclasses import dataclass
from functools import lru_cache

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 100_000

_TERM = re.compile(r"([+-]*)(?:(\d*)d(\d+|%)(?:k([hl])(\d*))?|(\d+))", re.ASCII)


@dataclass(frozen=True, slots=True)
class Handful:
    """Like dice, thrown together."""

    sign: int
    count: int
    sides: int
    keep: int
    highest: bool

    def total(self, faces: list[int]) -> int:
        return self.sign * sum(sorted(faces, reverse=self.highest)[: self.keep])

    @property
    def extremes(self) -> tuple[int, int]:
        return self.sign * self.keep, self.sign * self.keep * self.sides


@dataclass(frozen=True, slots=True)
class Sum:
    text: str
    handfuls: tuple[Handful, ...]
    constant: int

    @property
    def lowest(self) -> int:
        return self.constant + sum(min(handful.extremes) for handful in self.handfuls)

    @property
    def highest(self) -> int:
        return self.constant + sum(max(handful.extremes) for handful in self.handfuls)


@lru_cache(maxsize=1024)
def parse(typed: str) -> Sum:
    """Read a sum, or raise ValueError with a sentence."""
    if len(typed) > MAX_LENGTH:
        raise ValueError(f"Dice can be at most {MAX_LENGTH} characters long.")
    unreadable = ValueError("Type a number, a sum or dice, such as 7, 5+3 or 2d6+4.")
    # Spacing is free, but "1 7" must not quietly become 17.
    if re.search(r"\d\s+\d", typed):
        raise unreadable
    text = "".join(typed.lower().split()).replace("−", "-").replace("–", "-")
    handfuls, constant, position = [], 0, 0
    while True:
        term = _TERM.match(text, position)
        if term is None or (position and not term[1]):
            raise unreadable
        sign = -1 if term[1].count("-") % 2 else 1
        if term[6]:
            constant += sign * int(term[6])
        else:
            handfuls.append(_handful(sign, term))
        position = term.end()
        if position == len(text):
            break
    if sum(handful.count for handful in handfuls) > MAX_DICE:
        raise ValueError(f"Roll at most {MAX_DICE} dice at once.")
    if abs(constant) > MAX_NUMBER:
        raise ValueError(f"Numbers go up to {MAX_NUMBER:,}.")
    return Sum(text, tuple(handfuls), constant)


def plus(dice: str, amount: int) -> str:
    """The same dice with more added: "1d8+4" plus 1 is "1d8+5"."""
    parsed = parse(dice)
    thrown = "".join(term[0] for term in _TERM.finditer(parsed.text) if not term[6])
    constant = parsed.constant + amount
    return (thrown + f"{constant:+}" if constant or not thrown else thrown).lstrip("+")


def _handful(sign: int, term: re.Match[str]) -> Handful:
    count = int(term[2] or 1)
    sides = 100 if term[3] == "%" else int(term[3])
    keep = int(term[5] or 1) if term[4] else count
    if not 1 <= sides <= MAX_SIDES:
        raise ValueError(f"A die has from 1 to {MAX_SIDES:,} sides.")
    if count < 1:
        raise ValueError("Roll at least one die.")
    if not 1 <= keep <= count:
        raise ValueError(f"Keep from 1 to {count} of those dice.")
    return Handful(sign, count, sides, keep, term[4] != "l")
