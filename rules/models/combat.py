from collections.abc import Collection
from typing import TYPE_CHECKING, Literal

from django.db import models

from rules.fields import Typed
from rules.ids import RecordId
from rules.models.base import Record, TypedEncoder

if TYPE_CHECKING:
    from rules.system import System


class Slot(Typed):
    """A place in the order. It outlasts its creature, because effects end there (T18)."""

    id: RecordId
    character: RecordId
    # Kept so that no label is reused during the fight (T15).
    name: str
    number: int | None = None
    guise: str = ""
    initiative: int | None = None
    bonus: int = 0
    vacated: bool = False
    # The last round in which the turn came to this place.
    visited: int = 0
    interrupted: bool = False
    stance: Literal["", "delay", "ready"] = ""
    stance_round: int = 0
    trigger: str = ""

    @property
    def rank(self) -> tuple[bool, int, int]:
        return self.initiative is not None, self.initiative or 0, self.bonus


class Combat(Record):
    round = models.PositiveIntegerField(default=0, help_text="0 while initiative is gathered")
    began_at = models.BigIntegerField()
    acting = models.BigIntegerField(null=True)
    shown_acting = models.BigIntegerField(null=True, help_text="The players' turn marker (T16)")
    order = models.JSONField(default=list, encoder=TypedEncoder)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign"], name="one_combat_a_campaign"),)

    @property
    def slots(self) -> list[Slot]:
        slots: list[Slot] = self.order
        return slots

    @property
    def occupied(self) -> list[Slot]:
        return [slot for slot in self.slots if not slot.vacated]

    def slot_of(self, character_id: int | None) -> Slot | None:
        return next((s for s in self.slots if s.character == character_id and not s.vacated), None)

    def hydrate(self, system: "System") -> None:
        self.order = [Slot.model_validate(slot) for slot in self.order]

    def subject(self, column: str) -> str:
        return "turn"

    def dependencies(self, changed: Collection[str]) -> set[str]:
        return {"time"} if "round" in changed or "acting" in changed else set()
