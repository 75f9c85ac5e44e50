"""The latch that keeps game state from being written anywhere but the write path."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import RLock

from django.db import connection, transaction

_open: ContextVar[bool] = ContextVar("gate_open", default=False)
_queue = RLock()


@contextmanager
def writing() -> Iterator[None]:
    """One transaction in which the rules' models may be written."""
    with transaction.atomic():
        token = _open.set(True)
        try:
            yield
        finally:
            _open.reset(token)


@contextmanager
def in_turn() -> Iterator[None]:
    """A queue. Left to SQLite, a waiting writer sleeps ever longer, and newcomers overtake it."""
    # Past the timeout something is holding the database, and its own wait will tell of that.
    queued = connection.vendor == "sqlite" and _queue.acquire(timeout=1)
    try:
        yield
    finally:
        if queued:
            _queue.release()


def check(model: type) -> None:
    if not _open.get():
        raise RuntimeError(f"{model.__name__} is game state: change it through rules.engine.")
