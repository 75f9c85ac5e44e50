"""The link that makes someone a GM of a campaign. It works once, and for a week."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from rules import gms, store
from rules.refusals import Unseen
from tracker import doors, tokens
from tracker.models import Door

LASTS = timedelta(days=7)


def issue(campaign_id: int) -> None:
    doors.change(campaign_id, gm_version=F("gm_version") + 1, gm_invited_at=timezone.now())


def withdraw(campaign_id: int) -> None:
    doors.change(campaign_id, gm_invited_at=None)


def path(campaign_id: int) -> str:
    """Empty unless a link is waiting to be used."""
    door = _inviting(campaign_id)
    return (
        reverse("gm_link", args=[tokens.make("gm", campaign_id, door.gm_version)]) if door else ""
    )


def door_behind(token: str) -> Door:
    signed = tokens.read("gm", token)
    door = signed and _inviting(signed[0], gm_version=signed[1])
    if not door:
        raise Unseen("This link has been used, withdrawn or left too long. Ask for a new one.")
    return door


@transaction.atomic
def accept(token: str, user: User) -> None:
    campaign_id = door_behind(token).campaign_id
    # Asked again under the lock, so that of two who accept at once only one gets in.
    store.find(campaign_id, lock=True)
    door_behind(token)
    gms.appoint(campaign_id, user.id)
    withdraw(campaign_id)


def _inviting(campaign_id: int, **version: int) -> Door | None:
    recent = Door.objects.filter(gm_invited_at__gte=timezone.now() - LASTS)
    return recent.filter(campaign_id=campaign_id, **version).select_related("campaign").first()
