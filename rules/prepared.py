"""Queries that every action makes. Writing their SQL takes ten times as long as running it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


class Prepared(Generic[Row]):
    """For a function that filters by its arguments, in their order, and by nothing else."""

    def __init__(self, build: Callable[..., QuerySet[Row]]) -> None:
        self._build = build
        self._written: tuple[type[Row], str] | None = None

    def __call__(self, *values: int | str) -> list[Row]:
        model, sql = self._write(values)
        return list(model._default_manager.raw(sql, values))

    def finds(self, *values: int | str) -> bool:
        with connection.cursor() as cursor:
            cursor.execute(self._write(values)[1], values)
            return cursor.fetchone() is not None

    def _write(self, values: tuple[int | str, ...]) -> tuple[type[Row], str]:
        if self._written is None:
            rows = self._build(*values)
            sql, parameters = rows.query.sql_with_params()
            assert parameters == values
            self._written = rows.model, sql
        return self._written
