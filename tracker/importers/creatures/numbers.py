"""Numbers as stat blocks write them. What could be read in two ways is refused."""

import re
from decimal import Decimal
from fractions import Fraction

from rules import notation
from rules.refusals import Malformed
from rules.wording import number
from tracker.importers import dates
from tracker.importers.text import plain, quoted

NOTHING = ("", "-", "--", "n/a", "na", "none", "null", "nil", "ø")
# "+3", "12.0" and "1,250", alone or before words or an aside: "7 (2d6)", "15, touch 12", "30ft".
_WHOLE = re.compile(
    r"([+-]?) ?([1-9]\d{0,2}[, ]\d{3}|\d{1,9})(?:[.,]00?)?\*?"
    r"(?:\.?$| ?[(\[']|[,;.] ?[a-z(]|; |(?:ft|hp)| (?!d\d|[km]\b)[a-z])",
    re.ASCII | re.IGNORECASE,
)
_UNHURT = re.compile(r"(\d{1,9}) ?/ ?\1", re.ASCII)
# As a spreadsheet's scientific format saves it.
_SCIENTIFIC = re.compile(r"-?\d(?:\.\d+)?E[+-]0\d", re.ASCII | re.IGNORECASE)
_DICE = re.compile(r"\d{0,3}d\d{1,4}(?: ?[+-] ?\d{1,5}(?:d\d{1,4})?){0,9}", re.ASCII)


def whole(label: str, written: str, low: int = -999, high: int = 999) -> int:
    words = _spelt_out(written)
    found = _WHOLE.match(full[1] if (full := _UNHURT.fullmatch(words)) else words)
    if not found:
        cause = f"is {quoted(written)}, not a whole number" if written else "is missing"
        raise Malformed(f"{label} {cause}.")
    value = int(found[1] + found[2].replace(",", "").replace(" ", ""))
    if not low <= value <= high:
        raise Malformed(f"{label} is {number(value)}, not from {number(low)} to {high:,}.")
    return value


def score(label: str, written: str) -> int | None:
    """Bestiaries write a dash or a 0 for a score that a creature lacks."""
    words = plain(written).lower()
    if words in NOTHING:
        return None
    if words.startswith(("+", "-")):
        raise Malformed(f"{label} is {quoted(written)}, a modifier. Give the score, such as 14.")
    return whole(label, written, 0, 99) or None


def challenge(written: str) -> str:
    """As books print it: 0.25 is "1/4". Anything else gives ""."""
    words = _spelt_out(written).replace("\u2044", "/").replace(",", ".")
    # A spreadsheet makes "4-Jan" or "2027-04-01" of 1/4.
    if dated := dates.pairs(words.lower()):
        low, high = dated[0]
        return f"1/{high}" if low == 1 < high < 9 else ""
    found = re.match(r"(?:CR ?)?(1/[1-9]|\d{1,2}(?:\.\d+)?)(?![\d/.eE-])", words, re.ASCII)
    return str(Fraction(found[1]).limit_denominator(8)) if found else ""


def dice(written: str) -> tuple[str, str]:
    """The dice that it starts with, if the server can roll them, and the rest."""
    if found := _DICE.match(written):
        try:
            return notation.parse(found[0]).text, written[found.end() :]
        except ValueError:
            pass
    return "", written


def _spelt_out(written: str) -> str:
    words = plain(written[:100])
    return f"{Decimal(words).normalize():f}" if _SCIENTIFIC.fullmatch(words) else words
