"""What the import page and the command line ask of each kind of thing that can be imported."""

import re
from abc import ABC, abstractmethod
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from tracker.importers.columns import LEFT_OUT, Column
from tracker.importers.reading import Reading
from tracker.importers.source import Source
from tracker.importers.text import key, quoted

T = TypeVar("T")
# The claim on a format that only one importer reads.
CERTAIN = 1000
_ACCENTED = re.compile(r"\w{0,20}[^\0-\x7f][^\s,;|]{0,20}")
_CODE_PAGE = "It is not Unicode. If {} is not what was written, save it as UTF-8 or XLSX."


class Plan(Protocol):
    """What an import would do. Making one changes nothing, and may add to the reading."""

    def save(self) -> str:
        """Do all of it or none, and say what was done."""


class Importer(ABC, Generic[T]):
    # Its list in `woundtrack import --json`, and the word for what it reads.
    key: ClassVar[str]
    # What `--column` may name.
    columns: ClassVar[Sequence[Column]]

    @abstractmethod
    def claim(self, source: Source, reading: Reading) -> int:
        """0 for a file of another kind, `CERTAIN`, or how many of its columns are recognised.

        The command line gives a file to the highest claim. `reading` is a copy, to be thrown away.
        """

    @abstractmethod
    def read(self, source: Source, reading: Reading) -> list[T]:
        """Raise `Malformed` for the whole file, and note each row's problem in `reading`."""

    @abstractmethod
    def as_json(self, item: T) -> dict[str, Any]: ...

    @abstractmethod
    def describe(self, item: T) -> str:
        """One line of a dry run."""

    @abstractmethod
    def add_arguments(self, parser: ArgumentParser) -> None:
        """The options that say where an import goes."""

    @abstractmethod
    def plan_command(self, items: list[T], reading: Reading, options: Mapping[str, Any]) -> Plan:
        """Raise a `Refusal` if the options do not say where. The database is ready."""

    def load(self, source: Source, reading: Reading) -> list[T]:
        """`read`, with every failure as a problem, and never nothing without one."""
        items: list[T] = []
        with reading.at(""):
            items = self.read(source, reading)
        if source.encoding == "cp1252" and (word := _ACCENTED.search(source.text)):
            reading.notice("", _CODE_PAGE.format(quoted(word[0])))
        headings = {
            name
            for matching in reading.matchings
            for number, heading in enumerate(matching.headings, 1)
            for name in (key(heading), str(number))
        }
        for choice in reading.choices.values():
            if headings and choice != LEFT_OUT and key(choice) not in headings:
                reading.problem("", f"There is no column {quoted(choice)}.")
        if not items and not reading.problems:
            reading.problem("", f"There are no {self.key} in it.")
        return items
