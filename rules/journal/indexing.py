"""Fills in the columns by which the journal finds an entry. They are saved with it, in its query.

The columns only narrow a search. What a viewer may know is decided afresh on reading.
"""

import re
from collections.abc import Iterable, Iterator

from django.db.models import Q

from rules import log
from rules.fields import merged
from rules.history import Change
from rules.journal import kinds, marks
from rules.models import Entry
from rules.models.campaign import serial_of
from rules.story import GM_ONLY, Fact
from rules.table import Table

COLUMNS = ("words", "open_words", "marks", "health", "harms")
HARMS = ("wound", "scar", "fall")
# Tags stand among the words, where no word can look like one: "@7" names character 7.
NAMED, HARMED, HIT, KIND = "@", "+", "-", "#"

_WORD = re.compile(r"\w+")


def index(table: Table, entry: Entry) -> None:
    """`table` is as the entry left it."""
    found, readings = marks.find(table, entry, _net_changes(entry))
    harmed = {mark.who for mark in found if mark.kind in HARMS}
    tags = {
        *(f"{NAMED}{serial_of(one)}" for one in entry.named),
        *(f"{HARMED}{who}" for who in harmed),
        *(f"{HIT}{one.who}" for one in readings if one.after < one.before),
        *(f"{KIND}{kind}" for kind in kinds.of(entry.action, found)),
    }
    open_words = tags | words_in(_texts(entry.told, secret=False))
    entry.open_words = _spaced(open_words)
    entry.words = _spaced(open_words | words_in(_texts(entry.told, secret=True)))
    entry.health, entry.harms = readings or None, bool(harmed)
    entry.set_marks(found)


def words_in(texts: Iterable[str]) -> set[str]:
    return set(_WORD.findall(" ".join(texts).casefold()))


def tagged(tag: str, value: object) -> Q:
    return Q(words__contains=f" {tag}{value} ")


def with_word(start: str, *, secrets: bool) -> Q:
    return Q(words__contains=f" {start}") if secrets else Q(open_words__contains=f" {start}")


def _spaced(words: set[str]) -> str:
    return f" {' '.join(sorted(words))} "


def _texts(facts: list[Fact], *, secret: bool) -> Iterator[str]:
    """What only a GM reads, or what some player might."""
    for fact in facts:
        closed = fact.to == GM_ONLY
        yield from (span.text for span in fact.spans if (closed or span.to == GM_ONLY) == secret)
        if closed == secret:
            yield from (span.cover for span in fact.spans)
            yield fact.card.text if fact.card else ""


def _net_changes(entry: Entry) -> list[Change]:
    """An amendment records how it differs from the first result. This is all that it did."""
    if not entry.amends_id:
        return list(entry.changes)
    net: dict[tuple[str, int], Change] = {}
    for change in (one for version in reversed(log.versions(entry)) for one in version.changes):
        first = net.setdefault((change["model"], change["id"]), change.copy())
        first["before"] = first["before"] and merged(change["before"] or {}, first["before"])
        first["after"] = change["after"] and merged(first["after"] or {}, change["after"])
    return [change for change in net.values() if change["before"] != change["after"]]
