"""A table that gives each row's share of the odds, and no ranges."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import lcm

from rules import notation
from rules.refusals import Malformed
from tracker.importers import text
from tracker.importers.decks.ranges import Span
from tracker.importers.reading import Reading

NOTICE = "It gives weights and no ranges, so each row gets a range as wide as its weight."
_WEIGHT = re.compile(r"(\d{1,6}(?:[.,]\d{1,2}|(?<=^0)[.,]\d{3,4})?) ?%?", re.ASCII)
_PERCENT = Fraction(100)


def looks_like(cell: str) -> bool:
    return bool(_WEIGHT.fullmatch(cell))


def read(cells: Sequence[tuple[str, str]], reading: Reading) -> tuple[list[Span | None], str]:
    """A range for each place and cell, and the die. A weight of 0, or a problem, gives none."""
    weights = []
    for place, cell in cells:
        if not (found := _WEIGHT.fullmatch(cell)):
            reading.problem(place, f"Its weight is {text.quoted(cell)}, not such as 3 or 15%.")
        weights.append(Fraction(found[1].replace(",", ".") if found else 0))
    whole = sum(weights, Fraction(0))
    # What percentages leave over is the chance of no effect.
    if all(cell.endswith("%") for _, cell in cells):
        whole = max(whole, _PERCENT)
    scale = lcm(*(weight.denominator for weight in weights))
    if whole * scale > notation.MAX_SIDES:
        raise Malformed(f"Its weights need a die of over {notation.MAX_SIDES:,} sides. Round them.")
    widths = [int(weight * scale) for weight in weights]
    ends = zip(widths, accumulate(widths), strict=True)
    spans = [(end - width + 1, end) if width else None for width, end in ends]
    return spans, f"d{whole * scale}" if whole * scale > 1 else ""
