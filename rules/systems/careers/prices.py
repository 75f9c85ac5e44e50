"""What each dot costs, and why (K6, K7, K9, K14)."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.systems.careers.options import Options
from rules.systems.careers.sheet import Sheet
from rules.wording import spoken

SKILL = (2, 4, 8, 16, 32)
SPECIALTY = (2, 4, 6, 8, 10)
MAGIC_POWER = (20, 40, 80, 160, 320)
ELEMENT = (4, 8, 14, 24, 42)


class Scale(NamedTuple):
    """The price of each of a trait's five dots, for one character."""

    dots: tuple[int, ...]
    why: str
    opposed: bool

    def up_to(self, dots: int) -> int:
        return sum(self.dots[:dots])


def skill(sheet: Sheet, name: str) -> Scale:
    return _scale(SKILL, sheet.favors(name))


def specialty(sheet: Sheet, name: str) -> Scale:
    return _scale(SPECIALTY, sheet.favors(name))


def magic_power(sheet: Sheet) -> Scale:
    return _scale(MAGIC_POWER, sheet.cheap_magic)


def element(sheet: Sheet, name: str, against: str) -> Scale:
    return _scale(ELEMENT, sheet.favors(name), against)


def opposed_by(options: Options, sheet: Sheet, name: str) -> str:
    """The element learned earlier that this one opposes. It is settled with the first dot."""
    if sheet.element(name).rating:
        return sheet.element(name).against
    return next((other for other in options.opposites(name) if sheet.element(other).rating), "")


def of_sheet(sheet: Sheet) -> int:
    return sum(_parts(sheet))


def _parts(sheet: Sheet) -> Iterator[int]:
    yield magic_power(sheet).up_to(sheet.magic_power)
    for name, held in sheet.skills.items():
        yield skill(sheet, name).up_to(held.bought) + specialty(sheet, name).up_to(held.turned)
    for name, learned in sheet.elements.items():
        yield element(sheet, name, learned.against).up_to(learned.rating)


def _scale(dots: tuple[int, ...], favored: bool, against: str = "") -> Scale:
    reasons = ["favored: half"] * favored + [f"opposes {spoken(against)}: double"] * bool(against)
    return Scale(
        tuple(price * (2 if against else 1) // (2 if favored else 1) for price in dots),
        ", ".join(reasons),
        bool(against),
    )
