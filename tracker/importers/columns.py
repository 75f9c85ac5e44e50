"""Finding a grid's headings, and which of its columns holds what."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.wording import listed
from tracker.importers import text
from tracker.importers.grids import Grid, Row
from tracker.importers.reading import Reading

LEFT_OUT = "-"
# How far down the headings may be, under titles and notes.
_TITLE_ROWS = 30
_NUMBER = re.compile(r"[+-]?\d[\d.,/ -]*")
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]")


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    # Other headings that mean it, best first. Case, spaces and punctuation do not count.
    aliases: Sequence[str] = ()
    required: bool = False

    @cached_property
    def names(self) -> list[str]:
        """Its key and label come first, unless the aliases give them a place."""
        aliases = list(map(text.key, self.aliases))
        own = (text.key(name) for name in (self.key, self.label))
        return [name for name in own if name not in aliases] + aliases


class Record(NamedTuple):
    place: str
    # By column key. A column that the grid lacks is absent; an empty cell is "".
    values: dict[str, str]
    row: Row


@dataclass
class Matching:
    grid: Grid
    columns: Sequence[Column]
    header: Row | None
    # One for each column of the grid. Those without one are "Column 3".
    headings: list[str]
    # By column key. A reader that knows a column by its content may add it.
    positions: dict[str, int]

    @property
    def missing(self) -> list[Column]:
        return [one for one in self.columns if one.required and one.key not in self.positions]

    @property
    def rows(self) -> list[Row]:
        """Those under the headings, less any repeat of the headings."""
        if not (header := self.header):
            return self.grid.rows
        return [r for r in self.grid.rows if r.number > header.number and r.cells != header.cells]

    def records(self) -> Iterator[Record]:
        for row in self.rows:
            width = len(row.cells)
            values = {
                key: row.cells[at] if at < width else "" for key, at in self.positions.items()
            }
            yield Record(self.grid.place(row.number), values, row)

    def complaint(self) -> str:
        """Why the grid cannot be read, if a column is `missing`."""
        wanted = listed((column.label for column in self.missing), "or")
        if not self.header:
            return f"It has no headings, so nothing says which column holds {wanted}."
        headings = ", ".join(map(text.quoted, self.headings[:12]))
        return f"No column is known to hold {wanted}. The headings are {headings}."


def match(grid: Grid, columns: Sequence[Column], reading: Reading) -> Matching:
    """Also offers the columns to the user. To try a grid without that, pass a new `Reading`."""
    header = _header(grid, columns, reading)
    named = [" ".join(cell.split()) for cell in header.cells] if header else []
    named += [""] * (max(len(row.cells) for row in grid.rows) - len(named))
    headings = [name or f"Column {number}" for number, name in enumerate(named, 1)]
    matching = Matching(grid, columns, header, headings, _positions(headings, columns, reading))
    reading.matchings.append(matching)
    return matching


def _header(grid: Grid, columns: Sequence[Column], reading: Reading) -> Row | None:
    if reading.header_row is not None:
        return next((row for row in grid.rows if row.number == reading.header_row), None)
    if grid.headed:
        return grid.rows[0]
    top = grid.rows[:_TITLE_ROWS]
    widest = max(map(_filled, top))
    wide = [row for row in top if _filled(row) * 2 > widest]
    known = {name for column in columns for name in column.names}
    known |= {text.key(choice) for choice in reading.choices.values() if not choice.isdecimal()}
    known.discard("")

    def recognised(row: Row) -> int:
        return sum(not known.isdisjoint(_keys(cell)) for cell in row.cells)

    best = max(top, key=lambda row: (recognised(row), row in wide))
    if recognised(best) > 1 or (recognised(best) and best in wide and not _has_numbers(best)):
        return best
    # Words above numbers are headings too, if not ones that we know.
    if not _has_numbers(wide[0]) and any(map(_has_numbers, wide[1:2])):
        return wide[0]
    return None


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _has_numbers(row: Row) -> bool:
    return any(_NUMBER.fullmatch(text.plain(cell)) for cell in row.cells)


def _keys(heading: str) -> tuple[str, str]:
    """As it stands, and without an aside such as "(ft.)"."""
    return text.key(heading), text.key(_ASIDE.sub("", heading[:200]))


def _positions(headings: list[str], columns: Sequence[Column], reading: Reading) -> dict[str, int]:
    whole, bare = zip(*map(_keys, headings), strict=True)
    found: dict[str, int] = {}
    for column in columns:
        choice = reading.choices.get(column.key, LEFT_OUT)
        if choice == LEFT_OUT:
            continue
        if choice in headings:
            found[column.key] = headings.index(choice)
        elif choice in (numbers := [str(at + 1) for at in range(len(headings))]):
            found[column.key] = numbers.index(choice)
        elif text.key(choice) in whole:
            found[column.key] = whole.index(text.key(choice))
    for keys in (whole, bare):
        for column in columns:
            if column.key in found or reading.choices.get(column.key) == LEFT_OUT:
                continue
            places = (at for name in column.names for at, key in enumerate(keys) if key == name)
            if (free := next((at for at in places if at not in found.values()), None)) is not None:
                found[column.key] = free
    return found
