"""The folder of automatic backups, and which of them are kept."""

import re
import shutil
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from django.conf import settings

from rules.wording import DAY
from tracker import storage

Occasion = Literal["session", "upgrade", "download"]

LATEST, DAYS, MONTHS = 5, 10, 12
_TIME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"woundtrack-(\d{4}-\d\d-\d\d-\d{6})-(session|upgrade)\.backup")


@dataclass(frozen=True)
class Kept:
    path: Path
    taken_at: datetime
    occasion: str


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def name_for(occasion: Occasion, moment: datetime) -> str:
    return f"woundtrack-{moment:{_TIME}}-{occasion}.backup"


def kept() -> list[Kept]:
    """Newest first. A file of any other name is someone's own, and is left alone."""
    return [
        Kept(path, datetime.strptime(match[1], _TIME).replace(tzinfo=UTC), match[2])
        for path in sorted(folder().glob("*"), reverse=True)
        if (match := _NAME.fullmatch(path.name))
    ]


def thin_out(newest: Path, occasion: Occasion) -> None:
    """Keeps the latest few, and the first of each recent day and month that has any."""
    backups = [one for one in kept() if one.occasion == occasion]
    # After the machine's clock was set back, the newest is not among the latest.
    staying = {newest, *(one.path for one in backups[:LATEST])}
    for period, how_many in (("%Y-%m-%d", DAYS), ("%Y-%m", MONTHS)):
        firsts = {f"{one.taken_at:{period}}": one.path for one in backups}
        staying.update(list(firsts.values())[:how_many])
    for one in backups:
        if one.path not in staying:
            one.path.unlink(missing_ok=True)
    _sweep_drafts()


def _sweep_drafts() -> None:
    """Those that a killed server left behind."""
    for draft in folder().glob(f"{storage.DRAFT}*"):
        if draft.stat().st_mtime < time.time() - DAY:
            (shutil.rmtree if draft.is_dir() else Path.unlink)(draft)
