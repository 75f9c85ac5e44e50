"""Who is let in. A `version` is signed into every token, so raising it revokes them all."""

from django.conf import settings
from django.db import models

from rules.models import Campaign, Player

FIRST_VERSION = 1


class Account(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    version = models.PositiveIntegerField(default=FIRST_VERSION)


class Seat(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    version = models.PositiveIntegerField(default=FIRST_VERSION)


class Door(models.Model):
    """A campaign's invitations and its table screen."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True)
    open = models.BooleanField(default=True)
    invitation_version = models.PositiveIntegerField(default=FIRST_VERSION)
    screen_version = models.PositiveIntegerField(default=FIRST_VERSION)
    # The link that makes someone a GM here. It works only while it has a date, and a recent one.
    gm_version = models.PositiveIntegerField(default=FIRST_VERSION)
    gm_invited_at = models.DateTimeField(null=True)


class Knock(models.Model):
    """Someone with the invitation asks for their old seat back, and waits for the GM."""

    player = models.ForeignKey(Player, models.CASCADE)
    created_at = models.DateTimeField(auto_now_add=True)
    # The seat's version when the GM said yes, so that revoking the seat also withdraws the yes.
    admitted_version = models.PositiveIntegerField(null=True)

    @property
    def code(self) -> str:
        """Shown on both screens, so that the GM lets in the right phone."""
        return f"{self.pk * 37 % 100:02}"
