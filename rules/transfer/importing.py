"""A campaign from a file. All of it is checked and renumbered first, so that saving is quick."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Any

from django.db import DataError, IntegrityError
from django.db.models import Model
from pydantic import ValidationError

from rules import bulk, gate, sequences, systems
from rules.bulk import Row
from rules.ids import RECORD
from rules.models import Campaign, Entry, FormerNumbering, Record
from rules.refusals import Malformed
from rules.transfer import contents, file, library, limits, rows, shapes
from rules.transfer.preview import Preview
from rules.transfer.renumbering import NOTHING, Numbering


class IncomingCampaign:
    """Raises a refusal for a file that cannot be imported. A `trial` cannot be saved."""

    def __init__(self, stream: IO[bytes], gm_id: int, *, trial: bool = False) -> None:
        self._reader, self._trial = file.Reader(stream), trial
        self._ready: dict[type[Model], list[list[Any]]] = defaultdict(list)
        self._records: dict[type[Model], set[int]] = defaultdict(set)
        self._tally = limits.Tally()

        with _blaming("its campaign"):
            [campaign] = self._reader.rows(Campaign)
            if campaign["system"] not in systems.SYSTEMS:
                raise ValueError("This server does not have its rules.")
            self._system = systems.get(campaign["system"])
            campaign = rows.of(Campaign, self._system).checked(campaign)
            self._tally.count(Campaign, campaign)
        own = Campaign.objects.filter(gms=gm_id).values_list("name", flat=True)
        campaign["name"] = library.free_name(Campaign, campaign["name"], {*map(str.lower, own)})
        [new_id] = self._new_ids(Campaign, 1)
        self._numbering = Numbering(campaign["id"], new_id, campaign["serial"], gm_id)
        campaign["id"] = new_id
        self._ready[Campaign] = [bulk.prepared(Campaign, campaign)]
        self.preview = Preview(Campaign(**campaign), self._system)

        brought = {model: list(self._checked(model)) for model in contents.LIBRARY}
        for model, new in library.sort_out(brought, self._numbering, self._system).items():
            self._take(model, new, len(new))
        for model in contents.OWN:
            self._take(model, self._checked(model), self._reader.count(model))

    def save(self, check: Callable[[int], None]) -> None:
        """`check` is given the new campaign's id. If it raises, nothing is saved."""
        campaign = self.preview.campaign
        assert not self._trial
        try:
            with gate.writing():
                for model, ready in self._ready.items():
                    bulk.insert(model, ready)
                self._remember_numbering()
                campaign.gms.add(self._numbering.gm)
                check(campaign.id)
        except (IntegrityError, DataError):
            raise Malformed("That file cannot be imported: its rows do not fit together.") from None

    def _checked(self, model: type[Model]) -> Iterator[Row]:
        row_type = rows.of(model, self._system)
        with _blaming(f"its {model._meta.verbose_name_plural}"):
            for row in map(row_type.checked, self._reader.rows(model)):
                self._tally.count(model, row)
                if model in contents.LIBRARY:
                    shapes.checked_by(model.clean, model(**row))
                yield row

    def _take(self, model: type[Model], checked: Iterable[Row], count: int) -> None:
        numbering, row_type = self._numbering, rows.of(model, self._system)
        is_record = issubclass(model, Record)
        new_ids = iter([] if is_record else self._new_ids(model, count))
        relations = [field for field in contents.columns(model) if field.is_relation]
        with _blaming(f"its {model._meta.verbose_name_plural}"):
            for old in checked:
                new_id = numbering(RECORD, old["id"]) if is_record else next(new_ids)
                row = row_type.renumbered(old, numbering) | {"id": new_id}
                if row["id"] == NOTHING or not all(self._holds(one, row) for one in relations):
                    raise ValueError("One of them points at something that the file does not hold.")
                if is_record:
                    self._records[model].add(row["id"])
                else:
                    numbering.ids[model.__name__][old["id"]] = row["id"]
                self.preview.note(model, row)
                if not self._trial:
                    self._ready[model].append(bulk.prepared(model, row))

    def _holds(self, relation: Any, row: Row) -> bool:
        target, related = row[relation.attname], relation.related_model
        if target is not None and issubclass(related, Record):
            return target in self._records[related]
        return bool(target != NOTHING)

    def _new_ids(self, model: type[Model], count: int) -> list[int]:
        if self._trial:
            return list(range(1, count + 1))
        return sequences.reserve(model._meta.db_table, count)

    def _remember_numbering(self) -> None:
        numbering = self._numbering
        if Entry.objects.filter(campaign_id=numbering.new, undone_at__isnull=False).exists():
            decks, cards = (
                [[new, old] for old, new in numbering.ids[name].items()]
                for name in ("Deck", "Card")
            )
            FormerNumbering.objects.create(
                campaign_id=numbering.new, former_id=numbering.old, decks=decks, cards=cards
            )


@contextmanager
def _blaming(part: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(str(step)[:40] for step in first["loc"][:6])
        if first["type"] == "extra_forbidden":
            why = f"{where} is unknown here. If a newer Woundtrack made it, upgrade this one."
        else:
            why = f"{where}: {first['msg'].removeprefix('Value error, ')[:200].rstrip('.')}."
        raise Malformed(f"That file cannot be imported. In {part}, {why}") from None
    except ValueError as error:
        raise Malformed(f"That file cannot be imported. In {part}: {str(error)[:200]}") from None
    except (TypeError, KeyError, AttributeError):
        raise Malformed(f"That file cannot be imported. In {part}, a value is misshapen.") from None
