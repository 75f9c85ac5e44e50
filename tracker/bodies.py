"""A request's body is gathered on the event loop, before Django is given a thread for it.

So a phone that stalls in mid-request holds no thread, and a chunked body, which WSGI would
read as empty, has a length.
"""

from typing import Any

from django.conf import settings


async def gather_then(application: Any, scope: Any, receive: Any, send: Any) -> None:
    body, more = bytearray(), True
    # Anything past the limit is left unread: tracker.errors refuses the request by its length.
    while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
        body += message.get("body", b"")
        more = message.get("more_body", False)

    async def replay() -> dict[str, Any]:
        return {"type": "http.request", "body": bytes(body)}

    headers = [header for header in scope["headers"] if header[0] != b"content-length"]
    headers.append((b"content-length", b"%d" % len(body)))
    await application(scope | {"headers": headers}, replay, send)
