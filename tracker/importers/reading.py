"""One pass over a file: what the user chose, and what they need to be told."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from rules.refusals import Malformed

if TYPE_CHECKING:
    from tracker.importers.columns import Matching


class Remark(NamedTuple):
    # Such as "Row 7". Empty if it is about the whole file.
    place: str
    sentence: str

    def __str__(self) -> str:
        return f"{self.place}: {self.sentence}" if self.place else self.sentence


@dataclass
class Reading:
    # By a column's key: a heading, a column's number from 1, or `columns.LEFT_OUT`.
    choices: dict[str, str] = field(default_factory=dict)
    # The row that holds the headings, or 0 for none. Left out, it is found.
    header_row: int | None = None

    # What the file turned out to be, such as "Pathfinder stat blocks".
    format: str = ""
    # Each stops the import.
    problems: list[Remark] = field(default_factory=list)
    # What was skipped or assumed.
    notices: list[Remark] = field(default_factory=list)
    matchings: list["Matching"] = field(default_factory=list)

    def problem(self, place: str, sentence: str) -> None:
        self.problems.append(Remark(place, sentence))

    def notice(self, place: str, sentence: str) -> None:
        self.notices.append(Remark(place, sentence))

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """A `Malformed` raised inside becomes a problem at this place, and reading goes on."""
        try:
            yield
        except Malformed as refusal:
            self.problem(place, refusal.sentence)
