"""One campaign's open streams in this process, and the state that they were last shown."""

import asyncio
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from rules import store
from rules.models import Entry
from rules.scene import Scene, Snapshot
from rules.table import Table
from rules.viewer import Viewer
from tracker import doors
from tracker.live.audience import Audience, Stream
from tracker.live.database import query
from tracker.screens import Lobby, Screen, screen_for

# How long another process's word on who is connected there is believed.
PRESENCE_SECONDS = 25
# After this long without an action, the table is loaded ahead for the next.
PAUSE_SECONDS = 0.03


class Room:
    """Its coroutines take turns under one lock, so every audience sees revisions in order."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.snapshot: Snapshot | None = None
        self.audiences: dict[tuple[str, bool], Audience] = {}
        # Counts streams from before their first read, so that no change can slip in between.
        self.visitors = 0
        self.elsewhere: dict[str, tuple[frozenset[int], float]] = {}
        self._lobby = Lobby()
        self._spare: Table | None = None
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
        async with self._turn:
            if self.snapshot and table.campaign.revision == self.revision + 1:
                self.snapshot = self.snapshot.after(table, entries)
                await self._show(lambda viewer: True)
            elif self.snapshot and table.campaign.revision > self.revision:
                await self._reload()
        # At a table the next action is seconds away. In a bot's burst, a spare would be wasted.
        await asyncio.sleep(PAUSE_SECONDS)
        if self.revision == table.campaign.revision:
            self._spare = await query(lambda: store.load_spare(self.campaign_id))

    async def catch_up(self, revision: int) -> None:
        async with self._turn:
            if self.snapshot and revision > self.revision:
                await self._reload()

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

    async def _reload(self) -> None:
        self.snapshot = await query(lambda: Snapshot.read(self.campaign_id))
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

        for audience in sorted(self.audiences.values(), key=urgency):
            viewer = audience.screen.scene.viewer
            if viewer.player_id and viewer.player_id not in seated:
                for stream in audience.streams:
                    stream.close()
            elif wanted(viewer):
                audience.show(self._screen(viewer, audience.screen.whole))
                # Let those bytes go out before the next audience is rendered.
                await asyncio.sleep(0)

    def _screen(self, viewer: Viewer, whole: bool) -> Screen:
        assert self.snapshot
        return screen_for(Scene(self.snapshot, viewer), self._lobby, whole=whole)
