"""No phone, stalled or greedy, costs the others anything."""

import socket
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse

import psutil
import pytest

from tests.web.listening import PATIENCE, browser, listening
from tracker.live import connections
from tracker.live.audience import MAX_BACKLOG, Stream
from tracker.live.room import MAX_STREAMS

# Each of these is sent as five bytes, so a few hundred edits are more than any buffer holds.
NOTES = '"' * 19_000


@pytest.fixture
def sam(remote):
    return remote.seat("Sam")


@contextmanager
def stalled_phone(server, game, seat):
    """Asks for its stream, and never reads past the first line."""
    with socket.socket() as link:
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        link.settimeout(PATIENCE)
        link.connect(("127.0.0.1", server.port))
        cookie = f"Cookie: woundtrack_seat_{game.id}={seat['token']}"
        request = f"GET {game.path}stream?whole HTTP/1.1\r\nHost: 127.0.0.1\r\n{cookie}\r\n\r\n"
        link.sendall(request.encode())
        assert link.recv(12) == b"HTTP/1.1 200"
        yield link.getsockname()[1]


def test_a_stalled_phone_holds_nobody_up_takes_no_memory_and_is_cut_off(server, remote, sam):
    bram, process = remote.add("pc", "Bram", sam), psutil.Process(server.process.pid)

    def edit(numbers):
        """Each reaches the player's other phone before the next is made. Gives the bytes sent."""
        sent = 0
        for number in numbers:
            remote.do("edit_character", target=bram, notes=f"{NOTES} edit {number}")
            sent += len(stream.until(f"edit {number}").data)
            stream.heard.clear()
        return sent

    def is_connected(port):
        return any(one.raddr and one.raddr.port == port for one in process.net_connections())

    with (
        browser(server, sam["url"]) as phone,
        listening(phone, remote, "whole", patience=4 * PATIENCE) as stream,
        stalled_phone(server, remote, sam) as port,
    ):
        assert is_connected(port)
        edit(range(100))
        before = process.memory_info().rss
        sent = edit(range(100, 300))
        assert process.memory_info().rss - before < sent / 2
        deadline = time.monotonic() + connections.STALL_SECONDS + PATIENCE
        stream.until(lambda event: not is_connected(port) or time.monotonic() > deadline)
        assert not is_connected(port)
    assert "Traceback" not in server.printed


def test_a_stream_that_falls_behind_keeps_nothing_and_ends():
    stream = Stream(identify=None)
    for _ in range(MAX_BACKLOG):
        stream.send(b"patch")
    assert (stream.closed, stream.outbox.qsize()) == (False, MAX_BACKLOG)
    for _ in range(3):
        stream.send(b"patch")
    assert (stream.outbox.get_nowait(), stream.outbox.empty()) == (None, True)


def test_a_seats_oldest_stream_gives_way_to_one_too_many(server, remote, sam):
    mei = remote.seat("Mei")
    with ExitStack() as opened:

        def listen(client, query=""):
            stream = opened.enter_context(listening(client, remote, query))
            stream.patch()
            return stream

        sams, meis = (opened.enter_context(browser(server, one["url"])) for one in (sam, mei))
        neighbour, oldest = listen(meis), listen(sams, "whole")
        others = [listen(sams) for _ in range(MAX_STREAMS)]
        assert oldest.ends()
        remote.do("rename_campaign", name="Still here")
        for stream in (neighbour, *others):
            stream.until("Still here")


def test_long_headers_are_taken_up_to_the_limit_and_then_refused(server):
    def status(length):
        start = "GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: a="
        link.sendall(f"{start.ljust(length - 4, 'x')}\r\n\r\n".encode())
        reply = HTTPResponse(link)
        reply.begin()
        return reply.status, reply.read()

    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as link:
        for _ in range(2):
            assert status(connections.MAX_HEAD_BYTES) == (200, b"ok\n")
        refused, sentence = status(connections.MAX_HEAD_BYTES + 1)
    assert (refused, b"at most 64 kB" in sentence) == (400, True)
