"""Keeps today's database, backup and campaign files for every later version's tests to open.

python -m scripts.keep_formats NAME
"""

import json
import lzma
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from tests.formats.kept_files import BACKUP, CAMPAIGN, DATABASE, KEPT, KEY, SEEN


def keep(folder: Path, data: Path) -> None:
    os.environ.update(
        DJANGO_SETTINGS_MODULE="tracker.settings",
        WOUNDTRACK_DATA=str(data),
        WOUNDTRACK_SECRET_KEY=KEY,
        DATABASE_URL="",
    )
    django.setup()
    from django.core.management import call_command
    from django.db import connection

    from tests.formats import keepsake
    from tracker.backups import automatic

    call_command("migrate", verbosity=0)
    seen = keepsake.play()
    automatic.background.finish()
    folder.mkdir()
    (folder / SEEN).write_bytes(lzma.compress(json.dumps(seen).encode()))
    connection.cursor().execute("VACUUM INTO %s", [str(data / "copy")])
    (folder / DATABASE).write_bytes(lzma.compress((data / "copy").read_bytes()))
    call_command("backup", folder / BACKUP)
    for system, campaign in seen["campaigns"].items():
        call_command("export_campaign", campaign["id"], folder / CAMPAIGN.format(system))


if __name__ == "__main__":
    if len(sys.argv) != 2 or (KEPT / sys.argv[1]).exists():
        sys.exit(f"Give one name that {KEPT} does not have yet.")
    with TemporaryDirectory() as data:
        keep(KEPT / sys.argv[1], Path(data))
