"""One file or paste. What it is follows from its content, never from its name."""

import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from io import BytesIO
from itertools import islice
from typing import Any, Literal
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from rules.refusals import Malformed
from tracker.importers import grids, limits, text

Shape = Literal["xlsx", "zip", "json", "xml", "text"]

_JSON = re.compile(r'\s*+(?://.*+\s*+)*+(?:\{(?!\{)|\[\s*[\[\]{"])')
_XML = re.compile(r"\s*<(?:\?xml|!DOCTYPE|[\w:]+(?:>\s*<|\s+[\w:]+=))")
_DECODER = json.JSONDecoder(strict=False, parse_constant=str)
_NOT_SPACE = re.compile(r"\S")
_NOT_READ = {
    b"%PDF": "A PDF cannot be read. Copy the text out of it, and paste that.",
    b"\xd0\xcf\x11\xe0": "That is an old or password-locked Office file. Save it as XLSX or CSV.",
}
_DAMAGED = "That archive is damaged or locked, and cannot be opened."
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class Source:
    def __init__(self, data: bytes, name: str = "") -> None:
        limits.BYTES.check(len(data))
        if advice := _NOT_READ.get(data[:4]):
            raise Malformed(advice)
        self.data = data
        self.name = text.tidy(name)
        # Known once its `text` has been read.
        self.encoding = ""

    @cached_property
    def shape(self) -> Shape:
        if self.data.startswith(b"PK\3\4"):
            return "xlsx" if "xl/workbook.xml" in self.members else "zip"
        if not self.text.strip():
            raise Malformed("There is nothing in it.")
        return "json" if _JSON.match(self.text) else "xml" if _XML.match(self.text) else "text"

    @cached_property
    def text(self) -> str:
        whole, self.encoding = text.decoded(self.data)
        limits.LINES.check(max(whole.count("\n"), whole.count("\r")))
        return _unfenced(text.tidy(whole))

    @cached_property
    def json(self) -> Any:
        """Its strings may still hold escaped control characters: pass them through `tidy`."""
        return parse_json(self.text)

    @cached_property
    def xml(self) -> Element:
        limits.TAGS.check(self.text.count("<"))
        try:
            root: Element = ElementTree.fromstring(self.text.lstrip())
        except DefusedXmlException:
            raise Malformed("XML that declares entities of its own is not read.") from None
        except ParseError as error:
            raise Malformed(f"That is not valid XML: {error}.") from None
        _check_depth(root, iter)
        return root

    @cached_property
    def grids(self) -> list[grids.Grid]:
        """Each sheet or table that has rows. Any text counts as a table, if only of one column."""
        if self.shape == "xlsx":
            return grids.of_workbook(self.data)
        if self.shape == "text":
            return grids.of_markdown(self.text) or grids.of_delimited(self.text)
        return []

    @cached_property
    def members(self) -> list[str]:
        """The names in a zip."""
        return self._archive.namelist()

    def member(self, name: str) -> "Source":
        try:
            with self._archive.open(name) as packed:
                return Source(packed.read(limits.BYTES.most + 1), name)
        except _ZIP_ERRORS:
            raise Malformed(_DAMAGED) from None

    @cached_property
    def _archive(self) -> zipfile.ZipFile:
        try:
            archive = zipfile.ZipFile(BytesIO(self.data))
        except _ZIP_ERRORS:
            raise Malformed(_DAMAGED) from None
        members = archive.infolist()
        limits.MEMBERS.check(len(members))
        # Python stops at a member's stated size, but only these two methods unpack bit by bit.
        limits.UNPACKED.check(sum(one.file_size for one in members))
        if {one.compress_type for one in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise Malformed("That archive is packed in an unusual way. Save it again.")
        return archive


def parse_json(document: str) -> Any:
    limits.CELLS.check(sum(map(document.count, ",[{")))
    try:
        first, *others = islice(_documents(document), limits.ROWS.most + 1)
    except json.JSONDecodeError as error:
        where = f"Line {error.lineno}, column {error.colno}"
        raise Malformed(f"{where}: that is not valid JSON. {error.msg}.") from None
    except RecursionError:
        raise Malformed(f"A file can have at most {limits.DEPTH.words}.") from None
    except ValueError:
        raise Malformed("That JSON holds a number with thousands of digits.") from None
    limits.ROWS.check(len(others) + 1)
    value = _latest([first, *others]) if others else first
    _check_depth(value, _nested)
    return value


def _documents(whole: str) -> Iterator[Any]:
    """One, or one on each line."""
    value, end = _DECODER.raw_decode(whole, len(whole) - len(whole.lstrip()))
    yield value
    while following := _NOT_SPACE.search(whole, end):
        value, end = _DECODER.raw_decode(whole, following.start())
        yield value


def _latest(documents: list[Any]) -> list[Any]:
    """A Foundry pack only grows: a later line replaces or deletes the one with its `_id`."""
    by_id = {
        str(one["_id"]) if type(one) is dict and "_id" in one else number: one
        for number, one in enumerate(documents)
    }
    return [one for one in by_id.values() if not (type(one) is dict and "$$deleted" in one)]


def _nested(value: Any) -> list[Any]:
    inside = value.values() if type(value) is dict else value if type(value) is list else ()
    return [one for one in inside if type(one) in (dict, list)]


def _check_depth(root: Any, children: Callable[[Any], Iterable[Any]]) -> None:
    level, depth = [root], 0
    while level:
        limits.DEPTH.check(depth := depth + 1)
        level = [child for parent in level for child in children(parent)]


def _unfenced(whole: str) -> str:
    """Text copied from a chat or a wiki often comes inside a code fence."""
    inner = whole.strip()
    if inner.startswith("```") and inner.endswith("\n```") and inner.count("```") == 2:
        return "\n" + inner[:-3].partition("\n")[2]
    return whole
