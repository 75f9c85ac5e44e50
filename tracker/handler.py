"""Django on a few lasting threads. Every view is synchronous.

Django's own ASGI handler would give each request a new thread, and with it a new database
connection. A WSGI adapter goes back to the event loop for each piece of a request and its reply.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections
from django.http import FileResponse, HttpResponseBase

_threads = ThreadPoolExecutor(8, "request")


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def answer(self, scope: Any, body: bytes, send: Any) -> None:
        loop = asyncio.get_running_loop()
        response = await loop.run_in_executor(_threads, self._respond, scope, body)
        try:
            await self.send_response(response, send)
        finally:
            if isinstance(response, FileResponse):
                await loop.run_in_executor(_threads, response.close)

    def _respond(self, scope: Any, body: bytes) -> HttpResponseBase:
        request_started.send(type(self), scope=scope)
        request, refusal = self.create_request(scope, BytesIO(body))
        response = self.get_response(request) if request else refusal
        assert response is not None
        if isinstance(response, FileResponse):
            # A slow download holds neither this thread nor its connection.
            close_old_connections()
            response.block_size = self.chunk_size
            response.streaming_content = _read_aside(iter(response))
        else:
            response.close()
        return response


async def _read_aside(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (chunk := await asyncio.to_thread(next, chunks, None)) is not None:
        yield chunk
