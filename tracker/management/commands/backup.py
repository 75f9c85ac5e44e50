from pathlib import Path
from typing import Any

from rules.refusals import Impossible
from tracker import storage
from tracker.backups import making, restoring
from tracker.management.files import FileCommand


class Command(FileCommand):
    help = "Writes all data to one file. The server can keep running."

    def work(self, path: Path, options: dict[str, Any]) -> str:
        held = restoring.contents()
        if not held and not storage.is_vacant(path):
            raise Impossible(
                f"This database is empty, so {path} is left as it is. "
                "Check WOUNDTRACK_DATA and DATABASE_URL, or choose another name."
            )
        making.make(path)
        held = held or "an empty database"
        return f"Backed up {held} to {path}\nKeep it private: it opens every account and seat."
