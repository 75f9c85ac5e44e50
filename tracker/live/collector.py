"""The garbage collector stops everything while it walks the heap: 0.3 s with 100 tables open."""

import asyncio
import gc

from tracker.live.hub import hub

SWEEP_SECONDS = 60
# With no more rooms than this, a whole walk goes unnoticed.
FEW_ROOMS = 5


def tune() -> None:
    # What is loaded by now lives as long as the process, so the collector need not walk it.
    gc.freeze()
    # Young objects in small batches, and the whole heap only after some 15,000 actions.
    gc.set_threshold(700, 1, 10_000)


async def sweep_while_quiet() -> None:
    """A quiet server would take months to reach that, and keep what its long requests left."""
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        if len(hub.rooms) <= FEW_ROOMS:
            gc.collect()
