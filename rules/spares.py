"""Tables made in memory from one that is at hand, copying only the rows that change."""

from collections.abc import Collection, Iterator
from copy import copy
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from django.db.models import F, JSONField, QuerySet
from django.db.models.base import ModelState
from pydantic_core import from_json, to_json

from rules import history
from rules.history import Change
from rules.models import Campaign, Entry, Record
from rules.prepared import Prepared
from rules.table import Table

# Further behind than this many entries, a table is loaded afresh.
MAX_BEHIND = 20

# By campaign, for as long as someone holds it: the table that its pages were last shown. Nothing
# changes such a table any more, so the next one shares the rows that stay as they are.
_shown: WeakValueDictionary[int, Table] = WeakValueDictionary()
# Copies of a shown table's rows, by id, that earlier actions left as they found them.
_spares: WeakKeyDictionary[Table, dict[int, Record]] = WeakKeyDictionary()
# For an action's table, the shown one that it was copied from.
_origins: WeakKeyDictionary[Table, Table] = WeakKeyDictionary()


def offer(table: Table) -> None:
    """Let the next action start from a copy of this committed table."""
    _shown[table.campaign.id] = table


def take(campaign: Campaign) -> Table | None:
    """A table of this locked campaign for a rule to change, if a current one is at hand."""
    shown = _shown.get(campaign.id)
    if shown is None or shown.campaign.revision != campaign.revision:
        return None
    # They are taken away, so what a refused action did to them is thrown away with it.
    spares, table = _spares.pop(shown, {}), Table(campaign, shown.system)
    table.shelve(spares.get(row.id) or _twin(row, table) for row in _records(shown))
    _origins[table] = shown
    return table


def give_back(table: Table, changed: Collection[int]) -> Table:
    """The table to show after an action. The rows that it left alone are kept for the next."""
    if (origin := _origins.pop(table, None)) is None:
        return table
    after, spares = Table(table.campaign, table.system), {}
    after.departed = table.departed
    for row in _records(table):
        if row.id not in changed and (same := origin.find(type(row), row.id)):
            after.shelve([same])
            spares[row.id] = row
        else:
            # A rule may have given it a part of a row that the next action will change.
            after.shelve([_twin(row, after)])
    _spares[after] = spares
    return after


def lend(table: Table, campaign: Campaign) -> Table:
    """For a reader, who may load more rows into it but must change none."""
    lent = Table(campaign, table.system)
    lent.shelve(_records(table))
    lent.departed = dict(table.departed)
    return lent


def following(table: Table, latest: int) -> tuple[Table, list[Entry]] | None:
    """The table after other processes' actions, from the entries that came after `latest`.

    None where those are not all that happened, or where they reach rows that the table lacks.
    """
    campaign, entries = copy(table.campaign), _newer(table.campaign.id, latest)
    campaign.revision += len(entries)
    if not entries or entries[0].revision_now != campaign.revision:
        return None
    campaign.serial = entries[0].serial_now
    changed = {change["id"] for entry in entries for change in entry.changes}
    after = Table(campaign, table.system)
    after.shelve(_twin(row, after) if row.id in changed else row for row in _records(table))
    for entry in entries:
        if entry.amends_id or not all(_is_within(after, change) for change in entry.changes):
            return None
        history.replay(after, entry.changes)
        after.drop_history()
    _spares[after] = {key: row for key, row in _spares.pop(table, {}).items() if key not in changed}
    return after, entries


@Prepared
def _newer(campaign_id: int, latest: int) -> QuerySet[Any]:
    now = {"revision_now": F("campaign__revision"), "serial_now": F("campaign__serial")}
    newer = Entry.objects.filter(campaign_id=campaign_id, id__gt=latest).annotate(**now)
    return newer.defer("words", "open_words", "health").order_by("id")[:MAX_BEHIND]


def _is_within(table: Table, change: Change) -> bool:
    if change["model"] == Campaign.__name__:
        return True
    if "deck_id" in (change["after"] or {}):
        return False
    model = history.model_named(change["model"])
    return change["before"] is None or table.find(model, change["id"]) is not None


def _records(table: Table) -> Iterator[Record]:
    return (row for row in table.everything() if isinstance(row, Record))


def _twin(row: Record, table: Table) -> Record:
    """As the database would give it back."""
    # Model.__init__ would take as long as all the rest.
    twin, values = object.__new__(type(row)), row.__dict__
    twin.__dict__ = {
        column: from_json(to_json(values[column])) if is_json else values[column]
        for column, is_json in _columns(type(row)).items()
    }
    twin._state = ModelState()
    twin._state.db, twin._state.adding = row._state.db, False
    # What was loaded with it, such as a pile's deck. No rule changes those.
    twin._state.fields_cache = dict(row._state.fields_cache)
    twin.hydrate(table.system)
    return twin


@cache
def _columns(model: type[Record]) -> dict[str, bool]:
    return {field.attname: isinstance(field, JSONField) for field in model._meta.concrete_fields}
