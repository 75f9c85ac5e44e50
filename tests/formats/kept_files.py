"""The files that earlier versions wrote. None is ever edited or removed; see docs/formats.md."""

import json
import lzma
from pathlib import Path

KEPT = Path(__file__).parent / "kept"
KEY = "a sample server's key, which guards nothing"
DATABASE, BACKUP, SEEN = "woundtrack.sqlite3.xz", "woundtrack.backup", "seen.json.xz"
CAMPAIGN = "{}.woundtrack"


def holding(name):
    """The versions that kept a file of this name."""
    return sorted(path.parent.name for path in KEPT.glob(f"*/{name}"))


def read(version, name):
    return lzma.decompress((KEPT / version / name).read_bytes())


def lay_out(version, data):
    """Makes `data` the data folder that this version left."""
    data.mkdir()
    (data / "woundtrack.sqlite3").write_bytes(read(version, DATABASE))
    (data / "secret-key").write_text(KEY)


def seen(version):
    return json.loads(read(version, SEEN))


def as_far_as(expected, found):
    """`found` without the fields that have been added since `expected` was written."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return [as_far_as(*pair) for pair in zip(expected, found, strict=True)]
    return found
