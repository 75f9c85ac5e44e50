"""Starting the hub with the server, and stopping it first."""

import asyncio
import signal
from types import FrameType
from typing import Any

from tracker import warmup
from tracker.live import collector, relay
from tracker.live.hub import hub


async def run(receive: Any, send: Any) -> None:
    await receive()
    hub.start()
    _close_streams_on_exit()
    chores = [hub.beat(), collector.sweep_while_quiet()]
    if relay.is_shared():
        chores += [relay.listen(), relay.keep_announcing_presence()]
    tasks = [asyncio.create_task(chore) for chore in chores]
    warmup.prepare()
    collector.tune()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in tasks:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})


def _close_streams_on_exit() -> None:
    """Uvicorn waits for open responses before it says that it is stopping, so listen in."""
    loop = asyncio.get_running_loop()
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def close_first(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(hub.close)
        if callable(uvicorns := handlers[signal.Signals(number)]):
            uvicorns(number, frame)

    for number in handlers:
        signal.signal(number, close_first)
