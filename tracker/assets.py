"""Styles and scripts. Their address names their content, so browsers may keep them for good."""

import shutil
import tempfile
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from django.core.management import call_command
from markupsafe import Markup
from rcssmin import cssmin

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/, static/ and docs/ inside this package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def fingerprint() -> str:
    digest = sha256(f"{version('django')} {version('django-htmx')}".encode())
    for path in sorted((ROOT / "static").rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


@cache
def joined_styles(*names: str) -> Markup:
    """For a page that carries its styles within it, and so can be drawn a round trip sooner."""
    sheets = ((ROOT / f"static/css/{name}.css").read_text("utf-8") for name in names)
    return Markup(cssmin("".join(sheets)))


def collect(target: Path) -> None:
    """Gather and compress them, the first time that this version runs."""
    from django.contrib.staticfiles.management.commands import collectstatic
    from servestatic.storage import CompressedStaticFilesStorage

    if target.is_dir():
        return
    target.parent.mkdir(exist_ok=True)
    # Built aside and renamed, so that a server starting beside this one never sees half of it.
    draft = Path(tempfile.mkdtemp(dir=target.parent, prefix="."))
    command = collectstatic.Command()
    command.storage = CompressedStaticFilesStorage(location=draft)
    call_command(command, interactive=False, verbosity=0, ignore=["*-4.js", "*-4.min.js"])
    try:
        draft.rename(target)
    except OSError:
        shutil.rmtree(draft)
