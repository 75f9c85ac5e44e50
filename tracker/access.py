"""Who is asking, and which campaigns they may open. What they may do there is up to the rules."""

from io import BytesIO
from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.auth.models import User
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.handlers.asgi import ASGIRequest
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from rules.models import Campaign, Deck
from rules.models.decks import DeckQuerySet
from rules.prepared import Prepared
from rules.refusals import Forbidden, Refusal, Unseen
from rules.viewer import SCREEN, Viewer
from tracker import tokens
from tracker.models import Account, Door, Seat

NOT_YOURS = (
    "There is no such campaign, or this browser is not at its table. "
    "GMs sign in; players scan the GM’s code again."
)
COOKIE_SECONDS = 400 * 24 * 60 * 60
_SESSIONS = SessionMiddleware(lambda request: HttpResponse())
_ACCOUNTS = AuthenticationMiddleware(lambda request: HttpResponse())


class Unidentified(Refusal):
    """No valid token came with an API request."""


def request_at(scope: Any) -> HttpRequest:
    """A request with its account and no body, for asking who it is before Django sees it."""
    request = ASGIRequest(scope, BytesIO())
    _SESSIONS.process_request(request)
    _ACCOUNTS.process_request(request)
    return request


def account(request: HttpRequest) -> User:
    """For a view behind `login_required`."""
    assert isinstance(request.user, User)
    return request.user


def viewer(request: HttpRequest, campaign_id: int) -> Viewer:
    """A GM by their session, or else a player by their seat's cookie."""
    found = _gm(request.user, campaign_id) or seated(request, campaign_id)
    if found is None:
        raise Unseen(NOT_YOURS)
    return found


def gm(request: HttpRequest, campaign_id: int) -> Viewer:
    found = viewer(request, campaign_id)
    if not found.is_gm:
        raise Forbidden("That is the GM's to see.")
    return found


def screen(request: HttpRequest, campaign_id: int) -> Viewer:
    """The table screen opens by its own link, or in the GM's browser."""
    door = screen_door(request.COOKIES.get(_cookie("screen", campaign_id), ""))
    if not (door and door.campaign_id == campaign_id) and not _gm(request.user, campaign_id):
        raise Unseen(NOT_YOURS)
    return SCREEN


def decks(request: HttpRequest) -> DeckQuerySet:
    """To read: every deck for its editors, and for another GM those that they could play with."""
    if request.user.has_perm("rules.view_deck"):
        return Deck.objects.filter(archived=False)
    return Deck.objects.open_to(request.user.pk or 0)


def deck(request: HttpRequest, deck_id: int) -> Deck:
    if (found := decks(request).filter(id=deck_id).first()) is None:
        raise Unseen("There is no such deck.")
    return found


def bearer(request: HttpRequest) -> User | Seat:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    holder = account_holder("api", token.strip()) or seat(token.strip())
    if scheme.lower() != "bearer" or holder is None:
        raise Unidentified("Send a valid token in the header “Authorization: Bearer TOKEN”.")
    return holder


def bearer_viewer(request: HttpRequest, campaign_id: int) -> Viewer:
    holder = bearer(request)
    found = _gm(holder, campaign_id) if isinstance(holder, User) else _player(holder, campaign_id)
    if found is None:
        raise Unseen("There is no such campaign.")
    return found


def seated(request: HttpRequest, campaign_id: int) -> Viewer | None:
    return _player(seat(request.COOKIES.get(_cookie("seat", campaign_id), "")), campaign_id)


def seats(request: HttpRequest) -> list[Seat]:
    held = (
        token for name, token in request.COOKIES.items() if name.startswith(_cookie("seat", ""))
    )
    return list(filter(None, map(seat, held)))


def seat(token: str) -> Seat | None:
    if (signed := tokens.read("seat", token)) is None:
        return None
    current = Seat.objects.filter(player_id=signed[0], version=signed[1], player__archived=False)
    return current.select_related("player").first()


def account_holder(purpose: tokens.Purpose, token: str) -> User | None:
    if (signed := tokens.read(purpose, token)) is None:
        return None
    return User.objects.filter(id=signed[0], account__version=signed[1], is_active=True).first()


def invitation_door(token: str) -> Door:
    signed = tokens.read("invitation", token)
    doors = Door.objects.select_related("campaign")
    door = signed and doors.filter(campaign_id=signed[0], invitation_version=signed[1]).first()
    if not door:
        raise Unseen("This invitation has been replaced. Ask the GM to show the new code.")
    if not door.open:
        raise Forbidden("The GM has closed this invitation. Ask them to open it.")
    return door


def screen_door(token: str) -> Door | None:
    if (signed := tokens.read("screen", token)) is None:
        return None
    return Door.objects.filter(campaign_id=signed[0], screen_version=signed[1]).first()


def needs_first_account() -> bool:
    return not User.objects.filter(is_superuser=True).exists()


def may_set_up(token: str) -> bool:
    return tokens.read("setup", token) is not None and needs_first_account()


def account_token(purpose: tokens.Purpose, user: User) -> str:
    return tokens.make(purpose, user.id, Account.objects.get_or_create(user=user)[0].version)


def seat_token(player_id: int) -> str:
    return tokens.make(
        "seat", player_id, Seat.objects.get_or_create(player_id=player_id)[0].version
    )


def remember(response: HttpResponse, role: str, campaign_id: int, token: str) -> HttpResponse:
    """Keep a seat's or a screen's token in the browser."""
    response.set_cookie(
        _cookie(role, campaign_id),
        token,
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


def _cookie(role: str, campaign_id: int | str) -> str:
    return f"woundtrack_{role}_{campaign_id}"


def _gm(user: object, campaign_id: int) -> Viewer | None:
    if not isinstance(user, User):
        return None
    return Viewer("gm", user.id, user.username) if _gms.finds(campaign_id, user.id) else None


@Prepared
def _gms(campaign_id: int, user_id: int) -> QuerySet[Any]:
    return Campaign.gms.through.objects.filter(campaign_id=campaign_id, user_id=user_id)


def _player(held: Seat | None, campaign_id: int) -> Viewer | None:
    if held is None or held.player.campaign_id != campaign_id:
        return None
    return Viewer("player", held.player_id, held.player.name)
