"""The GM's side of the door: the invitation, personal links, and phones that knock."""

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from rules.refusals import Malformed
from tracker import access, doors, origins

_CHANGES: dict[str, dict[str, object]] = {
    "open": {"open": True},
    "close": {"open": False},
    "replace": {"invitation_version": F("invitation_version") + 1, "open": True},
    "replace_screen": {"screen_version": F("screen_version") + 1},
}


def invite(request: HttpRequest, campaign_id: int) -> HttpResponse:
    access.gm(request, campaign_id)
    if request.method == "POST":
        change = _CHANGES.get(request.GET.get("change", ""))
        if change is None:
            raise Malformed("There is no such change to an invitation.")
        doors.change(campaign_id, **change)
    door, origin = doors.door_of(campaign_id), origins.chosen(request)
    context = {
        "door": door,
        "origin": origin,
        "origins": origins.choices(request),
        "invitation": origin + doors.invitation_path(door),
        "screen": origin + doors.screen_path(door),
        "players": doors.players_at(campaign_id).order_by("id"),
    }
    return render(request, "dashboard/invite.html", context)


def invite_on_screen(request: HttpRequest, campaign_id: int) -> HttpResponse:
    access.screen(request, campaign_id)
    door = doors.door_of(campaign_id)
    invitation = origins.chosen(request) + doors.invitation_path(door) if door.open else ""
    return render(request, "screen/invite.html", {"invitation": invitation})


def seat(request: HttpRequest, campaign_id: int, player_id: int) -> HttpResponse:
    """A personal link. A player sees their own; the GM sees anyone's, and revokes it by POST."""
    viewer = access.viewer(request, campaign_id)
    if viewer.player_id != player_id or request.method == "POST":
        access.gm(request, campaign_id)
    player = doors.player_at(campaign_id, player_id)
    if revoked := request.method == "POST":
        doors.revoke_seat(player)
    context = {
        "player": player,
        "address": origins.chosen(request) + doors.seat_path(player_id),
        "revoked": revoked,
        "is_gm": viewer.is_gm,
    }
    return render(request, "parts/seat.html", context)


@require_POST
def answer_knock(request: HttpRequest, campaign_id: int, knock_id: int) -> HttpResponse:
    access.gm(request, campaign_id)
    doors.answer(campaign_id, knock_id, admit="admit" in request.GET)
    return HttpResponse(status=204)
