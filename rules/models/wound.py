from django.db import models

from rules.models.character import Attachment

# Later than any reading of the clock.
NEVER = 2**52


class Wound(Attachment):
    """Times are readings of the game clock."""

    location = models.CharField(max_length=40)
    cause = models.CharField(max_length=300)
    taken_at = models.BigIntegerField()
    festers_at = models.BigIntegerField(default=NEVER)
    permanent = models.BooleanField(default=False)
    cured_at = models.BigIntegerField(null=True)
    # Copied from the rules of the day, so that changing those alters no wound already taken.
    modifiers = models.JSONField(default=dict)
    note = models.CharField(max_length=200, blank=True)
    tried_on_day = models.PositiveIntegerField(null=True, help_text="Of the wound's age, from 0")
    ignored = models.BooleanField(default=False)
    mend_first = models.BooleanField(default=False)

    class Meta:
        indexes = (
            models.Index(
                fields=["character"], condition=models.Q(cured_at=None), name="wound_carried"
            ),
        )
        constraints = (
            models.CheckConstraint(
                condition=models.Q(festers_at__gte=models.F("taken_at")),
                name="wound_festers_after_it_is_taken",
            ),
        )

    @property
    def in_play(self) -> bool:
        return self.cured_at is None

    def festered(self, clock: int) -> bool:
        # Read off the clock, never stored: undoing an old cure can bring back an overdue wound.
        return self.festers_at <= clock
