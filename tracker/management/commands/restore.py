from pathlib import Path
from typing import Any

from tracker.backups import restoring
from tracker.management.files import FileCommand


class Command(FileCommand):
    help = "Fills an empty database, SQLite or PostgreSQL, from a backup."

    def work(self, path: Path, options: dict[str, Any]) -> str:
        restoring.restore(path)
        held = restoring.contents() or "an empty database"
        return f"Restored {held}. Passwords, links and tokens work as they did."
