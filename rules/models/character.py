from collections.abc import Collection
from typing import TYPE_CHECKING

from django.db import models

from rules.models.base import Record, TypedEncoder

if TYPE_CHECKING:
    from rules.system import System


class Character(Record):
    class Kind(models.TextChoices):
        PC = "pc"
        NPC = "npc"
        FOE = "foe"

    kind = models.CharField(max_length=3, choices=Kind)
    name = models.CharField(max_length=60, blank=True)
    number = models.PositiveIntegerField(null=True, help_text="The 2 of Rat 2")
    public_name = models.CharField(max_length=60, blank=True, help_text="A disguise")
    player = models.ForeignKey("rules.Player", models.DO_NOTHING, null=True, related_name="+")
    hidden = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    notes = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)
    sheet = models.JSONField(encoder=TypedEncoder)

    class Meta:
        indexes = (
            models.Index(
                fields=["campaign"], condition=models.Q(archived=False), name="character_in_play"
            ),
            models.Index(fields=["campaign", "kind"], name="character_by_kind"),
        )
        constraints = (
            models.CheckConstraint(
                condition=models.Q(kind__in=["pc", "npc", "foe"]), name="character_kind"
            ),
        )

    @property
    def in_play(self) -> bool:
        return not self.archived

    @property
    def is_pc(self) -> bool:
        return self.kind == "pc"

    @property
    def is_foe(self) -> bool:
        return self.kind == "foe"

    @property
    def masked(self) -> bool:
        return bool(self.hidden or self.public_name)

    @property
    def plain_name(self) -> str:
        return self.name or ("Foe" if self.is_foe else f"the {self.sheet.calling}")

    @property
    def label(self) -> str:
        return f"{self.plain_name} {self.number}" if self.number else self.plain_name

    @property
    def public_label(self) -> str:
        return self.public_name or self.label

    def hydrate(self, system: "System") -> None:
        self.sheet = system.sheet_type.model_validate(self.sheet)

    def subject(self, column: str) -> str:
        return f"character:{self.id}"

    def dependencies(self, changed: Collection[str]) -> set[str]:
        found = {f"makes:{self.id}"} if "archived" in changed else set()
        if self.is_foe and {"archived", "kind", "name", "number"} & set(changed):
            found.add(f"label:foe:{self.label.casefold()}")
        if "player_id" in changed and self.player_id:
            found.add(f"uses:{self.player_id}")
        return found


class Attachment(Record):
    """Something a character carries. For undo, it is part of that character (T25)."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")

    class Meta:
        abstract = True

    def subject(self, column: str) -> str:
        return f"character:{self.character_id}"
