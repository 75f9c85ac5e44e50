"""Every command creates and migrates the database if it must."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

# Any number would do, as long as every Woundtrack server uses the same.
_MIGRATION_LOCK = 0x776F756E64


def bring_up_to_date() -> None:
    try:
        with one_at_a_time():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise CommandError(f"Could not open the database: {error}") from None


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """For what two servers on one PostgreSQL must not both do. The second finds it done."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        # The other server's migration may take longer than a request would wait.
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
            cursor.execute("RESET lock_timeout")
