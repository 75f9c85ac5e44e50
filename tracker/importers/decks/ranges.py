"""A table's ranges, as books print them and as spreadsheets mangle them, and its die."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from rules import notation
from rules.decks.faces import written
from rules.refusals import Malformed
from tracker.importers import dates, text
from tracker.importers.reading import Reading

Span = tuple[int, int]
# An end that is None is open, as in "20+".
_Open = tuple[int | None, int | None]

_N = r"(-?\d{1,6})(?:[.,]0+)?%?"
_FORMS = {
    "one": re.compile(rf"{_N}[.):]?"),
    "two": re.compile(rf"{_N} ?(?:--?|to|through|\.\.+|~) ?{_N}[.):]?"),
    "pair": re.compile(r"(\d{1,6})(?:, | or | & | and )(\d{1,6})"),
    "up": re.compile(rf"{_N} ?(?:\+|(?:or|and) (?:more|higher|above|up|over))|(?:≥|>=) ?{_N}"),
    "down": re.compile(rf"{_N} (?:or|and) (?:less|lower|below|under)|(?:≤|<=|up to) ?{_N}"),
    "over": re.compile(rf"> ?{_N}"),
    "under": re.compile(rf"< ?{_N}"),
}
# A spreadsheet counts days from here. These counts are dates of this century.
_DAY_ZERO, _SERIALS = date(1899, 12, 30), range(36_526, 73_051)
_DIE = re.compile(r"(?<![a-z\d])\d{0,2}d(?:\d{1,4}|%)(?:[+-]\d{1,3})?(?![a-z\d])")
# A spreadsheet's mark for text, and the "natural" of "natural 20".
_LEAD = re.compile(r"^(?:'|nat(?:ural|\.)? ?(?=\d))")
_USUAL_DICE = (6, 8, 10, 12, 20, 100)
_SEVERAL_DICE = {(2, 8): "2d4", (2, 12): "2d6", (2, 16): "2d8", (2, 20): "2d10", (3, 18): "3d6"}


def looks_like(cell: str) -> bool:
    words = _words(cell)
    return any(form.fullmatch(words) for form in _FORMS.values()) or bool(dates.pairs(words))


def read(cells: Sequence[tuple[str, str]], die: str, reading: Reading) -> list[Span | None]:
    """For each place and cell of one table, its range. None if it is blank or has a problem."""
    found: list[_Open | None] = []
    previous: _Open = (0, 0)
    for place, cell in cells:
        found.append(None)
        if cell:
            with reading.at(place):
                previous = found[-1] = _one(cell, previous, place, reading)
    ends = [end for span in found if span for end in span if end is not None]
    ends += [notation.parse(die).lowest, notation.parse(die).highest] if die else [1]
    lowest, highest = min(ends), max(ends)
    return [
        span and (lowest if span[0] is None else span[0], highest if span[1] is None else span[1])
        for span in found
    ]


def checked(low: int, high: int) -> Span:
    if high < low:
        raise Malformed(f"The range {written(low, high)} ends below its beginning.")
    if max(-low, high) > notation.MAX_NUMBER:
        raise Malformed(f"Rolls go up to {notation.MAX_NUMBER:,}.")
    return low, high


def die_named(words: str) -> str:
    """The die in a heading such as "Roll (d100)", if it can be rolled."""
    found = _DIE.search(_words(words))
    try:
        return notation.parse(found[0].replace("%", "100")).text if found else ""
    except ValueError:
        return ""


def die_for(spans: Iterable[range]) -> str:
    """The die that the ranges suggest. Empty if they are too many for one."""
    lowest = min((rolls := list(spans)), key=lambda one: one.start).start
    highest = max(one.stop for one in rolls) - 1
    if (lowest, highest) in _SEVERAL_DICE:
        return _SEVERAL_DICE[lowest, highest]
    shift = min(0, lowest - 1)
    return f"d{highest - shift}{shift or ''}" if highest - shift <= notation.MAX_SIDES else ""


def _words(cell: str) -> str:
    return _LEAD.sub("", " ".join(text.plain(cell[:60]).lower().split()))


def _one(cell: str, previous: _Open, place: str, reading: Reading) -> _Open:
    words, after = _words(cell), previous[1] or 0
    if dated := dates.pairs(words) or _serial(words, after):
        fitting = [span for span in dated if span == previous or span[0] == after + 1]
        # A table of another attack starts again at 1, once a whole die has been covered.
        fitting = fitting or [span for span in dated if span[0] == 1 and after in _USUAL_DICE]
        if len(dated) > 1 and len(dated := fitting) != 1:
            raise Malformed(f"{text.quoted(cell)} is a date. Type its range again, as text.")
        said = f"A spreadsheet made a date of this range: {text.quoted(cell)} is read as"
        reading.notice(place, f"{said} {written(*dated[0])}.")
        return dated[0]
    for name, form in _FORMS.items():
        if match := form.fullmatch(words):
            digits = [one for one in match.groups() if one is not None]
            if digits == ["0"] and after in (9, 99):
                reading.notice(place, f"The 0 after {after} is read as {after + 1}.")
                return after + 1, after + 1
            if span := _span(name, digits):
                return span
    raise Malformed(f"{text.quoted(cell)} is not a roll or a range, such as 7, 01–05 or 96-00.")


def _span(form: str, digits: list[str]) -> _Open | None:
    low, high = int(digits[0]), int(digits[-1])
    # Dice show their highest number as noughts: "00" is 100, and "9-0" is 9 to 10.
    if not digits[-1].strip("0") and (low > 0 or len(digits[-1]) > 1):
        high = 10 ** max(len(digits[-1]), len(str(low)))
        low = low or high
    checked(low, high)
    if form == "pair" and high != low + 1:
        return None
    open_ended = {"up": (low, None), "down": (None, low), "over": (low + 1, None)}
    return (open_ended | {"under": (None, low - 1)}).get(form, (low, high))


def _serial(words: str, after: int) -> list[Span]:
    """A date's number, in a table whose rolls are nowhere near it."""
    if not (words.isdecimal() and int(words) in _SERIALS and after <= notation.MAX_SIDES):
        return []
    return dates.pairs(str(_DAY_ZERO + timedelta(int(words))))
