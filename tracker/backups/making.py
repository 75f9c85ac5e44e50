"""A backup of one moment, taken while people play."""

import sqlite3
from contextlib import AbstractContextManager, closing
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection
from django.db import Error as DatabaseError

from rules import bulk
from tracker import storage
from tracker.backups import file, scratch


def make(target: Path) -> None:
    with _explaining(f"write {target}"):
        file.check_replaceable(target)
        with storage.written_whole(target) as out:
            _write(out, target.parent)


def to_send() -> IO[bytes]:
    """A backup in a file with no name, which is gone once it is closed."""
    with _explaining("make a backup"):
        out = TemporaryFile(dir=settings.DATA_FOLDER)  # noqa: SIM115
        _write(out, settings.DATA_FOLDER)
    return out


def _explaining(attempt: str) -> AbstractContextManager[None]:
    return storage.explaining(attempt, sqlite3.Error, DatabaseError)


def _write(out: IO[bytes], room: Path) -> None:
    with TemporaryDirectory(prefix=storage.DRAFT, dir=room) as folder:
        copy = Path(folder) / "copy"
        (_copy_file if connection.vendor == "sqlite" else _copy_rows)(copy)
        file.pack(copy, [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS], out)


def _copy_file(copy: Path) -> None:
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as live:
        live.execute("VACUUM INTO ?", [str(copy)])


def _copy_rows(copy: Path) -> None:
    with scratch.opened(copy):
        scratch.migrate()
        with bulk.one_moment():
            scratch.copy_everything(DEFAULT_DB_ALIAS, scratch.ALIAS)
