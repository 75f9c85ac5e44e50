"""Indexing the entries of an older version or an imported campaign, when its journal is opened."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from django.db import transaction

from rules import gate, history, store
from rules.history import Change
from rules.journal import indexing
from rules.models import Character, Entry, Wound
from rules.table import Table

_BATCH = 500


def catch_up(campaign_id: int) -> None:
    """Walk back from the present, taking each entry's changes off a table that is never saved."""
    log = Entry.objects.filter(campaign_id=campaign_id)
    oldest = log.filter(words="").order_by("id").values_list("id", flat=True).first()
    if oldest is None:
        return
    with transaction.atomic():
        table = store.load(store.find(campaign_id, lock=True))
        for model in (Character, Wound):
            table.adopt(model.objects.filter(campaign_id=campaign_id))
        undone = log.filter(id__gte=oldest, undone_at__isnull=False).only("undone_at", "changes")
        unwinding = _Unwinding(table, undone)
        until = log.latest("id").id
    while batch := list(log.filter(id__range=(oldest, until)).order_by("-id")[:_BATCH]):
        indexed = list(unwinding.index(batch))
        # In batches, so that play never waits long for the lock.
        with gate.writing():
            store.find(campaign_id, lock=True)
            Entry.objects.bulk_create(
                indexed, update_conflicts=True, unique_fields=["pk"], update_fields=indexing.COLUMNS
            )
        until = batch[-1].id - 1


class _Unwinding:
    """A table on its way back through the log, newest entry first."""

    def __init__(self, table: Table, undone: Iterable[Entry]) -> None:
        self._table = table
        # The undone entries that are not on the table, with the last to be undone at the end.
        self._off = sorted(undone, key=_undone_at)
        self._undone_at = {entry.id: _undone_at(entry) for entry in self._off}

    def index(self, entries: list[Entry]) -> Iterator[Entry]:
        for entry in entries:
            if entry.id in self._undone_at:
                self._put_back(since=self._undone_at[entry.id])
            if not entry.words:
                indexing.index(self._table, entry)
                yield entry
            history.revert(self._table, _of_characters(entry))

    def _put_back(self, since: int) -> None:
        """An undone entry may yet be redone, so it is indexed as it stood.

        So did the older entries that were undone with it or after it.
        """
        start = bisect_left(self._off, since, key=_undone_at)
        stood, self._off[start:] = self._off[start:], []
        for entry in sorted(stood, key=lambda one: one.id):
            history.replay(self._table, _of_characters(entry))


def _undone_at(entry: Entry) -> int:
    return entry.undone_at or 0


def _of_characters(entry: Entry) -> list[Change]:
    return [change for change in entry.changes if change["model"] == "Character"]
