"""The package, installed away from the checkout, serves a dashboard with its styles and scripts."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest

from tests import compose, postgres
from tests.server import Server
from tests.web.listening import browser
from tests.web.markup import assets

pytestmark = pytest.mark.packaging

ROOT = Path(__file__).resolve().parents[2]
BIN = "Scripts" if sys.platform == "win32" else "bin"
# Nothing may lead an installed copy back to the checkout, or to the tests' database.
APART = {"PYTHONPATH": "", "DATABASE_URL": ""}


def run(*command, cwd=ROOT, **environment):
    environment = os.environ | APART | environment
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def new_venv(folder):
    run("uv", "venv", "--python", sys.executable, folder / "venv", cwd=folder)
    return folder / "venv"


def install(folder, package):
    venv = new_venv(folder)
    run("uv", "pip", "install", package, cwd=folder, VIRTUAL_ENV=str(venv))
    return str(venv / BIN / "woundtrack")


def check_it_serves(folder, command):
    with Server(folder, APART, [command]).start("--demo") as server:
        check_its_dashboard(server)


def check_its_dashboard(server):
    demo = server.demo()
    with browser(server, demo["url"]) as laptop:
        page = laptop.get(f"/campaigns/{demo['campaigns']['cinematic']}/")
        assert (page.status_code, "Bram" in page.text) == (200, True)
        wanted = [*assets(page.text), *assets(laptop.get("/admin/login/").text)]
        assert {Path(path).suffix for path in wanted} >= {".css", ".js", ".svg"}
        for path in wanted:
            reply = laptop.get(path)
            assert reply.status_code == 200, path
            imported = re.findall(r'^import .*"(\./[\w.]+)";', reply.text, re.MULTILINE)
            wanted += {urljoin(path, one) for one in imported} - set(wanted)


@pytest.fixture
def source(tmp_path):
    """The files that a commit of the working tree would hold."""
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def test_from_a_built_wheel(tmp_path, source):
    run("uv", "build", "--out-dir", tmp_path / "dist", cwd=source)
    shutil.rmtree(source)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    check_it_serves(tmp_path, install(tmp_path, wheel))


def test_from_a_git_url(tmp_path, source):
    author = "-c", "user.name=Test", "-c", "user.email=test@table.test"
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "commit", "--no-gpg-sign", "-m", "Test", cwd=source)
    check_it_serves(tmp_path, install(tmp_path, f"git+{source.as_uri()}"))


def test_by_the_images_own_install_start_and_health_commands(tmp_path, source):
    """No Docker engine is needed: only the files that it copies, and a PostgreSQL beside it."""
    venv, image = new_venv(tmp_path), tmp_path / "image"
    run(venv / BIN / "python", "-m", "ensurepip")
    image.mkdir()
    for line in (source / "Dockerfile").read_text().splitlines():
        instruction, _, rest = line.partition(" ")
        if instruction == "COPY":
            *names, target = rest.split()
            for name in names:
                copy = shutil.copytree if (source / name).is_dir() else shutil.copy
                copy(source / name, image / target)
        elif line.startswith("RUN pip "):
            run(venv / BIN / "python", "-m", *shlex.split(rest), cwd=image)
        elif instruction == "ENTRYPOINT":
            (command,) = json.loads(rest)
    shutil.rmtree(image)
    with postgres.running() as cluster:
        settings = {"POSTGRES_PASSWORD": cluster.password, "WOUNDTRACK_URL": "http://table.test"}
        app = compose.services(**settings)["app"]
        url = app["environment"]["DATABASE_URL"].replace(
            "@database/", f"@127.0.0.1:{cluster.port}/"
        )
        environment = APART | app["environment"] | {"DATABASE_URL": url}
        server = Server(tmp_path, environment, [venv / BIN / command])
        _, program, *probe = app["healthcheck"]["test"]
        probe = [venv / BIN / program, *(one.replace("8000", str(server.port)) for one in probe)]
        serve, *options = app["command"]
        assert serve == "serve"
        with server.start(*options):
            check_its_dashboard(server)
            run(*probe)
            cluster.stop()
            assert b"503" in subprocess.run(probe, capture_output=True).stderr
