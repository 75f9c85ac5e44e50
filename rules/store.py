"""A table's way in and out of the database, in a number of queries that its size does not move."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.db import transaction
from django.db.models import BigIntegerField, prefetch_related_objects

from rules import history, masks, systems
from rules.fields import validate
from rules.history import Change
from rules.models import (
    Campaign,
    Character,
    ChipStack,
    Combat,
    Effect,
    Entry,
    Pile,
    Player,
    Record,
    Wound,
)
from rules.models.base import Tracked
from rules.prepared import Prepared
from rules.refusals import Impossible, Malformed, Unseen
from rules.table import Table

RECENT_ENTRIES = 30
# The bulky columns of an entry, which no reader of it needs.
UNREAD = ("changes", "words", "open_words", "health")

_campaign = Prepared(lambda key: Campaign.objects.filter(pk=key))
# SQLite ignores the row lock; there, the immediate transaction around it is the lock.
_locked = Prepared(lambda key: Campaign.objects.select_for_update().filter(pk=key))


def find(campaign_id: int, *, lock: bool = False) -> Campaign:
    storable = abs(campaign_id) <= BigIntegerField.MAX_BIGINT
    if storable and (found := (_locked if lock else _campaign)(campaign_id)):
        return found[0]
    raise Unseen("There is no such campaign.")


def load(campaign: Campaign) -> Table:
    table = Table(campaign, systems.get(campaign.system))
    for model in (Player, Combat, ChipStack):
        table.adopt(model.objects.filter(campaign_id=campaign.id))
    table.adopt(Pile.objects.filter(campaign_id=campaign.id).select_related("deck"))
    table.adopt(Character.objects.filter(campaign_id=campaign.id, archived=False))
    _load_carried(table, [character.id for character in table.characters])
    return table


def read(campaign_id: int) -> tuple[Table, list[Entry]]:
    """The table and its latest entries as of one revision. Readers rarely wait for a writer."""
    campaign = find(campaign_id)
    found = _with_log(campaign)
    if Campaign.objects.filter(pk=campaign_id, revision=campaign.revision).exists():
        return found
    with transaction.atomic():
        return _with_log(find(campaign_id, lock=True))


def entries(campaign_id: int, before: int | None = None) -> list[Entry]:
    """One page of the log, newest first."""
    log = Entry.objects.filter(campaign_id=campaign_id).defer("subjects", *UNREAD)
    if before is not None:
        log = log.filter(id__lt=before)
    return list(log.order_by("-id")[:RECENT_ENTRIES])


def recall(table: Table, changes: Iterable[Change]) -> None:
    """Load the rows out of play that recorded changes speak of."""
    missing: defaultdict[type[Record], set[int]] = defaultdict(set)
    for change in changes:
        model = history.model_named(change["model"])
        if issubclass(model, Record) and table.find(model, change["id"]) is None:
            missing[model].add(change["id"])
    if archived := missing.get(Character):
        _load_carried(table, archived)
    for model, ids in missing.items():
        table.adopt(model.objects.filter(id__in=ids))


def recall_character(table: Table, character_id: int) -> None:
    """Load one who has left the table, with all that they carry."""
    gone = Character.objects.filter(campaign_id=table.campaign.id, id=character_id, archived=True)
    if gone:
        table.adopt(gone)
        _load_carried(table, [character_id])


def departed(table: Table, *kinds: str) -> list[Character]:
    """The characters of these kinds who have left the table, the newest first."""
    gone = Character.objects.filter(campaign_id=table.campaign.id, kind__in=kinds, archived=True)
    table.adopt(gone)
    return sorted(gone, key=lambda one: -one.id)


def check_loadable(table: Table, changed: Iterable[tuple[Tracked, Change]]) -> None:
    """Rules do sums on a sheet unchecked, and one saved out of bounds would never load again."""
    for row, change in changed:
        if isinstance(row, Character) and "sheet" in (change["after"] or {}):
            try:
                validate(table.system.sheet_type, row.sheet.model_dump())
            except Malformed:
                raise Impossible("That would take a number past what a sheet can hold.") from None


def save(table: Table, changed: Collection[tuple[Tracked, Change]]) -> None:
    """Write the changed rows and the next revision."""
    campaign = table.campaign
    campaign.revision += 1
    campaign_columns = {"revision", "serial"}
    removed, added, edited = defaultdict(list), defaultdict(list), defaultdict(list)
    columns: defaultdict[type[Tracked], set[str]] = defaultdict(set)
    for row, change in changed:
        if change["after"] is None:
            removed[type(row)].append(row.pk)
        elif change["before"] is None:
            added[type(row)].append(row)
        elif row is campaign:
            campaign_columns |= change["after"].keys()
        else:
            edited[type(row)].append(row)
            columns[type(row)] |= change["after"].keys()
    for model, ids in removed.items():
        model.objects.filter(pk__in=ids).delete()
    for model, rows in added.items():
        model.objects.bulk_create(rows)
    for model, rows in edited.items():
        # An upsert writes any number of rows in one plain statement, unlike bulk_update's CASEs.
        model.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=["pk"], update_fields=sorted(columns[model])
        )
    campaign.save(update_fields=campaign_columns)
    if "deck_id" in columns[Pile]:
        # Screens read a pile's deck, and may not query.
        prefetch_related_objects(edited[Pile], "deck")


def _with_log(campaign: Campaign) -> tuple[Table, list[Entry]]:
    table, log = load(campaign), entries(campaign.id)
    masks.recall(table, log)
    return table, log


def _load_carried(table: Table, character_ids: Collection[int]) -> None:
    table.adopt(Wound.objects.filter(character_id__in=character_ids, cured_at=None))
    table.adopt(Effect.objects.filter(character_id__in=character_ids))
