"""This process's rooms, and the heartbeat that keeps them honest."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import cycle
from typing import Any

from django.db import Error as DatabaseError

from rules.models import Campaign
from rules.viewer import Viewer
from tracker.live.audience import Stream, event
from tracker.live.database import query
from tracker.live.room import Room

logger = logging.getLogger(__name__)

# static/js/live.js counts a page as offline after two and a half of these go missing.
BEAT_SECONDS = 2
_BEAT = event("beat", "")
# Rooms beat in shifts, so that no action waits behind every stream of a full server.
_SHIFTS = 8

Errand = Callable[[Room], Coroutine[Any, Any, None]]


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[int, Room] = {}
        self.closing = False
        self._loop: asyncio.AbstractEventLoop | None = None
        self._errands: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self._loop, self.closing = asyncio.get_running_loop(), False

    def close(self) -> None:
        """End every stream, so that none keeps the server from stopping."""
        self.closing = True
        for room in self.rooms.values():
            for stream in room.streams:
                stream.close()

    def tell(self, campaign_id: int, errand: Errand) -> None:
        """Have a campaign's room do something, if it is open here. Safe from any thread."""
        if self._loop and campaign_id in self.rooms:
            self._loop.call_soon_threadsafe(self._dispatch, campaign_id, errand)

    @asynccontextmanager
    async def visit(self, campaign_id: int, stream: Stream, viewer: Viewer) -> AsyncIterator[Room]:
        room = self.rooms.setdefault(campaign_id, Room(campaign_id))
        room.visitors += 1
        try:
            await room.admit(stream, viewer)
            self.tell(campaign_id, Room.count_heads)
            if self.closing:
                stream.close()
            yield room
        finally:
            room.release(stream)
            room.visitors -= 1
            if room.visitors == 0:
                del self.rooms[campaign_id]
            self.tell(campaign_id, Room.count_heads)

    async def beat(self) -> None:
        """A page hears a beat only while the database confirms what it shows."""
        due = time.monotonic()
        for shift in cycle(range(_SHIFTS)):
            due = max(due + BEAT_SECONDS / _SHIFTS, time.monotonic())
            await asyncio.sleep(due - time.monotonic())
            if rooms := {key: room for key, room in self.rooms.items() if key % _SHIFTS == shift}:
                with suppress(DatabaseError):
                    await self._beat_for(rooms)

    async def _beat_for(self, rooms: dict[int, Room]) -> None:
        revisions, gms = await query(partial(_standing, list(rooms)))
        for campaign_id, room in rooms.items():
            # On SQLite, nothing else tells of a password that was reset in a terminal.
            if room.gms != gms[campaign_id]:
                room.gms = gms[campaign_id]
                self.tell(campaign_id, Room.check_door)
            if (revision := revisions.get(campaign_id, -1)) > room.revision:
                self.tell(campaign_id, partial(Room.catch_up, revision=revision))
            for stream in room.streams:
                stream.send(_BEAT)

    def _dispatch(self, campaign_id: int, errand: Errand) -> None:
        if room := self.rooms.get(campaign_id):
            task = asyncio.create_task(self._run(room, errand))
            self._errands.add(task)
            task.add_done_callback(self._errands.discard)

    async def _run(self, room: Room, errand: Errand) -> None:
        try:
            await errand(room)
        except Exception:
            # Its pages would go on looking live. Closed, they say so and start afresh.
            logger.exception("Could not update the pages of campaign %s", room.campaign_id)
            for stream in room.streams:
                stream.close()


def _standing(campaign_ids: list[int]) -> tuple[dict[int, int], dict[int, set[object]]]:
    """Each campaign's revision, and all that its GMs' streams hang on. A deleted one has no GMs."""
    columns = "id", "revision", "gms", "gms__password", "gms__is_active"
    revisions, gms = {}, defaultdict[int, set[object]](set)
    for row in Campaign.objects.filter(id__in=campaign_ids).values_list(*columns):
        revisions[row[0]] = row[1]
        gms[row[0]].add(row[2:])
    return revisions, gms


hub = Hub()
