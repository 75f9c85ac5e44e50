from collections.abc import Collection

from django.db import models
from django.db.models import Q

from rules.models.base import Record


class ChipStack(Record):
    """What one player or one character holds of one kind of chip."""

    chip = models.CharField(max_length=20)
    player = models.ForeignKey("rules.Player", models.DO_NOTHING, null=True, related_name="+")
    character = models.ForeignKey("rules.Character", models.DO_NOTHING, null=True, related_name="+")
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.CheckConstraint(
                condition=Q(player=None, character__isnull=False)
                | Q(character=None, player__isnull=False),
                name="stack_has_one_owner",
            ),
            models.UniqueConstraint(fields=["chip", "player"], name="one_stack_a_player"),
            models.UniqueConstraint(fields=["chip", "character"], name="one_stack_a_character"),
        )

    @property
    def owner_id(self) -> int | None:
        return self.player_id or self.character_id

    def subject(self, column: str) -> str:
        return f"chips:{self.chip}:{self.owner_id}"

    def dependencies(self, changed: Collection[str]) -> set[str]:
        return {f"uses:{self.owner_id}"}


class ChipMovement(Record):
    """A row of the ledger (C8). No giver, or no receiver, means the GM's bank."""

    giver = models.ForeignKey(ChipStack, models.DO_NOTHING, null=True, related_name="+")
    receiver = models.ForeignKey(ChipStack, models.DO_NOTHING, null=True, related_name="+")
    amount = models.PositiveIntegerField()
    reason = models.CharField(max_length=200)
    clock = models.BigIntegerField()
    session = models.PositiveIntegerField()

    class Meta:
        constraints = (
            models.CheckConstraint(condition=Q(amount__gt=0), name="movement_moves_chips"),
            models.CheckConstraint(
                condition=Q(giver__isnull=False) | Q(receiver__isnull=False),
                name="movement_touches_a_stack",
            ),
        )

    @property
    def in_play(self) -> bool:
        return False
