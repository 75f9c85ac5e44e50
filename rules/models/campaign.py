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


class Campaign(Tracked):
    name = models.CharField(max_length=60)
    system = models.CharField(max_length=20)
    gms = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="campaigns")
    options = models.JSONField(default=dict, encoder=TypedEncoder)
    clock = models.BigIntegerField(default=8 * HOUR, help_text="Seconds since Day 1, 00:00")
    session = models.PositiveIntegerField(default=0)
    in_session = models.BooleanField(default=False)
    revision = models.PositiveBigIntegerField(default=0)
    serial = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    untracked = ("id", "system", "revision", "serial", "created_at")

    def __str__(self) -> str:
        return self.name

    def next_id(self) -> int:
        self.serial += 1
        return self.id * ID_BLOCK + self.serial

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

    def __str__(self) -> str:
        return self.name

    @property
    def in_play(self) -> bool:
        return not self.archived

    def subject(self, column: str) -> str:
        return f"player:{self.id}"

    def dependencies(self, changed: Collection[str]) -> set[str]:
        if "archived" not in changed:
            return set()
        return {f"makes:{self.id}", f"label:player:{self.name.casefold()}"}
