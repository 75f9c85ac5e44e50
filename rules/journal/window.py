"""The entries of one stretch of play, each amendment in the place of the entry that it amends."""

from functools import cached_property

from django.db.models import QuerySet

from rules.journal.reader import Reader
from rules.models import Entry


class Window:
    def __init__(self, reader: Reader, first: int, last: int) -> None:
        self._reader = reader
        self.first, self.last = first, last

    @cached_property
    def _origins(self) -> dict[int, int]:
        """For each amendment from here on, its entry's first version."""
        amending = self._reader.log.filter(id__gte=self.first, amends__isnull=False)
        origins: dict[int, int] = {}
        for entry_id, amends in amending.order_by("id").values_list("id", "amends_id"):
            origins[entry_id] = origins.get(amends, amends)
        return origins

    def place(self, entry_id: int) -> int:
        return self._origins.get(entry_id, entry_id)

    def holds(self, entry_id: int) -> bool:
        return self.first <= self.place(entry_id) <= self.last

    def originals(self, **condition: object) -> QuerySet[Entry]:
        """The entries that stand unamended, newest first."""
        here = self._reader.standing.filter(id__range=(self.first, self.last), **condition)
        # Not "amends=None": SQLite would then read every entry of every campaign, by that index.
        return here.exclude(amends_id__gt=0).order_by("-id")

    def amendments(self, **condition: object) -> QuerySet[Entry]:
        ids = filter(self.holds, self._origins)
        return self._reader.standing.filter(id__in=[0, *ids], **condition)
