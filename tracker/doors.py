"""The ways into a campaign: its invitation, its screen, its seats, and knocking for an old one."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.dispatch import Signal
from django.urls import reverse
from django.utils import timezone

from rules import engine
from rules.models import Player
from rules.refusals import Impossible, Unseen
from rules.viewer import Viewer
from tracker import access, tokens
from tracker.models import Door, Knock, Seat

KNOCK_LASTS = timedelta(minutes=10)
MAX_WAITING = 20

# Sent inside the transaction, with `campaign_id`, when who may come in has changed.
door_changed = Signal()


@dataclass(frozen=True)
class Waiting:
    id: int
    name: str
    code: str


def door_of(campaign_id: int) -> Door:
    return Door.objects.get_or_create(campaign_id=campaign_id)[0]


def invitation_path(door: Door) -> str:
    token = tokens.make("invitation", door.campaign_id, door.invitation_version)
    return reverse("join", args=[token])


def screen_path(door: Door) -> str:
    return reverse(
        "screen_link", args=[tokens.make("screen", door.campaign_id, door.screen_version)]
    )


def seat_path(player_id: int) -> str:
    return reverse("seat_link", args=[access.seat_token(player_id)])


def seat_player(campaign_id: int, by: Viewer, request: dict[str, object], key: str) -> int:
    reply = engine.perform(campaign_id, by, request | {"action": "add_player"}, key=key)
    player_id: int = reply.get("created", 0)
    if not Player.objects.filter(id=player_id, campaign_id=campaign_id).exists():
        raise Impossible("That request key was used for something else.")
    return player_id


def players_at(campaign_id: int) -> QuerySet[Player]:
    return Player.objects.filter(campaign_id=campaign_id, archived=False)


def player_at(campaign_id: int, player_id: int) -> Player:
    player = players_at(campaign_id).filter(id=player_id).first()
    if player is None:
        raise Unseen("There is no such player at this table.")
    return player


@transaction.atomic
def change(campaign_id: int, **values: object) -> None:
    door_of(campaign_id)
    Door.objects.filter(campaign_id=campaign_id).update(**values)
    door_changed.send(None, campaign_id=campaign_id)


@transaction.atomic
def revoke_seat(player: Player) -> None:
    """Ends the seat's link, token, cookies and streams. The player and their characters stay."""
    Seat.objects.filter(player=player).update(version=F("version") + 1)
    door_changed.send(None, campaign_id=player.campaign_id)


def waiting(campaign_id: int) -> tuple[Waiting, ...]:
    knocks = _unanswered(campaign_id).select_related("player").order_by("id")
    return tuple(Waiting(one.id, one.player.name, one.code) for one in knocks)


@transaction.atomic
def knock(player: Player) -> str:
    """The token with which the caller waits for the GM's answer."""
    # Phones that knock at once take turns here, so that each counts the others.
    Door.objects.select_for_update().filter(campaign_id=player.campaign_id).first()
    Knock.objects.filter(created_at__lt=timezone.now() - KNOCK_LASTS).delete()
    if _unanswered(player.campaign_id).count() >= MAX_WAITING:
        raise Impossible("Too many people are waiting to be let in. Ask the GM.")
    door_changed.send(None, campaign_id=player.campaign_id)
    return tokens.make("knock", Knock.objects.create(player=player).id)


def knock_by(token: str) -> Knock | None:
    signed = tokens.read("knock", token)
    return _recent().filter(id=signed[0]).select_related("player").first() if signed else None


@transaction.atomic
def answer(campaign_id: int, knock_id: int, *, admit: bool) -> None:
    for one in _unanswered(campaign_id).filter(id=knock_id):
        if admit:
            one.admitted_version = Seat.objects.get_or_create(player_id=one.player_id)[0].version
            one.save()
        else:
            one.delete()
    door_changed.send(None, campaign_id=campaign_id)


def _recent() -> QuerySet[Knock]:
    return Knock.objects.filter(created_at__gte=timezone.now() - KNOCK_LASTS)


def _unanswered(campaign_id: int) -> QuerySet[Knock]:
    return _recent().filter(player__campaign_id=campaign_id, admitted_version=None)
