"""Redo after an import. A fingerprint is a digest of ids too, and cannot be given new ones.

So the table is numbered as it once was, and its fingerprint is taken again.
"""

from collections.abc import Collection, Iterator
from typing import Any

from pydantic_core import from_json

from rules import history
from rules.ids import RECORD
from rules.models import Campaign, FormerNumbering
from rules.table import Table
from rules.transfer import shapes
from rules.transfer.renumbering import NewId, Numbering, renumber


def fingerprints(table: Table, subjects: Collection[str]) -> Iterator[str]:
    """One for each numbering that the campaign has had before."""
    campaign = table.campaign
    for former in FormerNumbering.objects.filter(campaign_id=campaign.id):
        back = Numbering(campaign.id, former.former_id, campaign.serial)
        back.ids.update(Deck=dict(former.decks), Card=dict(former.cards))
        yield history.fingerprint(_renumbered(table, back), renumber_subjects(subjects, back))


def renumber_subjects(subjects: Collection[str], new_id: NewId) -> list[str]:
    """A subject ends in its record's id, if it has one. A label ends in someone's own words."""
    renumbered = []
    for subject in subjects:
        start, _, end = subject.rpartition(":")
        is_id = end.isdecimal() and not subject.startswith("label:")
        renumbered.append(f"{start}:{new_id(RECORD, int(end))}" if is_id else subject)
    return sorted(renumbered)


def _renumbered(table: Table, back: Numbering) -> Table:
    rows: list[Any] = []
    for row, values in history.capture(table).values():
        model: Any = type(row)
        values = renumber(shapes.changed(model, table.system), from_json(values), back)
        rows.append(model(id=back(shapes.id_of(model).model, row.pk), **values))
    former = Table(next(row for row in rows if isinstance(row, Campaign)), table.system)
    former.adopt(row for row in rows if not isinstance(row, Campaign))
    return former
