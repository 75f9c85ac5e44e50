"""A request's body is gathered on the event loop, before Django is given a thread for it.

So a phone that stalls in mid-request holds no thread, and a chunked body, which Django would
read as empty, has a length.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from tracker import access
from tracker.importers import limits
from tracker.live.database import query

_PATIENCE_SECONDS = 0.5
_LINGER_SECONDS = 2

View = TypeVar("View", bound=Callable[..., Any])
_upload_limits: dict[Callable[..., Any], int] = {}


def takes_uploads(most: int = limits.BYTES.most) -> Callable[[View], View]:
    """Lets anyone signed in to an account send this view a file of `most` bytes. Put it on top."""

    def mark(view: View) -> View:
        _upload_limits[view] = most
        return view

    return mark


def upload_allowance(request: HttpRequest) -> int:
    """What this request may carry on top of the usual limit."""
    with suppress(Resolver404):
        most = _upload_limits.get(resolve(request.path_info).func, 0)
        if most and request.user.is_authenticated:
            return most
    return 0


async def gather_then(answer: Any, scope: Any, receive: Any, send: Any) -> None:
    body, more = bytearray(), True
    limit = usual = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    # Anything past the limit is left unread: tracker.errors refuses the request by its length.
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if more and len(body) > limit == usual:
            with suppress(DatabaseError):
                limit += await query(lambda: upload_allowance(access.request_at(scope)))

    # A body that was cut short must be refused, even if its sender could have sent more.
    length = 2**62 if more else len(body)
    headers = [header for header in scope["headers"] if header[0] != b"content-length"]
    headers.append((b"content-length", b"%d" % length))
    # Answered before it has passed the whole request on, nginx drops the visitor's connection.
    unread = more and not await _discard(receive, _PATIENCE_SECONDS)
    reply = partial(_send_and_linger, receive, send) if unread else send
    await answer(scope | {"headers": headers}, bytes(body), reply)


async def _send_and_linger(receive: Any, send: Any, message: dict[str, Any]) -> None:
    """Closing on unread bytes resets the connection, and the sender may then lose the refusal."""
    if message["type"] != "http.response.body" or message.get("more_body"):
        await send(message)
        return
    await send(message | {"more_body": True})
    await _discard(receive, _LINGER_SECONDS)
    await send({"type": "http.response.body"})


async def _discard(receive: Any, seconds: float) -> bool:
    """Whether the rest of the body came within that time."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while (await receive()).get("more_body"):
                pass
            return True
    return False
