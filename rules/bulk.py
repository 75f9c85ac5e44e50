"""Reading and writing many rows exactly as they are, for backups and campaign files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Model, QuerySet

Row = dict[str, Any]
_BATCH = 500


@contextmanager
def one_moment() -> Iterator[None]:
    """Every query inside sees the same state of the database, and no writer waits."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        # Django's own transaction would take the write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")


def read(rows: QuerySet[Any]) -> Iterator[Row]:
    return rows.order_by("pk").values().iterator(_BATCH)


def prepared(
    model: type[Model], row: Mapping[str, Any], using: str = DEFAULT_DB_ALIAS
) -> list[Any]:
    """A row's values as `insert` takes them."""
    database = connections[using]
    return [f.get_db_prep_save(row[f.attname], database) for f in model._meta.concrete_fields]


def insert(
    model: type[Model], rows: Iterable[Sequence[Any]], using: str = DEFAULT_DB_ALIAS
) -> None:
    """Unlike bulk_create, this leaves the time at which a row was made alone."""
    database, rows = connections[using], iter(rows)
    quote = database.ops.quote_name
    columns = [quote(str(field.column)) for field in model._meta.concrete_fields]
    places = ", ".join(["%s"] * len(columns))
    table = quote(model._meta.db_table)
    statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({places})"
    with database.cursor() as cursor:
        while batch := list(islice(rows, _BATCH)):
            cursor.executemany(statement, batch)
