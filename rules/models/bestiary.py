from django.conf import settings
from django.db import models

from rules.models.base import Guarded, TypedEncoder


class Beast(Guarded):
    """A kind of foe that a GM keeps for any of their campaigns in one system."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    system = models.CharField(max_length=20)
    name = models.CharField(max_length=60)
    notes = models.TextField(blank=True)
    sheet = models.JSONField(encoder=TypedEncoder)

    class Meta:
        ordering = ("name",)
        constraints = (
            models.UniqueConstraint(fields=["owner", "system", "name"], name="one_beast_a_name"),
        )


class Encounter(Guarded):
    campaign = models.ForeignKey("rules.Campaign", models.CASCADE, related_name="encounters")
    name = models.CharField(max_length=60)

    class Meta:
        ordering = ("name", "id")


class EncounterGroup(Guarded):
    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="groups")
    beast = models.ForeignKey(Beast, models.CASCADE, related_name="+")
    count = models.PositiveSmallIntegerField()
    hidden = models.BooleanField(default=True)
    public_name = models.CharField(max_length=60, blank=True)

    class Meta:
        ordering = ("id",)
        constraints = (
            models.CheckConstraint(condition=models.Q(count__gt=0), name="group_has_members"),
        )
