"""The stream's own ASGI route. In a Django view, each would hold a thread and a connection."""

import asyncio
import re
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError

from rules.refusals import Refusal
from rules.viewer import Viewer
from tracker import access
from tracker.live import relay
from tracker.live.audience import Stream
from tracker.live.database import query
from tracker.live.hub import hub

PATH = re.compile(r"/campaigns/(\d{1,9})/stream", re.ASCII)

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-content-type-options", b"nosniff"),
    # Asks nginx not to hold events back in its buffer.
    (b"x-accel-buffering", b"no"),
]


async def serve(campaign_id: int, scope: Any, receive: Any, send: Any) -> None:
    """Stops when the page gives up, even on its way in: in an outage, pages try again and again."""
    answer = asyncio.create_task(_answer(campaign_id, scope, send))
    watch = asyncio.create_task(_until_disconnected(receive))
    watch.add_done_callback(lambda _: answer.cancel())
    try:
        with suppress(asyncio.CancelledError):
            await answer
    finally:
        watch.cancel()


async def _answer(campaign_id: int, scope: Any, send: Any) -> None:
    stream = Stream(partial(_identify, scope, campaign_id))
    try:
        viewer = await query(stream.identify)
    except DatabaseError:
        return await _refuse(send, 503)
    if viewer is None:
        return await _refuse(send, 404)
    asked = ASGIRequest(scope, BytesIO()).GET
    if claimed := re.fullmatch(r"[0-9]{1,18}", asked.get("revision", "")):
        stream.revision = int(claimed[0])
    stream.whole = "whole" in asked
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    return await _pump(campaign_id, stream, viewer, send)


async def _pump(campaign_id: int, stream: Stream, viewer: Viewer, send: Any) -> None:
    room = None
    try:
        with suppress(DatabaseError, Refusal):
            async with hub.visit(campaign_id, stream, viewer) as room:
                # Asked again, in case the door closed while this stream was on its way in.
                if await query(stream.identify):
                    await relay.announce_presence(room)
                    while message := await stream.outbox.get():
                        await send(
                            {"type": "http.response.body", "body": message, "more_body": True}
                        )
        await send({"type": "http.response.body"})
    finally:
        if room and not hub.closing:
            await relay.announce_presence(room)


def _identify(scope: Any, campaign_id: int) -> Viewer | None:
    request = access.request_at(scope)
    try:
        request.get_host()
        return (access.screen if "screen" in request.GET else access.viewer)(request, campaign_id)
    except (Refusal, DisallowedHost):
        return None


async def _until_disconnected(receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _refuse(send: Any, status: int) -> None:
    await send({"type": "http.response.start", "status": status, "headers": []})
    await send({"type": "http.response.body"})
