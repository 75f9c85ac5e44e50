"""A PostgreSQL of one's own, on loopback, to stop and start. It commits to disk as a real one."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests import programs
from tests.server import free_port


class Cluster:
    def __init__(self, folder):
        self.folder, self.port = Path(folder), free_port()
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        self.password, password = secrets.token_hex(), self.folder / "password"
        password.write_text(self.password)
        self.url = f"postgres://woundtrack:{self.password}@127.0.0.1:{self.port}/woundtrack"
        if self.user:
            shutil.chown(folder, self.user)
            shutil.chown(password, self.user)
        who = "--username=woundtrack", "--pwfile=password", "--auth=scram-sha-256"
        self._run("initdb", *who, "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-c listen_addresses=127.0.0.1 -c port={self.port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    @property
    def pid(self):
        """None while it is stopped."""
        path = self.folder / "data" / "postmaster.pid"
        return int(path.read_text().split()[0]) if path.exists() else None

    def _run(self, program, *arguments):
        command = [programs.need(program), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)


@contextmanager
def running():
    with tempfile.TemporaryDirectory(prefix="woundtrack-postgres-") as folder:
        cluster = Cluster(folder)
        cluster.start()
        try:
            with psycopg.connect(cluster.url, dbname="postgres", autocommit=True) as admin:
                admin.execute("CREATE DATABASE woundtrack")
            yield cluster
        finally:
            if cluster.pid:
                cluster.stop()
