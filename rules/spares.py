"""Tables made in memory from one that is at hand, which costs a fifth of loading them."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar
from weakref import WeakValueDictionary

from django.db.models import JSONField
from django.db.models.base import ModelState
from pydantic_core import from_json, to_json

from rules import history
from rules.history import Change
from rules.models import Campaign, Entry, Record
from rules.models.base import Tracked
from rules.table import Table

Row = TypeVar("Row", bound=Tracked)

# Further behind than this many entries, a table is loaded afresh.
MAX_BEHIND = 20

# By campaign, each for as long as someone holds it: the table that its pages were last shown, which
# nothing changes any more, and a copy made ahead of the next action.
_shown: WeakValueDictionary[int, Table] = WeakValueDictionary()
_spares: WeakValueDictionary[int, Table] = WeakValueDictionary()


def offer(table: Table) -> None:
    """Let the next action start from a copy of this committed table."""
    _shown[table.campaign.id] = table


def set_aside(table: Table) -> Table:
    """Make that copy now. It serves for as long as the caller keeps it."""
    spare = _spares[table.campaign.id] = _copy(table, _twin(table.campaign))
    return spare


def take(campaign: Campaign) -> Table | None:
    """A table of this locked campaign for a rule to change, if a current one is at hand."""
    spare, shown = _spares.pop(campaign.id, None), _shown.get(campaign.id)
    if spare and spare.campaign.revision == campaign.revision:
        # Some of a campaign's own columns are no part of play, and change without a revision.
        campaign.hydrate(spare.system)
        spare.campaign = campaign
        return spare
    if shown and shown.campaign.revision == campaign.revision:
        return _copy(shown, campaign)
    return None


def following(table: Table, latest: int) -> tuple[Table, list[Entry]] | None:
    """The table after other processes' actions, from the entries that came after `latest`.

    None where those are not all that happened, or where they reach rows that the table lacks.
    """
    newer = Entry.objects.filter(campaign_id=table.campaign.id, id__gt=latest).order_by("id")
    entries = list(newer.select_related("campaign")[:MAX_BEHIND])
    if not entries or entries[0].campaign.revision != table.campaign.revision + len(entries):
        return None
    # Nothing will change the new table either, so it shares the rows that stay as they are.
    changed = {change["id"] for entry in entries for change in entry.changes}
    after = Table(entries[0].campaign, table.system)
    after.adopt(_twin(row) if row.id in changed else row for row in _records(table))
    for entry in entries:
        changes = [change for change in entry.changes if change["model"] != Campaign.__name__]
        if entry.amends_id or not all(_is_within(after, change) for change in changes):
            return None
        history.replay(after, changes)
        after.drop_history()
    return after, entries


def _is_within(table: Table, change: Change) -> bool:
    if "deck_id" in (change["after"] or {}):
        return False
    model = history.model_named(change["model"])
    return change["before"] is None or table.find(model, change["id"]) is not None


def _copy(table: Table, campaign: Campaign) -> Table:
    copy = Table(campaign, table.system)
    copy.adopt(map(_twin, _records(table)))
    return copy


def _records(table: Table) -> Iterator[Record]:
    return (row for row in table.everything() if isinstance(row, Record))


def _twin(row: Row) -> Row:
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
    return twin


@cache
def _columns(model: type[Tracked]) -> dict[str, bool]:
    return {field.attname: isinstance(field, JSONField) for field in model._meta.concrete_fields}
