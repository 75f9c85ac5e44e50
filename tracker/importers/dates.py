"""What was typed, where a spreadsheet made a date of "2-3" or "1/4"."""

import calendar
import re

_MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_abbr) if name}
_DATE = re.compile(
    r"(\d{1,4}|[a-z]{3,9})[-/. ]+(\d{1,4}|[a-z]{3,9})(?:[-/., ]+(\d{2,4}))?(?: [\d:]+)?"
)


def pairs(words: str) -> list[tuple[int, int]]:
    """The numbers that could have become this date. They ascend, so D/M and M/D agree."""
    match = _DATE.fullmatch(words)
    if not match:
        return []
    parts = [part for part in match.groups() if part]
    if len(parts) == 2 and all(part.isdecimal() for part in parts):
        return []
    numbers = [int(part) if part.isdecimal() else _MONTHS.get(part[:3], 0) for part in parts]
    year = None
    if len(numbers) == 3:
        year = numbers.pop(0 if len(parts[0]) == 4 else 2) % 100
    low, high = sorted(numbers)
    if not (1 <= low <= 12 and high < 100):
        return []
    # "11-40" became the first of November 1940.
    by_year = [(high, year)] if year and low == 1 and high <= 12 and year > high else []
    return [(low, high), *by_year]
