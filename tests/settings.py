"""The product's own settings, on a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["WOUNDTRACK_DATA"] = tempfile.mkdtemp(prefix="woundtrack-tests-")
atexit.register(shutil.rmtree, os.environ["WOUNDTRACK_DATA"], ignore_errors=True)

from tracker.settings import *  # noqa: F403
from tracker.settings import DATA_FOLDER, DATABASES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, as in production: threads contend for an in-memory database differently.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "tests.sqlite3")}
