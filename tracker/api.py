"""The JSON API: a thin door to the same actions and the same visibility as the pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from pydantic_core import from_json, to_json

from rules import campaigns, engine, visibility
from rules.refusals import Forbidden, Malformed
from rules.scene import Scene, Snapshot
from rules.scene.values import CharacterView, EntryView
from rules.visibility import Sight
from tracker import access, doors, errors

Json = dict[str, Any]
View = Callable[..., HttpResponse]

_SHOWN = {
    Sight.GLIMPSE: ("id", "name", "kind", "health", "conditions", "place"),
    Sight.VITALS: ("player", "badges"),
    Sight.SHEET: ("notes", "counters"),
    Sight.SECRETS: ("hidden", "public_name", "gm_notes"),
}


def _endpoint(method: str, status: int = 200) -> Callable[[Callable[..., Json]], View]:
    def decorate(answer: Callable[..., Json]) -> View:
        # A bearer token is never sent by a browser unasked, so there is no request to forge.
        @csrf_exempt
        @wraps(answer)
        def view(request: HttpRequest, **kwargs: int) -> HttpResponse:
            if request.method != method:
                refusal = errors.fail(request, 405, f"This address takes {method}.")
                refusal["Allow"] = method
                return refusal
            # Some mappings are worked out as they are read.
            body = to_json(answer(request, **kwargs), fallback=dict)
            return HttpResponse(body, "application/json", status)

        return view

    return decorate


@_endpoint("POST", 201)
def create_campaign(request: HttpRequest) -> Json:
    holder = access.bearer(request)
    if not isinstance(holder, User):
        raise Forbidden("Only a GM's account can start a campaign.")
    return {"id": campaigns.found(holder.id, _body(request)).id}


@_endpoint("POST", 201)
def add_player(request: HttpRequest, campaign_id: int) -> Json:
    viewer = access.bearer_viewer(request, campaign_id)
    player_id = doors.seat_player(campaign_id, viewer, _body(request), _key(request))
    return {
        "id": player_id,
        "token": access.seat_token(player_id),
        "url": doors.seat_path(player_id),
    }


@_endpoint("GET")
def state(request: HttpRequest, campaign_id: int) -> Json:
    viewer = access.bearer_viewer(request, campaign_id)
    scene = Scene(Snapshot.at_hand(campaign_id), viewer)
    shown = ("id", "name", "system", "revision", "clock", "session", "in_session", "options")
    combat = scene.combat
    return {name: getattr(scene.campaign, name) for name in shown} | {
        "combat": combat and {"round": combat.round, "acting": combat.acting},
        "players": [
            {"id": one.id, "name": one.name, "absent": one.absent, **one.details}
            for one in scene.players
        ],
        "characters": [_character(one) for one in scene.characters],
        "log": [_entry(one) for one in scene.log],
    }


@_endpoint("POST")
def act(request: HttpRequest, campaign_id: int) -> Json:
    viewer = access.bearer_viewer(request, campaign_id)
    return engine.perform(campaign_id, viewer, _body(request), key=_key(request))


@_endpoint("POST")
def preview(request: HttpRequest, campaign_id: int) -> Json:
    viewer = access.bearer_viewer(request, campaign_id)
    lines = engine.preview(campaign_id, viewer, _body(request))
    return {"summary": visibility.summary(lines), "lines": [line.text for line in lines]}


def _key(request: HttpRequest) -> str:
    return request.headers.get("Idempotency-Key", "")


def _body(request: HttpRequest) -> Json:
    try:
        body = from_json(request.body, allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(f"The body is not JSON: {error}.") from None
    if not isinstance(body, dict):
        raise Malformed("The body must be a JSON object.")
    return body


def _character(view: CharacterView) -> Json:
    names = [name for sight, names in _SHOWN.items() if view.sight >= sight for name in names]
    return {name: getattr(view, name) for name in names} | (
        vars(view.details) if view.details else {}
    )


def _entry(view: EntryView) -> Json:
    shown = (
        "id",
        "action",
        "author",
        "clock",
        "summary",
        "undone",
        "amended",
        "amends",
        "cards",
        "rolls",
    )
    return {name: getattr(view, name) for name in shown}
