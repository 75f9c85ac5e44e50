"""Recorded changes: finding them, putting them back, and telling which depend on which.

An entry's *subjects* name what it changed: "character:7", "chips:blue:3", "pile:critical",
"clock", "turn". More kinds carry T25's wider dependencies:

- "time": the entry moved the clock or the turn;
- "makes:7": it brought a character or a player to the table, or took one away;
- "uses:7": it needs that character or player to be there;
- "label:foe:rat 2": it took up or gave up a label that only one may bear;
- "timers": it shifted every timer, so no older record of a character fits the clock.
"""

from collections.abc import Collection, Iterable
from hashlib import sha256
from typing import Any, Literal, TypedDict

from django.apps import apps
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from rules.fields import ADDED
from rules.models import Campaign, Pile, Record
from rules.models.base import Tracked
from rules.refusals import Misfit
from rules.table import Table

Values = dict[str, Any]
Capture = dict[tuple[str, int], tuple[Tracked, bytes]]


class Change(TypedDict):
    """One row's changed columns. A side is None where the row does not exist."""

    model: str
    id: int
    before: Values | None
    after: Values | None


def capture(table: Table) -> Capture:
    return {
        (type(row).__name__, row.pk): (row, to_json({c: row.__dict__[c] for c in row.columns()}))
        for row in table.everything()
    }


def compare(before: Capture, after: Capture) -> list[tuple[Tracked, Change]]:
    changed = []
    for key, (row, _) in (before | after).items():
        old, new = (side[key][1] if key in side else None for side in (before, after))
        if old == new:
            continue
        was, now = (from_json(side) if side else None for side in (old, new))
        if was and now:
            was, now = _differences(row, was, now)
            if not now:
                continue
        changed.append((row, Change(model=key[0], id=key[1], before=was, after=now)))
    return changed


def subjects_of(changed: Iterable[tuple[Tracked, Change]]) -> set[str]:
    subjects: set[str] = set()
    for row, change in changed:
        columns = (change["after"] or change["before"] or {}).keys()
        subjects |= {row.subject(column) for column in columns} | row.dependencies(columns)
    return subjects - {""}


def revert(table: Table, changes: list[Change]) -> None:
    _write_side(table, changes, "before")


def replay(table: Table, changes: list[Change]) -> None:
    _write_side(table, changes, "after")


def depends(later: Collection[str], earlier: Collection[str]) -> bool:
    """Whether an entry with the `later` subjects stands on one with the `earlier` (T25)."""
    for subject in later:
        kind, _, owner = subject.partition(":")
        if kind == "uses":
            found = f"makes:{owner}" in earlier
        elif kind == "timers":
            found = any(one.startswith("character:") for one in earlier)
        else:
            found = (
                subject in earlier
                or (kind == "makes" and f"uses:{owner}" in earlier)
                or (kind in ("character", "clock", "turn") and "time" in earlier)
            )
        if found:
            return True
    return False


def fingerprint(table: Table, subjects: Collection[str]) -> str:
    """A digest of all that an entry was worked out from, as far as redo must care."""
    watched = set(subjects)
    if "time" in subjects:
        watched |= {f"character:{character.id}" for character in table.characters} | {"turn"}
    if any(subject.startswith("character:") for subject in watched):
        watched.add("clock")
    present = {f"uses:{one.id}" for one in (*table.characters, *table.players)}
    fighting = [slot.character for slot in table.combat.occupied] if table.combat else []
    state: list[object] = [
        sorted(present & watched),
        # One who is taken away again must leave no place in the order and no character behind.
        [one for one in fighting if f"makes:{one}" in watched],
        [one.id for one in table.characters if f"makes:{one.player_id}" in watched],
    ]
    for row in sorted(table.everything(), key=lambda row: row.pk):
        if row.in_play:
            values = [getattr(row, c) for c in row.columns() if row.subject(c) in watched]
            if values:
                state += [row.pk, _unordered(from_json(to_json(_without_unused(values))))]
    return sha256(to_json(state)).hexdigest()


def model_named(name: str) -> type[Record]:
    model: type[Record] = apps.get_model("rules", name)
    return model


def _without_unused(value: Any) -> Any:
    """An `ADDED` field counts only once it is used, so that a digest made without it still fits."""
    if isinstance(value, BaseModel):
        return {
            name: _without_unused(getattr(value, name))
            for name, field in type(value).model_fields.items()
            if ADDED not in field.metadata
            or getattr(value, name) != field.get_default(call_default_factory=True)
        }
    return [_without_unused(item) for item in value] if isinstance(value, list) else value


def _unordered(value: Any) -> Any:
    # PostgreSQL gives back a JSON object's keys in an order of its own.
    if isinstance(value, dict):
        return [(key, _unordered(value[key])) for key in sorted(value)]
    return [_unordered(item) for item in value] if isinstance(value, list) else value


def _differences(row: Tracked, was: Values, now: Values) -> tuple[Values, Values]:
    columns = [column for column in now if was[column] != now[column]]
    sides = {c: was[c] for c in columns}, {c: now[c] for c in columns}
    for column in columns:
        # Of a sheet or the options, only the fields that changed are kept.
        if isinstance(getattr(row, column), BaseModel):
            fields = [name for name in now[column] if was[column][name] != now[column][name]]
            for side in sides:
                side[column] = {name: side[column][name] for name in fields}
    return sides


def _write_side(table: Table, changes: list[Change], side: Literal["before", "after"]) -> None:
    try:
        for change in changes:
            _write(table, change, change[side])
    except ValidationError as error:
        raise Misfit from error


def _write(table: Table, change: Change, values: Values | None) -> None:
    model = model_named(change["model"])
    row = table.campaign if issubclass(model, Campaign) else table.find(model, change["id"])
    if values is None:
        # A campaign and its piles are there from the start, and no entry makes or removes one.
        if not isinstance(row, Record) or isinstance(row, Pile):
            raise Misfit
        if hasattr(row, "archived"):
            row.archived = True
        else:
            table.remove(row)
        return
    # A copy, so that later rules cannot reach into the entry's own record.
    values = from_json(to_json(values))
    if row is None:
        table.adopt([model(id=change["id"], campaign_id=table.campaign.id, **values)])
        return
    for column, value in values.items():
        current = getattr(row, column)
        setattr(
            row, column, current.model_dump() | value if isinstance(current, BaseModel) else value
        )
    row.hydrate(table.system)
