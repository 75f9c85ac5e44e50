"""The real `woundtrack serve`, on loopback and on a database of its own."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg

# Browsers treat localhost as secure and a laptop on Wi-Fi as not. Chromium maps this to loopback.
HOST_NAME = "table.test"
WOUNDTRACK = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def own_database():
    """The environment for a new database: on the PostgreSQL of DATABASE_URL, if that is set."""
    shared = os.environ.get("DATABASE_URL")
    if not shared:
        yield {}
        return
    name = f"served_{uuid.uuid4().hex[:12]}"
    with psycopg.connect(shared, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield {"DATABASE_URL": urlsplit(shared)._replace(path=f"/{name}").geturl()}
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Server:
    def __init__(self, folder, environment=None, command=WOUNDTRACK):
        self.folder = Path(folder)
        self.command = command
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.origin = f"http://{HOST_NAME}:{self.port}"
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "tracker.settings",
            "WOUNDTRACK_DATA": str(self.folder / "data"),
            "WOUNDTRACK_HOSTS": HOST_NAME,
            **(environment or {}),
        }
        self.terminal = self.folder / f"terminal-{self.port}.txt"
        self.process = None

    def start(self, *options):
        serve = ["serve", "--host", "127.0.0.1", "--port", str(self.port), *options]
        with self.terminal.open("w") as terminal:
            self.process = subprocess.Popen(
                [*self.command, *serve],
                env=self.environment,
                cwd=self.folder,
                stdout=terminal,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + 180
        while time.monotonic() < deadline and self.process.poll() is None:
            with suppress(httpx.TransportError):
                if httpx.get(f"{self.address}/healthz", trust_env=False).status_code == 200:
                    return self
            time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.printed}")

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def run(self, *arguments, typed=""):
        return subprocess.run(
            [*self.command, *arguments],
            env=self.environment,
            cwd=self.folder,
            input=typed,
            # Away from any real terminal, where a password would be asked for instead.
            start_new_session=True,
            capture_output=True,
            text=True,
            timeout=120,
        )

    @property
    def printed(self):
        return self.terminal.read_text()

    @property
    def set_up_path(self):
        return re.search(r"/set-up/\S+", self.printed)[0]

    def demo(self):
        return json.loads(self.run("demo", "--json").stdout)

    def browser(self, link):
        """An HTTP client with the cookies that this link gives."""
        client = httpx.Client(base_url=self.address, trust_env=False, timeout=60)
        client.get(link)
        return client

    def api(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        return httpx.Client(base_url=self.address, headers=headers, trust_env=False, timeout=30)


@contextmanager
def serving(folder, *options):
    with own_database() as environment, Server(folder, environment).start(*options) as server:
        yield server


class RemoteGame:
    """A new campaign on a running server, played through its API."""

    def __init__(self, server, token, system="cinematic", name="The Test Road"):
        self.api = server.api(token)
        self.id = self._post("/api/campaigns", {"name": name, "system": system})["id"]
        self.path = f"/campaigns/{self.id}/"

    def do(self, action, **fields):
        return self._post(f"/api/campaigns/{self.id}/actions", {"action": action, **fields})

    def attempt(self, action, **fields):
        return self.api.post(f"/api/campaigns/{self.id}/actions", json={"action": action, **fields})

    def seat(self, name):
        """The player's `id`, `token` and `url`."""
        return self._post(f"/api/campaigns/{self.id}/players", {"name": name})

    def add(self, kind, name, player=None, **sheet):
        holder = player and player["id"]
        return self.do("add_character", kind=kind, name=name, player=holder, sheet=sheet)["created"]

    @property
    def state(self):
        return self.api.get(f"/api/campaigns/{self.id}").json()

    def _post(self, path, body):
        reply = self.api.post(path, json=body)
        assert reply.is_success, reply.text
        return reply.json()
