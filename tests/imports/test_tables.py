"""Any table, however it was saved, comes out as the same rows under the same columns."""

from datetime import datetime

import pytest

from rules.refusals import Malformed
from tests.imports.files import workbook, zipped
from tracker.importers import columns, limits
from tracker.importers.columns import Column
from tracker.importers.reading import Reading
from tracker.importers.source import Source

COLUMNS = [Column("name", "Name", ["Monster"], required=True), Column("hp", "Hit points")]
READ = [{"name": "Séance, the “Pale”", "hp": "7"}, {"name": "Moth", "hp": ""}]
CSV = 'Name,HP\n"Séance, the “Pale”",7\nMoth\n'


def matched(data, **chosen):
    source = Source(data.encode() if isinstance(data, str) else data)
    return columns.match(source.grids[0], COLUMNS, Reading(**chosen))


def values(data, **chosen):
    return [record.values for record in matched(data, **chosen).records()]


SAVED = {
    "csv": CSV,
    "windows": CSV.replace("\n", "\r\n").encode("cp1252"),
    "utf-16": CSV.encode("utf-16"),
    "marked utf-8": CSV.encode("utf-8-sig"),
    "fenced": f"```csv\n{CSV}```\n",
    "tabs": "monster\tHit Points (max)\nSéance, the “Pale”\t7\n\nMoth\t\n",
    "semicolons": "sep=;\nName;HP;\nSéance, the “Pale”; 7 ;\nMoth;;\n",
    "pipes": "HP|Name\n7|Séance, the “Pale”\n|Moth",
    "titles": f"My monsters\nBy me,2nd draft\n\n{CSV}Name,HP\n---,---\n",
    "markdown": "# Foes\n|Name|HP|\n|-|-:|\n|**Séance**, the “Pale”|7|\n|[Moth](x)||",
    "workbook": workbook(Foes=[["Foes"], [], ["Name", "HP"], [READ[0]["name"], 7.0], ["Moth"]]),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(how):
    assert values(SAVED[how]) == READ


def test_rows_are_numbered_as_the_user_sees_them():
    def places(data):
        return [record.place for record in matched(data).records()]

    assert places('Name,HP\n"Two\nlines",1\n\nMoth,2') == ["Row 2", "Row 4"]
    assert places(SAVED["workbook"]) == ["Foes, row 4", "Foes, row 5"]
    assert places(SAVED["markdown"]) == ["Foes, row 4", "Foes, row 5"]


def test_a_cell_that_a_spreadsheet_made_a_date_is_not_read_as_a_number():
    dated = workbook(Foes=[["Name", "HP"], ["Moth", datetime(2027, 2, 3)]])
    assert values(dated) == [{"name": "Moth", "hp": "2027-02-03"}]


def test_the_user_matches_columns_by_heading_or_number():
    table = "Who,Life,HP\nMoth,3,9"
    assert "No column is known to hold Name" in matched(table).complaint()
    assert values(table, choices={"name": "who", "hp": "2"}) == [{"name": "Moth", "hp": "3"}]
    assert values(table, choices={"name": "Who", "hp": "-"}) == [{"name": "Moth"}]


def test_a_table_without_headings_keeps_its_first_row():
    assert "no headings" in matched("Moth,3\nWasp,4").complaint()
    assert len(values("Moth,3\nWasp,4", choices={"name": "Column 1"})) == 2
    assert len(values("Moth,some\nWasp,4", choices={"name": "1"}, header_row=0)) == 2


REFUSED = {
    "Row 2: a quotation mark": lambda: b'Name,HP\n"Moth,3\nWasp,4\n"Bee",5\n',
    "nothing in it": lambda: b" \n",
    "A PDF": lambda: b"%PDF-1.7",
    "not text": lambda: bytes(range(256)) * 9,
    "damaged": lambda: SAVED["workbook"][:900],
    "Line 2, column 1": lambda: b'{"name":\n}',
    "32 MB": lambda: bytes(limits.BYTES.most + 1),
    "64 MB once it is unpacked": lambda: zipped({"xl/workbook.xml": bytes(65 * limits.MEGABYTE)}),
    "at most 64 MB": lambda: workbook(Foes=[["x" * 32_000] * 100] * 22),
    "50,000 rows": lambda: b"a,1\n" * 50_001,
    "500 columns": lambda: b"a," * 501,
    "4,000,000 cells": lambda: b"[" + b"[]," * 2_000_001,
    "50 levels": lambda: b"[" * 100_000,
    "50 levels of nesting": lambda: b"<a>" * 51 + b"</a>" * 51,
    "entities": lambda: b'<!DOCTYPE a [<!ENTITY b "bb">]><a>&b;</a>',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    def parse():
        source = Source(REFUSED[cause]())
        return getattr(source, source.shape if source.shape in ("json", "xml") else "grids")

    with pytest.raises(Malformed, match=cause):
        parse()
