"""Undo, redo and amendment (T24 to T27): which entry is meant, and whether it can go."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import IntegrityError
from django.db.models import QuerySet

from rules import history, masks, visibility
from rules.models import Entry, Record
from rules.refusals import Depended, Forbidden, Impossible, Misfit, Unseen
from rules.table import Table
from rules.transfer import former
from rules.viewer import Viewer
from rules.wording import count

_LATELY = 100


def find(table: Table, actor: Viewer, entry_id: int) -> Entry:
    entry = _entries(table).filter(id=entry_id).first()
    if entry is None or not (entry.author == actor.key or retell(table, actor, entry)):
        raise Unseen("There is no such entry in the log.")
    return entry


def latest_standing(table: Table, actor: Viewer) -> Entry:
    entry = _entries(table).filter(author=actor.key, undone_at=None).order_by("-id").first()
    if entry is None:
        raise Impossible("You have nothing to undo.")
    return entry


def latest_undone(table: Table, actor: Viewer) -> Entry:
    undone = _entries(table).filter(undone_by=actor.key, undone_at__isnull=False)
    entry = undone.order_by("-undone_at", "id").first()
    if entry is None:
        raise Impossible("You have nothing to redo.")
    return entry


def lately_made(table: Table, row: Record) -> Entry | None:
    """The entry that brought this row to the table, if it is among the latest."""
    for entry in _entries(table).filter(undone_at=None).order_by("-id")[:_LATELY]:
        if any(change["id"] == row.id and change["before"] is None for change in entry.changes):
            return entry
    return None


def retell(table: Table, viewer: Viewer, entry: Entry) -> str:
    if not viewer.is_gm and not all(map(table.named, entry.named)):
        masks.recall(table, [entry])
    return visibility.summary(visibility.read(entry.told, table, viewer))


def may_rewind(actor: Viewer, entry: Entry) -> bool:
    return actor.is_gm or (entry.author == actor.key and not entry.left_to_chance)


def check_may_rewind(actor: Viewer, entry: Entry) -> None:
    if may_rewind(actor, entry):
        return
    if entry.author != actor.key:
        raise Forbidden("That entry is someone else's. Ask the GM.")
    raise Forbidden("That entry holds a roll or a draw, so only the GM can take it back.")


def with_dependents(table: Table, actor: Viewer, entry: Entry, *, allowed: bool) -> list[Entry]:
    """The entry and all that stands on it, newest first. Any such is refused unless `allowed`."""
    if entry.undone:
        raise Impossible("That entry is already undone.")
    ids = list(_dependents(table, entry))
    if not ids:
        return [entry]
    if not allowed:
        first = _entries(table).get(id=ids[0])
        raise Depended(_blocked_by(table, actor, first, len(ids)), entry.id, len(ids))
    later = list(_entries(table).in_bulk(ids).values())
    return [*sorted(later, key=lambda one: -one.id), entry]


def undo(table: Table, actor: Viewer, entry: Entry) -> None:
    history.revert(table, entry.changes)
    entry.undone_at, entry.undone_by = table.campaign.revision + 1, actor.key
    entry.fingerprint = history.fingerprint(table, entry.subjects)


def redo(table: Table, actor: Viewer, entry: Entry) -> None:
    if not entry.undone:
        raise Impossible("That entry is not undone.")
    if entry.undone_by != actor.key and not actor.is_gm:
        raise Forbidden("The GM undid that entry, so only the GM can redo it.")
    if (
        any(_dependents(table, entry))
        or (entry.amends and (entry.amends.undone or entry.amends.amended))
        or not _is_as_the_undo_left_it(table, entry)
    ):
        raise Impossible("The table has changed since that was undone. Enter it again instead.")
    history.replay(table, entry.changes)
    entry.undone_at, entry.undone_by, entry.fingerprint = None, "", ""


def versions(entry: Entry) -> list[Entry]:
    """An entry and those that it amends, back to the first."""
    return [entry, *versions(entry.amends)] if entry.amends else [entry]


def turn_of(table: Table) -> dict[str, Any] | None:
    combat = table.combat
    return {"combat": combat.id, "round": combat.round, "acting": combat.acting} if combat else None


@contextmanager
def back_at(table: Table, entry: Entry) -> Iterator[None]:
    """Set the clock and the turn as they stood for an entry, while it is worked out again."""
    if "time" in entry.subjects:
        # Reverting the entry has already done it.
        yield
        return
    clock, combat, turn = table.clock, table.combat, turn_of(table)
    # The clock may have gone back since, and nothing can have happened in the future.
    table.campaign.clock = min(clock, entry.clock)
    if combat and entry.turn and entry.turn["combat"] == combat.id:
        combat.round, combat.acting = entry.turn["round"], entry.turn["acting"]
    elif combat:
        table.remove(combat)
    yield
    table.campaign.clock = clock
    if combat and turn:
        combat.round, combat.acting = turn["round"], turn["acting"]
        table.adopt([combat])


@contextmanager
def refusing_misfits() -> Iterator[None]:
    """Goes around the whole transaction, since foreign keys are checked only as it commits."""
    try:
        yield
    except IntegrityError as error:
        raise Misfit from error


def _is_as_the_undo_left_it(table: Table, entry: Entry) -> bool:
    return entry.fingerprint == history.fingerprint(table, entry.subjects) or (
        entry.fingerprint in former.fingerprints(table, entry.subjects)
    )


def _entries(table: Table) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign_id=table.campaign.id)


def _dependents(table: Table, entry: Entry) -> Iterator[int]:
    """The ids of later standing entries that depend on this one, or on one that does."""
    later = _entries(table).filter(id__gt=entry.id, undone_at=None).order_by("id")
    subjects, ids = set(entry.subjects), {entry.id}
    for later_id, amends_id, its_subjects in later.values_list("id", "amends_id", "subjects"):
        if amends_id in ids or history.depends(its_subjects, subjects):
            subjects.update(its_subjects)
            ids.add(later_id)
            yield later_id


def _blocked_by(table: Table, actor: Viewer, first: Entry, total: int) -> str:
    told = retell(table, actor, first)
    if not actor.is_gm:
        return f"A later entry depends on it: “{told}”" if told else "It is too late. Ask the GM."
    if total == 1:
        return f"A later entry depends on it: “{told}” Undo that first, or undo both."
    return (
        f"{count(total, 'later entry', 'later entries')} depend on it, "
        f"starting with “{told}” Undo those first, or undo them all."
    )
