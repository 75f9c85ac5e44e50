"""How much a file may hold. Each is far above what a real one does."""

from typing import NamedTuple

from rules.refusals import Malformed

MEGABYTE = 1024 * 1024


class Limit(NamedTuple):
    most: int
    words: str

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise Malformed(f"A file can have at most {self.words}. Split it into smaller ones.")


def _counted(most: int, things: str) -> Limit:
    return Limit(most, f"{most:,} {things}")


BYTES = Limit(32 * MEGABYTE, "32 MB")
UNPACKED = Limit(64 * MEGABYTE, "64 MB once it is unpacked")
MEMBERS = _counted(2_000, "files packed in it")
ROWS = _counted(50_000, "rows or records")
LINES = _counted(1_000_000, "lines")
COLUMNS = _counted(500, "columns")
CELLS = _counted(4_000_000, "cells or values")
TAGS = _counted(1_000_000, "XML tags")
# Markdown's parser takes far longer over a cell than the others do.
MARKDOWN = _counted(500_000, "lines and cells of Markdown")
DEPTH = _counted(50, "levels of nesting")
