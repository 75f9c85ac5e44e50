"""One sheet that holds several tables: one under another, or criticals beside fumbles."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tracker.importers import text
from tracker.importers.decks import found, ranges
from tracker.importers.grids import Grid, Row

_KIND_HEADING = re.compile(
    r"(?:crit(?:ical)?s?)?(?:hits?|fumbles?|miss(?:es)?|fail(?:ure)?s?)?(?:effects?|results?)?"
)
_FIRST_ROLL = re.compile(r"0*[123]?(?!\d)")
_TITLE_ROWS = 5


def parted(grid: Grid) -> list[Grid]:
    return [half for table in _one_under_another(grid) for half in _beside_each_other(table)]


def _one_under_another(grid: Grid) -> list[Grid]:
    """Each starts with a title, then the first one's headings or a die, then its lowest roll."""
    rows = grid.rows
    top = next((at for at, row in enumerate(rows) if len(row.cells) > 1), 0)
    if grid.headed or not rows or ranges.looks_like(rows[top].cells[0]):
        return [grid]
    starts = [at for at in range(top + 2, len(rows) - 2) if _starts(rows[at : at + 3], rows[top])]
    if not starts:
        return [grid]
    found.TABLES.check(len(starts))
    first = Grid(rows[top - 1].cells[0] if top else grid.name, rows[: starts[0]])
    ends = [*starts[1:], len(rows)]
    others = zip(starts, ends, strict=True)
    return [first, *(Grid(rows[at].cells[0], rows[at + 1 : end]) for at, end in others)]


def _starts(rows: list[Row], first_headings: Row) -> bool:
    title, headings, first = (row.cells for row in rows)
    if len(title) > 1 or len(headings) < 2 or not title[0][:1].isalpha():
        return False
    again = text.key(headings[0]) == text.key(first_headings.cells[0])
    if not (again or ranges.die_named(headings[0])):
        return False
    anew = ranges.looks_like(first[0]) and _FIRST_ROLL.match(first[0])
    return bool(anew or found.kind_named(title[0]))


def _beside_each_other(grid: Grid) -> Iterator[Grid]:
    """A column headed "Critical hit" and one headed "Fumble" share only the other columns."""
    for row in grid.rows[:_TITLE_ROWS]:
        kinds = {
            at: kind
            for at, cell in enumerate(row.cells)
            if _KIND_HEADING.fullmatch(text.key(cell)) and (kind := found.kind_named(cell))
        }
        if sorted(kinds.values()) == ["critical", "fumble"]:
            for own, other in zip(kinds, reversed(kinds), strict=True):
                rows = [_without(other, one, own if one is row else None) for one in grid.rows]
                yield replace(grid, name=row.cells[own], rows=[one for one in rows if one.cells])
            return
    yield grid


def _without(column: int, row: Row, heading: int | None) -> Row:
    cells = ["Text" if at == heading else cell for at, cell in enumerate(row.cells) if at != column]
    return Row(row.number, cells)
