"""The latch that keeps game state from being written anywhere but the write path."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import transaction

_open: ContextVar[bool] = ContextVar("gate_open", default=False)


@contextmanager
def writing() -> Iterator[None]:
    """One transaction in which the rules' models may be written."""
    with transaction.atomic():
        token = _open.set(True)
        try:
            yield
        finally:
            _open.reset(token)


def check(model: type) -> None:
    if not _open.get():
        raise RuntimeError(f"{model.__name__} is game state: change it through rules.engine.")
