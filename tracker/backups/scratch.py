"""An SQLite file that Django can migrate and copy rows to and from, beside the real database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler

from rules import bulk, sequences

ALIAS = "scratch"


@contextmanager
def opened(path: Path) -> Iterator[None]:
    """This thread reaches the file as the database `ALIAS`."""
    options = {"init_command": "PRAGMA synchronous=OFF"}
    settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    connections[ALIAS] = ConnectionHandler({DEFAULT_DB_ALIAS: {}, ALIAS: settings})[ALIAS]
    try:
        yield
    finally:
        connections[ALIAS].close()
        del connections[ALIAS]


def is_newer() -> bool:
    loader = MigrationLoader(connections[ALIAS])
    return bool(loader.applied_migrations.keys() - loader.disk_migrations.keys())


def migrate() -> None:
    real = connections[DEFAULT_DB_ALIAS]
    # A migration that changes rows writes to the default database, unless it takes care not to.
    connections[DEFAULT_DB_ALIAS] = connections[ALIAS]
    try:
        with sequences.kept(ALIAS):
            executor = MigrationExecutor(connections[ALIAS])
            executor.migrate(executor.loader.graph.leaf_nodes())
    finally:
        connections[DEFAULT_DB_ALIAS] = real


def copy_everything(source: str, target: str) -> None:
    """The rows of every model take the place of the target's."""
    models = apps.get_models(include_auto_created=True)
    models = [model for model in models if not model._meta.proxy]
    operations = connections[target].ops
    with transaction.atomic(target):
        tables = [model._meta.db_table for model in models]
        operations.execute_sql_flush(operations.sql_flush(no_style(), tables))
        for model in models:
            rows = bulk.read(model._base_manager.using(source))
            bulk.insert(model, (bulk.prepared(model, row, target) for row in rows), target)
        sequences.raise_to(sequences.last_ids(source), target)
