"""One campaign's open streams in this process, and the state that they were last shown."""

import asyncio
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from rules import spares
from rules.models import Entry
from rules.scene import Scene, Snapshot
from rules.table import Table
from rules.viewer import Viewer
from tracker import doors
from tracker.live.audience import Audience, Press, Stream
from tracker.live.database import query
from tracker.screens import Lobby, Screen, screen_for

# How long another process's word on who is connected there is believed.
PRESENCE_SECONDS = 25
# Of one seat, one GM or the table screen. The oldest is the likeliest to be dead, so it gives way.
MAX_STREAMS = 20


class Room:
    """Its coroutines take turns under one lock, so every audience sees revisions in order."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.snapshot: Snapshot | None = None
        self.audiences: dict[tuple[str, bool], Audience] = {}
        # Counts streams from before their first read, so that no change can slip in between.
        self.visitors = 0
        self.elsewhere: dict[str, tuple[frozenset[int], float]] = {}
        # The GMs' accounts as the heartbeat last found them.
        self.gms: object = None
        self._lobby = Lobby()
        self._turn = asyncio.Lock()

    @property
    def revision(self) -> int:
        return self.snapshot.revision if self.snapshot else -1

    @property
    def streams(self) -> Iterator[Stream]:
        return (stream for audience in self.audiences.values() for stream in audience.streams)

    @property
    def players_here(self) -> frozenset[int]:
        viewers = (audience.screen.scene.viewer for audience in self.audiences.values())
        return frozenset(viewer.player_id for viewer in viewers if viewer.player_id)

    async def admit(self, stream: Stream, viewer: Viewer) -> None:
        async with self._turn:
            if self.snapshot is None:
                self._lobby = Lobby(waiting=await query(lambda: doors.waiting(self.campaign_id)))
            if stream.revision > self.revision or self.snapshot is None:
                await self._reload()
            key = viewer.key, stream.whole
            if key not in self.audiences:
                self.audiences[key] = Audience(self._screen(viewer, stream.whole))
            self._make_room_for(viewer)
            audience = self.audiences[key]
            audience.streams.add(stream)
            current = stream.revision == self.revision
            stream.send(audience.lobby_view() if current else audience.whole_view())

    def release(self, stream: Stream) -> None:
        for audience in self.audiences.values():
            audience.streams.discard(stream)
        self.audiences = {key: one for key, one in self.audiences.items() if one.streams}

    async def advance(self, table: Table, entries: list[Entry]) -> None:
        """This process made the change, so the new table is at hand."""
        revision = table.campaign.revision
        async with self._turn:
            if self.snapshot and revision == self.revision + 1:
                await self._move_to(self.snapshot.after(table, entries))
        await self.catch_up(revision)

    async def catch_up(self, revision: int) -> None:
        if revision <= self.revision:
            return
        async with self._turn:
            if (shown := self.snapshot) and revision > self.revision:
                latest = max((entry.id for entry in shown.log), default=0)
                found = await query(lambda: spares.following(shown.table, latest))
                await (self._move_to(shown.after(*found)) if found else self._reload())

    async def check_door(self) -> None:
        """End the streams of anyone no longer let in, and show who is knocking."""
        async with self._turn:
            streams = list(self.streams)
            for stream in await query(lambda: [one for one in streams if one.identify() is None]):
                stream.close()
            waiting = await query(lambda: doors.waiting(self.campaign_id))
            await self._update_lobby(replace(self._lobby, waiting=waiting))

    async def count_heads(self) -> None:
        async with self._turn:
            now = time.monotonic()
            self.elsewhere = {key: word for key, word in self.elsewhere.items() if word[1] > now}
            present = self.players_here.union(*(ids for ids, _ in self.elsewhere.values()))
            await self._update_lobby(replace(self._lobby, present=present))

    def hear_presence(self, process: str, players: list[int]) -> None:
        self.elsewhere[process] = frozenset(players), time.monotonic() + PRESENCE_SECONDS

    def _make_room_for(self, viewer: Viewer) -> None:
        theirs = (one for (key, _), one in self.audiences.items() if key == viewer.key)
        streams = [stream for one in theirs for stream in one.streams if not stream.closed]
        if len(streams) >= MAX_STREAMS:
            min(streams, key=lambda stream: stream.opened).close()

    async def _reload(self) -> None:
        await self._move_to(await query(lambda: Snapshot.read(self.campaign_id)))

    async def _move_to(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        snapshot.offer()
        await self._show(lambda viewer: True)

    async def _update_lobby(self, lobby: Lobby) -> None:
        if lobby != self._lobby:
            self._lobby = lobby
            await self._show(lambda viewer: viewer.is_gm)

    async def _show(self, wanted: Callable[[Viewer], bool]) -> None:
        if self.snapshot is None:
            return
        seated, concerned = {one.id for one in self.snapshot.players}, self.snapshot.concerned

        def urgency(audience: Audience) -> tuple[bool, bool]:
            # The dashboard comes last: it is the most work, and its GM knows what is coming.
            viewer = audience.screen.scene.viewer
            return viewer.is_gm, viewer.id not in concerned

        press = Press()
        for audience in sorted(self.audiences.values(), key=urgency):
            viewer = audience.screen.scene.viewer
            if viewer.player_id and viewer.player_id not in seated:
                for stream in audience.streams:
                    stream.close()
            elif wanted(viewer):
                audience.show(self._screen(viewer, audience.screen.whole), press)
                # Let those bytes go out before the next audience is rendered.
                await asyncio.sleep(0)

    def _screen(self, viewer: Viewer, whole: bool) -> Screen:
        assert self.snapshot
        return screen_for(Scene(self.snapshot, viewer), self._lobby, whole=whole)
