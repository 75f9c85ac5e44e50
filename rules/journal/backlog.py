"""Indexing the entries of an older version or an imported campaign, when its journal is opened."""

from collections.abc import Iterator

from django.db import transaction

from rules import gate, history, store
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
        until = log.latest("id").id
    while batch := list(log.filter(id__range=(oldest, until)).order_by("-id")[:_BATCH]):
        indexed = list(_unwind(table, batch))
        # In batches, so that play never waits long for the lock.
        with gate.writing():
            store.find(campaign_id, lock=True)
            Entry.objects.bulk_create(
                indexed, update_conflicts=True, unique_fields=["pk"], update_fields=indexing.COLUMNS
            )
        until = batch[-1].id - 1


def _unwind(table: Table, entries: list[Entry]) -> Iterator[Entry]:
    for entry in entries:
        changes = [change for change in entry.changes if change["model"] == "Character"]
        if entry.undone:
            # It may yet be redone, so it is indexed as if it stood.
            history.replay(table, changes)
        if not entry.words:
            indexing.index(table, entry)
            yield entry
        history.revert(table, changes)
