from collections.abc import Collection
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models

from rules.models.base import Record, Tracked, TypedEncoder
from rules.wording import HOUR

if TYPE_CHECKING:
    from rules.system import System

# Each campaign numbers its records within a block of its own.
ID_BLOCK = 10**9


def serial_of(record_id: int) -> int:
    """A record's number within its campaign, which a copy of the campaign keeps."""
    return record_id % ID_BLOCK


class Campaign(Tracked):
    name = models.CharField(max_length=60)
    system = models.CharField(max_length=20)
    gms = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="campaigns")
    options = models.JSONField(default=dict, encoder=TypedEncoder)
    clock = models.BigIntegerField(default=8 * HOUR, help_text="Seconds since Day 1, 00:00")
    session = models.PositiveIntegerField(default=0)
    in_session = models.BooleanField(default=False)
    fights_since_level = models.PositiveIntegerField(default=0, db_default=0)
    revision = models.PositiveBigIntegerField(default=0)
    serial = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    archived = models.BooleanField(default=False, help_text="It can be read, but not played")

    untracked = ("id", "system", "revision", "serial", "created_at", "archived")

    def __str__(self) -> str:
        return self.name

    def next_id(self) -> int:
        self.serial += 1
        return self.id_of(self.serial)

    def id_of(self, serial: int) -> int:
        return self.id * ID_BLOCK + serial

    def hydrate(self, system: "System") -> None:
        self.options = system.options_type.model_validate(self.options)

    def subject(self, column: str) -> str:
        return "session" if column == "in_session" else column

    def dependencies(self, changed: Collection[str]) -> set[str]:
        return {"time"} if "clock" in changed else set()


class Player(Record):
    name = models.CharField(max_length=60)
    won_last_session = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    absent_since = models.PositiveIntegerField(null=True, help_text="The session when they left")

    def __str__(self) -> str:
        return self.name

    @property
    def in_play(self) -> bool:
        return not self.archived

    @property
    def absent(self) -> bool:
        return self.absent_since is not None

    def subject(self, column: str) -> str:
        # A subject of its own, since stored fingerprints of "player" cover the other columns only.
        return f"presence:{self.id}" if column == "absent_since" else f"player:{self.id}"

    def dependencies(self, changed: Collection[str]) -> set[str]:
        if "archived" not in changed:
            return {f"uses:{self.id}"} if "absent_since" in changed else set()
        return {f"makes:{self.id}", f"label:player:{self.name.casefold()}"}
