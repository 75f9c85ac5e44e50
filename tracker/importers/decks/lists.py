"""Lines such as "01–05 Text", as a PDF gives them: tables, whatever commas they hold."""

import re
from dataclasses import dataclass, field

from tracker.importers import limits, text
from tracker.importers.decks import found, ranges
from tracker.importers.decks.headings import ALL
from tracker.importers.grids import Grid, Row

_LINE = re.compile(
    r"(?:[-*•] )?(?P<roll>(?P<low>\d{1,4})(?: ?(?:[-–—]|to) ?(?P<high>\d{1,4}))?\+?)"
    r"(?P<mark>[.:)])? +(?:[-–—] +)?(?!(?:to|or|and|through) )(?P<words>(?:[^\W\d_]|[“\"*]).*"
    r"|(?<=[.:)] )\S.*)"
)
_ROLL_ALONE = re.compile(r"\d{1,4}(?: ?[-–—] ?\d{1,4})?")
_HEADINGS = {name for column in ALL for name in column.names} - {""}
_LONGEST_TITLE = 60


@dataclass
class _List:
    # The lines before its first roll.
    above: list[str]
    rows: list[Row] = field(default_factory=list)

    def as_grid(self, *, named: bool) -> Grid:
        marked = [line.strip("#* ") for line in self.above if line.startswith("#")]
        name = [*self.above, *marked][-1].strip("*: ") if named and self.above else ""
        die = ranges.die_named(self.above[-1]) if self.above else ""
        rows = [Row(number, [roll, " ".join(rest)]) for number, (roll, *rest) in self.rows]
        return Grid(name[:_LONGEST_TITLE], [Row(0, [f"Roll ({die})", "Text"]), *rows], headed=True)


def as_grids(whole: str) -> list[Grid]:
    """None for text that has columns of its own. A line without a roll continues the one above."""
    lines = [line.strip() for line in whole.split("\n")]
    first = re.split("[,;]", next(filter(None, lines), ""), maxsplit=limits.COLUMNS.most)
    if "\t" in whole or "|" in whole or sum(text.key(one) in _HEADINGS for one in first) > 1:
        return []
    tables = _lists(_rejoined(lines))
    rows = sum(len(table.rows) for table in tables)
    if rows < 2 or rows * 4 < sum(map(bool, lines)):
        return []
    limits.ROWS.check(rows)
    found.TABLES.check(len(tables))
    return [table.as_grid(named=len(tables) > 1) for table in tables]


def _rejoined(lines: list[str]) -> list[str]:
    """A PDF may give each cell a line of its own. Among other lists, a lone number is a page's."""
    alone = [at for at, line in enumerate(lines[:-1]) if _ROLL_ALONE.fullmatch(line)]
    if len(alone) <= max(1, sum(bool(_LINE.fullmatch(line)) for line in lines)):
        return lines
    joined = list(lines)
    for at in alone:
        joined[at : at + 2] = f"{lines[at]}. {lines[at + 1]}", ""
    return joined


def _lists(lines: list[str]) -> list[_List]:
    """Another starts under a Markdown heading, or under a title where the rolls start again."""
    tables, highest = [_List([])], 0
    for number, line in enumerate(lines, 1):
        rows, match = tables[-1].rows, _LINE.fullmatch(line)
        if match and not (rows and _is_wrapped(match, highest)):
            if rows and int(match["low"]) == 1 and len(rows[-1].cells) > 2:
                tables.append(_List([rows[-1].cells.pop()]))
            tables[-1].rows.append(Row(number, [match["roll"], match["words"]]))
            highest = int(match["high"] or match["low"])
        elif rows and line.startswith("#"):
            tables.append(_List([line]))
        elif line:
            (rows[-1].cells if rows else tables[-1].above).append(line)
    return [table for table in tables if table.rows]


def _is_wrapped(line: re.Match[str], highest: int) -> bool:
    """A sentence may break before "1 round"."""
    return not line["mark"] and line["words"][0].islower() and int(line["low"]) != highest + 1
