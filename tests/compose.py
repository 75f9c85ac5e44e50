"""docker-compose.yml, as Compose itself reads it. That needs no Docker engine."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import yaml

from tests import programs

FILE = Path(__file__).parent.parent / "docker-compose.yml"


def config(**settings):
    """With these settings, and none from a .env file or from the tests' own environment."""
    environment = {"PATH": os.environ["PATH"], **settings}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(FILE, folder)
        command = [programs.need("docker-compose"), "config"]
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def services(**settings):
    read = config(**settings)
    assert read.returncode == 0, read.stderr
    return yaml.safe_load(read.stdout)["services"]
