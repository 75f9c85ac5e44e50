"""Searching and filtering the log.

The database only proposes entries. Each is then matched as its viewer reads it, and a page is
filled before it is returned, so neither a result nor the place where a page ends tells a player
anything of what they cannot read (T3).
"""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, NamedTuple

from django.db.models import Q, QuerySet
from pydantic import Field

from rules import visibility
from rules.fields import Id, Key, Remark, Typed
from rules.journal import indexing, kinds
from rules.journal.reader import LAST, Chapter, Reader, to_read
from rules.models import Entry
from rules.models.campaign import serial_of
from rules.refusals import Malformed
from rules.viewer import DOORKEEPER, Viewer
from rules.visibility import Line
from rules.wording import listed

PAGE = 30
# A first page looks this far back for words, however long the log. The next goes all the way.
NEAR = 500
_LARGEST_BATCH = 1000


class Query(Typed):
    """`q` finds the entries that have a word starting with each of its own."""

    q: Remark = ""
    character: Id | None = None
    kind: Key = ""
    session: Id | None = None
    # A viewer's key, or "gm" for any of the GMs.
    author: Annotated[str, Field(pattern=r"^(gm|\w+:\d{1,18})?$")] = ""
    # The newest entry to show.
    until: Id | None = None


class Found(NamedTuple):
    id: int
    chapter: Chapter
    clock: int
    author: str
    lines: tuple[Line, ...]
    undone: bool
    amended: bool
    amends: int | None


class Results(NamedTuple):
    entries: list[Found]
    # Where the next page starts, if there may be one.
    until: int | None


def find(reader: Reader, query: Query, *, far: bool) -> Results:
    words = indexing.words_in([query.q])
    wanted = _narrowing(reader, query, words)
    log = reader.log.filter(_entered_by(query.author)).order_by("-id")
    first, last = 0, LAST if query.until is None else query.until
    if query.session is not None:
        chapter = reader.chapter(query.session)
        first, last = chapter.first, min(last, chapter.last)
    beyond = None
    if wanted and not far:
        ids = log.filter(id__range=(first, last)).values_list("id", flat=True)
        beyond = ids[NEAR:].first()
    candidates = _candidates(reader, log.filter(wanted), beyond + 1 if beyond else first, last)
    page = list(islice(_matches(reader, query, words, candidates), PAGE + 1))
    return Results(page[:PAGE], page[PAGE].id if len(page) > PAGE else beyond)


def authors(reader: Reader) -> list[tuple[str, str]]:
    """The values of `Query.author` to choose from, each with its name."""
    people = [Viewer("player", one.id, one.name) for one in reader.table.players]
    if not reader.viewer.is_gm:
        return [("gm", visibility.ANY_GM), *((one.key, one.name) for one in people)]
    gms = [Viewer("gm", one.id, one.username) for one in reader.campaign.gms.order_by("id")]
    return [(one.key, one.name) for one in gms + people]


def _entered_by(author: str) -> Q:
    if author == "gm":
        return Q(author__startswith="gm:") & ~Q(author=DOORKEEPER.key)
    return Q(author=author) if author else Q()


def _narrowing(reader: Reader, query: Query, words: set[str]) -> Q:
    wanted = [indexing.with_word(word, secrets=reader.viewer.is_gm) for word in words]
    if query.character is not None:
        wanted.append(indexing.tagged(indexing.NAMED, serial_of(reader.person(query.character).id)))
    if query.kind:
        if query.kind not in kinds.KINDS:
            raise Malformed(f"Kind must be {listed(kinds.KINDS, 'or')}.", "kind")
        wanted.append(indexing.tagged(indexing.KIND, query.kind))
    return Q(*wanted)


def _candidates(reader: Reader, log: QuerySet[Entry], first: int, last: int) -> Iterator[Entry]:
    size = PAGE + 10
    while True:
        # One range a query: given several, SQLite seeks by one of them and scans for the rest.
        batch = reader.fetch(to_read(log.filter(id__range=(first, last)))[:size])
        yield from batch
        if len(batch) < size:
            return
        size, last = min(size * 4, _LARGEST_BATCH), batch[-1].id - 1


def _matches(
    reader: Reader, query: Query, words: set[str], candidates: Iterator[Entry]
) -> Iterator[Found]:
    for entry in candidates:
        lines = reader.lines(entry)
        if lines and _fits(reader, query, words, entry, lines):
            yield Found(
                id=entry.id,
                chapter=reader.chapter_of(entry.id),
                clock=entry.clock,
                author=visibility.author(entry, reader.viewer),
                lines=lines,
                undone=entry.undone,
                amended=entry.amended,
                amends=entry.amends_id,
            )


def _fits(
    reader: Reader, query: Query, words: set[str], entry: Entry, lines: tuple[Line, ...]
) -> bool:
    if query.kind and query.kind not in kinds.of(entry.action, reader.marks(entry, lines)):
        return False
    who = query.character
    if who and not visibility.mentions(entry.told, who, reader.table, reader.viewer):
        return False
    if not words:
        return True
    read = indexing.words_in(f"{line.text} {line.card.text if line.card else ''}" for line in lines)
    return all(any(one.startswith(word) for one in read) for word in words)
