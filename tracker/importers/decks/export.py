"""A deck as a spreadsheet of one row an effect, which the importer reads back the same."""

import csv
import re
from collections.abc import Iterator
from io import BytesIO, StringIO

from rules.decks import faces
from rules.models import Deck
from tracker.importers.text import tidy

# With their widths. A range is two numbers, because a spreadsheet makes a date of "2-3".
_HEADINGS = {
    "Card": 6,
    "From": 6,
    "To": 6,
    "Attack type": 13,
    "Title": 28,
    "Text": 70,
    "Damage factor": 14,
    "Condition": 16,
    "Modifiers": 24,
    "Duration": 14,
    "Bleed": 7,
    "Deck": 24,
    "Deck kind": 10,
    "Deck die": 9,
}
# What a spreadsheet would work out as a formula, or turn into a number or a date.
_NOT_TEXT = re.compile(
    r"'*+(?:[=+\-@\uff1d\uff0b\uff0d\uff20].*|(?=.*\D|0)\d[\d\s.,:/%-]*)", re.DOTALL
)

Cell = str | int | None


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.fullmatch(cell) else cell


def as_csv(deck: Deck) -> bytes:
    file = StringIO()
    csv.writer(file).writerows(map(_guarded, row) for row in _rows(deck))
    # Without the mark in front, Excel reads UTF-8 as a code page.
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(deck: Deck) -> bytes:
    # Slow to load.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book, file = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet("Cards")
    sheet.freeze_panes = "A2"
    for number, width in enumerate(_HEADINGS.values(), 1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    for row in _rows(deck):
        cells = [WriteOnlyCell(sheet, None if value == "" else value) for value in row]
        for cell in cells:
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format = "s", "@"
        sheet.append(cells)
    book.save(file)
    return file.getvalue()


def _rows(deck: Deck) -> Iterator[list[Cell]]:
    yield [*_HEADINGS]
    for number, card in enumerate(faces.by_card(faces.of(deck)).values(), 1):
        for face in card:
            row = [
                number,
                face.low,
                face.high,
                *face.effect.values(),
                deck.name,
                deck.kind,
                deck.die,
            ]
            row[3] = face.attack_type or "any"
            yield [tidy(cell).strip() if isinstance(cell, str) else cell for cell in row]


def _guarded(cell: Cell) -> Cell:
    """An apostrophe in front keeps a cell text."""
    return f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.fullmatch(cell) else cell
