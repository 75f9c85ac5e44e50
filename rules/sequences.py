"""The last id that each table gave out.

It must never go back: a deleted campaign's links would open the next one to take its id.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

_OF_TABLE = "pg_get_serial_sequence(quote_ident(%s), 'id')"
_LAST_IDS = """
    SELECT owner.relname, coalesce(pg_sequence_last_value(counter.oid), 0)
    FROM pg_class counter
    JOIN pg_depend link ON link.objid = counter.oid AND link.deptype IN ('a', 'i')
    JOIN pg_class owner ON owner.oid = link.refobjid
    WHERE counter.relkind = 'S' AND pg_table_is_visible(owner.oid)
"""


def last_ids(using: str = DEFAULT_DB_ALIAS) -> dict[str, int]:
    database = connections[using]
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            cursor.execute(_LAST_IDS)
        elif database.introspection.table_names(cursor):
            cursor.execute("SELECT name, seq FROM sqlite_sequence")
        else:
            return {}
        return dict(cursor.fetchall())


def raise_to(wanted: Mapping[str, int], using: str = DEFAULT_DB_ALIAS) -> None:
    database, current = connections[using], last_ids(using)
    with database.cursor() as cursor:
        for table in database.introspection.table_names(cursor):
            if (last := wanted.get(table, 0)) <= current.get(table, 0):
                continue
            if database.vendor == "postgresql":
                cursor.execute(f"SELECT setval({_OF_TABLE}, %s)", [table, last])
            elif table in current:
                cursor.execute("UPDATE sqlite_sequence SET seq = %s WHERE name = %s", [last, table])
            else:
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])


@contextmanager
def kept(using: str = DEFAULT_DB_ALIAS) -> Iterator[None]:
    """For a migration: SQLite alters a table by making it anew, and forgets its last id."""
    before = last_ids(using)
    yield
    raise_to(before, using)


def reserve(table: str, count: int) -> list[int]:
    """Ids in rising order that nothing else will be given, for rows that are saved later."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT nextval({_OF_TABLE}) FROM generate_series(1, %s)", [table, count]
            )
            return sorted(number for (number,) in cursor.fetchall())
    with transaction.atomic():
        last = last_ids().get(table, 0)
        raise_to({table: last + count})
    return list(range(last + 1, last + count + 1))
