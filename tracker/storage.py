"""The data folder, the keys in it, and writing a file that is never seen half done."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.core.exceptions import ImproperlyConfigured
from django.core.management.utils import get_random_secret_key
from platformdirs import user_data_path

from rules.refusals import Impossible

# The name of everything unfinished starts with this.
DRAFT = ".woundtrack-draft-"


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
        # A link never replaces, so two servers starting at once read one and the same key.
        with suppress(FileExistsError), written_whole(path, os.link) as file:
            file.write(get_random_secret_key().encode())
    return path.read_text().strip()


class FormerKeys(list[str]):
    """SECRET_KEY_FALLBACKS: the keys that came with a restored backup.

    Read at each use, since `restore` can run beside a server that has already started.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "former-keys"

    def __iter__(self) -> Iterator[str]:
        return iter(json.loads(self.path.read_bytes()) if self.path.exists() else [])

    def replace(self, keys: list[str]) -> None:
        with written_whole(self.path) as file:
            file.write(json.dumps(keys).encode())


@contextmanager
def written_whole(
    path: Path, put_in_place: Callable[[str, Path], object] = os.replace
) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that takes its name once it is all on the disk."""
    descriptor, draft = tempfile.mkstemp(prefix=DRAFT, dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        put_in_place(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def is_vacant(path: Path) -> bool:
    """Whether a file can be written there at no loss."""
    return not path.exists() or (path.is_file() and not path.stat().st_size)


@contextmanager
def explaining(attempt: str, *also: type[Exception]) -> Iterator[None]:
    """A failure of the disk becomes a refusal: "Could not write x: No space left on device."."""
    failures: tuple[type[Exception], ...] = (OSError, *also)
    try:
        yield
    except failures as error:
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise Impossible(f"Could not {attempt}: {cause}.") from None
