"""Spreadsheets, delimited text and Markdown tables, all as numbered rows of text."""

import csv
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from itertools import islice
from typing import NamedTuple

from markdown_it import MarkdownIt

from rules.refusals import Malformed
from tracker.importers import limits
from tracker.importers.text import tidy

# In order of preference: prose is full of commas, and seldom holds a tab.
_DELIMITERS = "\t|;,"
_MARKUP = re.compile(r"[*_`\[<&\\~]")
_BOLD = re.compile(r"\*\*[^*\n]{1,100}\*\*:?")
# A notebook's own links and rolls: [[prone]], [[Conditions|prone]], `dice: 1d6`.
_WIKI = re.compile(r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]|`dice: ?([^`]{1,60})`")
_BLOCKS = MarkdownIt("commonmark").enable("table").disable(["inline", "code", "lheading"])
_INLINE = MarkdownIt("commonmark").enable("strikethrough")


class Row(NamedTuple):
    # As a spreadsheet numbers it. In Markdown, its line.
    number: int
    # Stripped, and without the empty ones at the end. A date in a workbook reads "2027-02-03".
    cells: list[str]


@dataclass
class Grid:
    # A sheet's name, or the heading above a Markdown table.
    name: str
    # Blank rows and ruled lines are left out.
    rows: list[Row]
    # Whether the format itself says that the first row holds the headings.
    headed: bool = False
    # What its rows are in the user's file.
    unit: str = "row"

    def place(self, row: int) -> str:
        return f"{self.name[:60]}, {self.unit} {row}" if self.name else f"{self.unit.title()} {row}"


class _Collector:
    """Counts across all the grids of one file."""

    def __init__(self) -> None:
        self.grids: list[Grid] = []
        self._rows = self._cells = 0

    def add(self, name: str, rows: Iterable[tuple[int, Sequence[str]]], headed: bool) -> None:
        kept = []
        for number, raw in rows:
            self._cells += len(raw) + 1
            limits.CELLS.check(self._cells)
            if not "".join(raw).strip(" \t\n-=_"):
                continue
            cells = [cell.strip() for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            self._rows += 1
            limits.ROWS.check(self._rows)
            limits.COLUMNS.check(len(cells))
            if cells:
                kept.append(Row(number, cells))
        if kept:
            self.grids.append(Grid(name, kept, headed))


def of_delimited(text: str) -> list[Grid]:
    lines = [f"{line}\n" for line in text.split("\n")]
    # Excel's own way of naming the delimiter.
    if stated := re.fullmatch(r'"?sep=([^\w"])"?\s*', lines[0]):
        delimiter, lines[0] = stated[1], "\n"
    else:
        delimiter = max(_DELIMITERS, key=lambda one: _regularity(lines, one))
    limits.CELLS.check(text.count(delimiter))
    found = _Collector()
    found.add("", _records(lines, delimiter), headed=False)
    return found.grids


def _regularity(lines: list[str], delimiter: str) -> tuple[bool, int]:
    """Whether all the first rows split into the same number of cells, and how many do.

    csv.Sniffer takes quadratic time.
    """
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        rows = csv.reader((line[:50_000] for line in lines), delimiter=delimiter)
        for cells in islice(filter(None, rows), 200):
            widths[len(cells)] += len(cells) > 1
    most = max(widths.values(), default=0)
    return len(widths) == 1 and most > 1, most


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = start = 0
    try:
        for cells in reader:
            if reader.line_num - start > 1:
                # A stray quotation mark would otherwise swallow the rows after it.
                spanned = (f"{line.rstrip()}\n" for line in lines[start : reader.line_num])
                list(csv.reader(spanned, delimiter=delimiter, skipinitialspace=True, strict=True))
            number, start = number + 1, reader.line_num
            yield number, cells
    except csv.Error:
        raise Malformed(
            f"Row {number + 1}: a quotation mark is never closed, "
            f"or a cell is over {csv.field_size_limit():,} characters long."
        ) from None


def of_markdown(text: str) -> list[Grid]:
    ruled = (line for line in text.split("\n") if not line.strip(" \t|:-"))
    if not any("|" in line and "-" in line for line in ruled):
        return []
    # A spreadsheet's cell may hold a table of its own.
    if any(_regularity(text.splitlines(keepends=True), one)[0] for one in "\t;,"):
        return []
    limits.MARKDOWN.check(text.count("|") + text.count("\n"))
    found, heading = _Collector(), ""
    rows: list[tuple[int, list[str]]] = []
    tokens = _BLOCKS.parse(text)
    for token, following in zip(tokens, [*islice(tokens, 1, None), None], strict=False):
        if token.type == "heading_open" and following:
            heading = _without_markup(following.content)
        elif token.type == "paragraph_open" and following and _BOLD.fullmatch(following.content):
            heading = _without_markup(following.content).rstrip(":")
        elif token.type == "tr_open" and token.map:
            rows.append((token.map[0] + 1, []))
        elif token.type in ("th_open", "td_open") and following:
            rows[-1][1].append(_without_markup(following.content))
        elif token.type == "table_close":
            found.add(heading, rows, headed=any(rows[0][1]))
            rows = []
    return found.grids


def _without_markup(cell: str) -> str:
    if not _MARKUP.search(cell):
        return cell
    words = []
    for token in _INLINE.parseInline(_WIKI.sub(r"\1\2", cell))[0].children or ():
        if token.type != "html_inline":
            words.append(token.content)
        elif token.content.lower().startswith("<br"):
            words.append("\n")
    return tidy("".join(words))


def of_workbook(data: bytes) -> list[Grid]:
    # Slow to load, and most imports do without it.
    from openpyxl import load_workbook

    found, length = _Collector(), 0

    def as_text(row: Sequence[object]) -> list[str]:
        # Any number of cells can share one long string.
        nonlocal length
        length += sum(len(value) for value in row if isinstance(value, str))
        limits.UNPACKED.check(length)
        return list(map(_as_text, row))

    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()
                    rows = map(as_text, sheet.iter_rows(values_only=True))
                    found.add(tidy(sheet.title), enumerate(rows, 1), headed=False)
    except Malformed:
        raise
    except Exception:
        # openpyxl lets through whatever its zip and XML parsers raise.
        raise Malformed("That workbook is damaged. Open it and save it again as XLSX.") from None
    return found.grids


def _as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.date().isoformat()
    return f"{value:.15g}" if isinstance(value, float) else tidy(str(value))
