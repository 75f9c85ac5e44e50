"""The data folder, and the secret key in it."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management.utils import get_random_secret_key
from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("WOUNDTRACK_DATA")
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("woundtrack", False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        usable = os.access(folder, os.W_OK)
    except OSError:
        usable = False
    if not usable:
        raise ImproperlyConfigured(f"Cannot write to {folder}. Set WOUNDTRACK_DATA to a folder.")
    return folder


def secret_key(folder: Path) -> str:
    """Made once, readable by its owner only."""
    path = folder / "secret-key"
    if not path.exists():
        # Written aside and then linked, so that two servers starting at once read one whole key.
        descriptor, draft = tempfile.mkstemp(dir=folder)
        with os.fdopen(descriptor, "w") as file:
            file.write(get_random_secret_key())
            file.flush()
            os.fsync(descriptor)
        with suppress(FileExistsError):
            os.link(draft, path)
        Path(draft).unlink()
    return path.read_text().strip()
