"""A player's way in. Opening a link never uses it up: chat apps open them too."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from rules.fields import Id, Typed, validate
from rules.refusals import Refusal, Unseen
from rules.viewer import DOORKEEPER
from tracker import access, doors, errors, throttle, tokens
from tracker.models import FIRST_VERSION, Seat


class _OldSeat(Typed):
    player: Id


def join(request: HttpRequest, token: str) -> HttpResponse:
    door = access.invitation_door(token)
    campaign = door.campaign
    if access.seated(request, campaign.id):
        return redirect("campaign", campaign.id)
    refusal = None
    try:
        if request.method == "POST":
            throttle.count_try(request, door)
        if "player" in request.POST:
            old = validate(_OldSeat, {"player": request.POST["player"]})
            return redirect("knock", doors.knock(doors.player_at(campaign.id, old.player)))
        if request.method == "POST":
            return _take_a_seat(request, campaign.id)
    except Refusal as refused:
        refusal = refused
    context = {
        "campaign": campaign,
        "players": doors.players_at(campaign.id).order_by("name"),
        "key": secrets.token_urlsafe(16),
        "refusal": refusal,
    }
    return render(
        request, "pages/join.html", context, status=errors.status_of(refusal) if refusal else 200
    )


def wait(request: HttpRequest, token: str) -> HttpResponse:
    knock = doors.knock_by(token)
    polling = "HX-Request" in request.headers
    if knock is None and polling:
        return HttpResponseClientRefresh()
    if knock is None:
        raise Unseen("The GM did not let this phone in. Scan the code to try again.")
    if knock.admitted_version is None:
        return (
            HttpResponse(status=204)
            if polling
            else render(request, "pages/knock.html", {"knock": knock})
        )
    seat = reverse("seat_link", args=[tokens.make("seat", knock.player_id, knock.admitted_version)])
    return HttpResponseClientRedirect(seat) if polling else redirect(seat)


def seat_link(request: HttpRequest, token: str) -> HttpResponse:
    seat = access.seat(token)
    if seat is None:
        raise Unseen("This link has been revoked. Ask the GM for your new one, or scan their code.")
    campaign_id = seat.player.campaign_id
    return access.remember(redirect("campaign", campaign_id), "seat", campaign_id, token)


def screen_link(request: HttpRequest, token: str) -> HttpResponse:
    door = access.screen_door(token)
    if door is None:
        raise Unseen("This link has been replaced. Ask the GM for the new one.")
    return access.remember(redirect("screen", door.campaign_id), "screen", door.campaign_id, token)


def _take_a_seat(request: HttpRequest, campaign_id: int) -> HttpResponse:
    # The form's key makes a double tap one seat. It is random, so it reveals nobody else's.
    name, key = request.POST.get("name", ""), request.POST.get("key", "")
    player_id = doors.seat_player(campaign_id, DOORKEEPER, {"name": name}, key)
    Seat.objects.get_or_create(player_id=player_id)
    # Always the first version: sending the form again must not get round a revocation.
    return seat_link(request, tokens.make("seat", player_id, FIRST_VERSION))
