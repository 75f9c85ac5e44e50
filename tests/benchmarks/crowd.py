"""Many tables at play, on bare sockets, so that the server is left most of the machine."""

import asyncio
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count, cycle
from random import Random
from urllib.parse import urlencode

# How long after the last action an update may still arrive before it counts as lost.
GRACE_SECONDS = 10
MAX_IN_FLIGHT = 200
_REVISION = re.compile(rb"\nid: (\d+)\n")


@dataclass
class Outcome:
    # In milliseconds, from when an action was due to be sent until each stream showed it.
    delays: list[float] = field(default_factory=list)
    # Replies by their status. 0 is an action that got none, or found too many still waiting.
    statuses: Counter = field(default_factory=Counter)
    lost: int = 0
    dropped: int = 0


class Listener(asyncio.Protocol):
    """One open page. It notes when it reaches each revision."""

    def __init__(self):
        self.reached, self.closed, self._tail = [], False, b""
        self.live = asyncio.Event()

    def data_received(self, data):
        # A chunk holds one event, so its end shows that all of a patch has come.
        self._tail += data
        if self._tail.endswith(b"\n\n\r\n"):
            if found := _REVISION.findall(self._tail):
                self.reached.append((int(found[-1]), time.perf_counter()))
                self.live.set()
            self._tail = b""

    def connection_lost(self, error):
        self.closed = True

    def shown_at(self, revision):
        return next((moment for reached, moment in self.reached if reached >= revision), None)


class Table:
    """A fight, with its dashboard and six phones. Everyone at it sees each of its moves."""

    def __init__(self, fight, gm_cookies):
        self.fight, self.listeners = fight, []
        # The connections that its GM's browser has open for actions, and is not using.
        self.idle = []
        self.revision = fight.state["revision"]
        seats = (f"woundtrack_seat_{fight.id}={seat['token']}" for seat in fight.seats)
        self.cookies = [gm_cookies, *seats]
        moves = []
        for pc in fight.pcs:
            hit = {"targets[]": pc, "amount": fight.light}
            moves += [hit | {"action": "damage"}, {"action": "next_turn"}, hit | {"action": "heal"}]
        # Out of step with the other tables.
        start = fight.id % len(moves)
        self.moves = cycle(moves[start:] + moves[:start])


class Crowd:
    def __init__(self, port, fights, cookies):
        self.port, self.csrf = port, cookies["woundtrack_csrf"]
        gm_cookies = "; ".join(f"{name}={value}" for name, value in cookies.items())
        self.tables = [Table(fight, gm_cookies) for fight in fights]
        self._in_flight, self._keys = 0, count()

    async def sit_down(self):
        loop = asyncio.get_running_loop()
        for table in self.tables:
            for cookies in table.cookies:
                link, listener = await loop.create_connection(Listener, "127.0.0.1", self.port)
                link.write(_request("GET", f"{table.fight.path}stream", {"Cookie": cookies}))
                table.listeners.append(listener)
            for listener in table.listeners:
                await asyncio.wait_for(listener.live.wait(), 60)

    async def play(self, rate, seconds):
        """As people's do, actions come at random moments and wait for no other table's answer."""
        random = Random(rate)
        moments = sorted(random.uniform(0, seconds) for _ in range(round(rate * seconds)))
        outcome, acknowledged, began = Outcome(), [], time.perf_counter()
        async with asyncio.TaskGroup() as sending:
            for moment, table in zip(moments, cycle(self.tables)):
                due = began + moment
                await asyncio.sleep(due - time.perf_counter())
                sending.create_task(self._act(table, due, outcome, acknowledged))
        pages = [(table, listener) for table in self.tables for listener in table.listeners]
        deadline = time.perf_counter() + GRACE_SECONDS
        while time.perf_counter() < deadline:
            if all(one.closed or one.shown_at(table.revision) for table, one in pages):
                break
            await asyncio.sleep(0.1)
        for table, revision, due in acknowledged:
            shown = list(filter(None, (one.shown_at(revision) for one in table.listeners)))
            outcome.delays += [(moment - due) * 1000 for moment in shown]
            outcome.lost += len(table.listeners) - len(shown)
        outcome.dropped = sum(one.closed for _, one in pages)
        return outcome

    async def _act(self, table, due, outcome, acknowledged):
        status = 0
        if self._in_flight < MAX_IN_FLIGHT:
            self._in_flight += 1
            try:
                status = await asyncio.wait_for(self._press(table), 30)
            except (OSError, EOFError):
                pass
            finally:
                self._in_flight -= 1
        outcome.statuses[status] += 1
        if status == 200:
            table.revision += 1
            acknowledged.append((table, table.revision, due))

    async def _press(self, table):
        """As the dashboard sends it: with a session, a CSRF token and a key."""
        link = table.idle.pop() if table.idle else None
        if link is None or link[0].at_eof():
            link = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = link
        headers = {"Cookie": table.cookies[0], "X-CSRFToken": self.csrf, "HX-Request": "true"}
        headers["Idempotency-Key"] = next(self._keys)
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        body = urlencode(next(table.moves))
        writer.write(_request("POST", f"{table.fight.path}act", headers, body))
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
        table.idle.append(link)
        return int(head.split()[1])


def _request(method, path, headers, body=""):
    headers = headers | {"Host": "127.0.0.1", "Content-Length": len(body)}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", body]).encode()
