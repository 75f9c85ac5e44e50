"""A campaign's file: gzipped lines of JSON. The first counts the rows that follow, by model."""

import gzip
import zlib
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Annotated, Any

from django.db.models import Model
from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json

from rules.refusals import Malformed
from rules.transfer import contents, limits

FORMAT, VERSION, SUFFIX = "woundtrack campaign", 1, ".woundtrack"
_NEWER = "A newer Woundtrack made that file. Upgrade this one first."
_DAMAGED = "That file is damaged or cut off. Export the campaign again."
_UNREADABLE = (gzip.BadGzipFile, zlib.error, EOFError, ValueError)


class _Heading(BaseModel):
    format: str
    version: int
    rows: dict[str, Annotated[int, Field(ge=0)]] = {}


def write(lines: Mapping[type[Model], list[bytes]], out: IO[bytes]) -> None:
    """Refuses to make a file that no server would take."""
    counts = {model.__name__: len(lines[model]) for model in contents.CARRIED}
    every = [to_json(_Heading(format=FORMAT, version=VERSION, rows=counts))]
    every += (line for model in contents.CARRIED for line in lines[model])
    sizes = [len(line) + 1 for line in every]
    limits.check_size(rows=len(every) - 1, unpacked=sum(sizes), row_bytes=max(sizes))
    with gzip.GzipFile("", "wb", 6, out, mtime=0) as packed:
        packed.writelines(line + b"\n" for line in every)
    limits.check_size(packed=out.tell())


def is_one(path: Path) -> bool:
    with gzip.GzipFile(path) as packed:
        return _heading(packed) is not None


class Reader:
    """Gives the rows model by model, in the order of `contents.CARRIED`."""

    def __init__(self, stream: IO[bytes]) -> None:
        limits.check_size(packed=stream.seek(0, 2))
        stream.seek(0)
        self._packed = gzip.GzipFile(fileobj=stream, mode="rb")
        heading = _heading(self._packed)
        if heading is None:
            raise Malformed(f"That is not an exported campaign. Their names end in {SUFFIX}.")
        known = [model.__name__ for model in contents.CARRIED]
        if heading.version > VERSION or heading.rows.keys() - known:
            raise Malformed(_NEWER)
        self._counts = heading.rows
        limits.check_size(rows=sum(self._counts.values()))
        start = self._packed.tell()
        self._check_whole()
        self._packed.seek(start)

    def count(self, model: type[Model]) -> int:
        return self._counts.get(model.__name__, 0)

    def rows(self, model: type[Model]) -> Iterator[Any]:
        """Raises ValueError for a line that is no JSON."""
        lines = iter(partial(self._packed.readline, limits.MAX_ROW_BYTES + 1), b"")
        for line in islice(lines, self.count(model)):
            limits.check_size(row_bytes=len(line))
            if rb"\u0000" in line.replace(rb"\\", b""):
                raise ValueError("Text cannot hold a null character.")
            yield from_json(line, allow_inf_nan=False)

    def _check_whole(self) -> None:
        """Before any row is looked at, and with none of it kept in memory."""
        lines = 0
        try:
            while chunk := self._packed.read(limits.MB):
                limits.check_size(unpacked=self._packed.tell())
                lines += chunk.count(b"\n")
        except _UNREADABLE:
            raise Malformed(_DAMAGED) from None
        if lines != sum(self._counts.values()):
            raise Malformed(_DAMAGED)


def _heading(packed: gzip.GzipFile) -> _Heading | None:
    try:
        heading = _Heading.model_validate_json(packed.readline(limits.MB))
    except _UNREADABLE:
        return None
    return heading if heading.format == FORMAT else None
