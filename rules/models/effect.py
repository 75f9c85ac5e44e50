from django.db import models

from rules.models.character import Attachment


class Effect(Attachment):
    class Until(models.TextChoices):
        ROUNDS = "rounds"
        CLOCK = "clock"
        TURNS = "turns"
        ROLL = "roll"
        COMBAT = "combat"
        REST = "rest"
        REMOVED = "removed"

    name = models.CharField(max_length=60)
    modifiers = models.JSONField(default=dict)
    bleed = models.CharField(max_length=200, blank=True)
    until = models.CharField(max_length=10, choices=Until)
    began_at = models.BigIntegerField()
    ends_at = models.BigIntegerField(null=True)
    # In a fight, an effect of some rounds ends at a place in the order (T18).
    ends_round = models.PositiveIntegerField(null=True)
    ends_slot = models.BigIntegerField(null=True)
    turns_left = models.PositiveIntegerField(null=True, help_text="Of its bearer's own turns")

    class Meta:
        constraints = (
            models.CheckConstraint(
                condition=models.Q(ends_at__isnull=False)
                | ~models.Q(until__in=["rounds", "clock"]),
                name="timed_effect_has_an_end",
            ),
        )

    @property
    def key(self) -> str:
        return self.name.lower()
