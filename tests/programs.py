"""Other people's programs that tests run. Without one, its tests are skipped, or in CI fail."""

import os
import shutil
from pathlib import Path

import pytest

# Debian keeps these off the PATH.
_ASIDE = ["/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]


def find(name):
    return shutil.which(name, path=os.pathsep.join([*map(str, _ASIDE), os.environ["PATH"]]))


def need(name):
    if not find(name):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Needs {name} to be installed.")
    return find(name)
