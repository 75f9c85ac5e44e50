"""What one connection can cost the server. Uvicorn bounds neither of these by itself."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 64 * 1024
# A phone that takes none of its reply for this long is cut off, and its buffers are freed.
STALL_SECONDS = 20


class Connection(HttpToolsProtocol):
    # How much of a request's address and headers has come, or None once they all have.
    _head: int | None = 0
    _stalled: asyncio.TimerHandle | None = None

    def data_received(self, data: bytes) -> None:
        if self._head is not None:
            room = MAX_HEAD_BYTES - self._head
            start, data = data[:room], data[room:]
            self._head += len(start)
            super().data_received(start)
        if self.transport.is_closing():
            return
        if self._head == MAX_HEAD_BYTES:
            self.send_400_response("A request's address and headers can be at most 64 kB.")
        elif data:
            super().data_received(data)

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head = 0
        super().on_message_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()
