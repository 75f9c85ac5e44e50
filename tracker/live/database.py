"""Database work for the event loop, on a few threads that hold no connection between jobs."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import close_old_connections

T = TypeVar("T")

_threads = ThreadPoolExecutor(2, "live")


async def query(job: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, _tidily, job)


def _tidily(job: Callable[[], T]) -> T:
    try:
        return job()
    finally:
        close_old_connections()
