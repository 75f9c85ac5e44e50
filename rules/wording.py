"""Numbers, lists and times as the table says them."""

from collections.abc import Iterable
from fractions import Fraction

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def percent(odds: Fraction) -> str:
    """Only a certainty reads 100%, and only an impossibility 0%."""
    tenths = round(odds * 1000)
    if 0 < odds < 1 and tenths in (0, 1000):
        return "over 99.9%" if tenths else "under 0.1%"
    return f"{tenths / 10:g}%"


def change(before: int, after: int) -> str:
    return f"{number(before)} → {number(after)}"


def count(amount: int, noun: str, plural: str = "") -> str:
    return f"{amount} {noun if amount == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def spoken(key: str) -> str:
    return key.replace("_", " ")


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def moment(clock: int) -> str:
    day, seconds = divmod(clock, DAY)
    return f"Day {number(day + 1)}, {seconds // HOUR:02}:{seconds % HOUR // MINUTE:02}"


def span(seconds: int) -> str:
    """A length of time in at most two units: "3 d 4 h", "24 h", "2 h 10 min"."""
    if seconds < MINUTE:
        return f"{seconds} s"
    if seconds > 2 * DAY:
        units = [(seconds // DAY, "d"), (seconds % DAY // HOUR, "h")]
    else:
        units = [(seconds // HOUR, "h"), (seconds % HOUR // MINUTE, "min")]
    return " ".join(f"{amount} {unit}" for amount, unit in units if amount)
