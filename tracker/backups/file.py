"""A backup's file: a gzipped SQLite database, with one more table that holds the signing keys."""

import gzip
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import IO

from rules.refusals import Impossible, Malformed
from tracker import storage

# SQLite keeps a program's own four bytes at this place in a database's header.
_MARK, _MARK_AT = b"Wndt", 68


def pack(database: Path, keys: list[str], out: IO[bytes]) -> None:
    """Adds the keys to `database`, which must be a copy."""
    with closing(sqlite3.connect(database)) as copy, copy:
        copy.execute(f"PRAGMA application_id = {int.from_bytes(_MARK)}")
        copy.execute("CREATE TABLE IF NOT EXISTS backup_keys (key TEXT)")
        copy.execute("DELETE FROM backup_keys")
        copy.executemany("INSERT INTO backup_keys VALUES (?)", [[key] for key in keys])
    with database.open("rb") as plain, gzip.GzipFile("", "wb", 3, out) as packed:
        shutil.copyfileobj(plain, packed)


def unpack(source: Path, database: Path) -> list[str]:
    """Writes out the backup's database, and gives its keys."""
    try:
        if not _is_marked(source):
            raise Malformed(f"{source} is not a Woundtrack backup, or its start is damaged.")
        with gzip.open(source) as packed, database.open("wb") as plain:
            shutil.copyfileobj(packed, plain)
        with closing(sqlite3.connect(database)) as copy:
            return [key for (key,) in copy.execute("SELECT key FROM backup_keys")]
    except (gzip.BadGzipFile, zlib.error, EOFError, sqlite3.DatabaseError):
        raise Malformed(f"{source} is damaged or cut off. Try another copy.") from None


def check_replaceable(target: Path) -> None:
    if not storage.is_vacant(target) and not (target.is_file() and _is_marked(target)):
        raise Impossible(f"{target} exists, and is not a backup. Choose another name.")


def _is_marked(path: Path) -> bool:
    try:
        with gzip.open(path) as packed:
            return packed.read(_MARK_AT + len(_MARK))[_MARK_AT:] == _MARK
    except (gzip.BadGzipFile, zlib.error, EOFError):
        return False
