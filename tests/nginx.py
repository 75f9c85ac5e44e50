"""A real nginx on loopback, with the configuration that docs/hosting.md gives."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests import programs

DOCS = Path(__file__).parent.parent / "docs" / "hosting.md"
# A name that the server answers to only because of WOUNDTRACK_URL, with no look-up needed.
ADDRESS = "127.0.0.2"

# What a system's own nginx.conf holds, kept within one folder.
_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log info;
events {{}}
http {{
    access_log access.log;
    gzip on;
    {temporary}
    {site}
}}
"""


def _site(folder, ports):
    """Only the addresses and the certificate's folder are changed."""
    (site,) = re.findall(r"```nginx\n(.*?)```", DOCS.read_text(), re.DOTALL)
    changes = {
        "listen 443 ": f"listen {ADDRESS}:{ports.https} ",
        "listen 80;": f"listen {ADDRESS}:{ports.http};",
        "127.0.0.1:8000": f"127.0.0.1:{ports.app}",
        "/etc/ssl/games.example.org": str(folder),
        "games.example.org": f"{ADDRESS}:{ports.https}",
    }
    assert site.count("listen") == 2
    for written, here in changes.items():
        assert written in site
        site = site.replace(written, here)
    return site


def _make_certificate(folder):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    names = f"-subj /CN={ADDRESS} -addext subjectAltName=IP:{ADDRESS}"
    arguments = f"{request} {names} -keyout privkey.pem -out fullchain.pem".split()
    subprocess.run(
        [programs.need("openssl"), *arguments], cwd=folder, check=True, capture_output=True
    )


@contextmanager
def running(folder, ports):
    command = [programs.need("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    _make_certificate(folder)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(_MAIN.format(temporary=temporary, site=_site(folder, ports)))
    with subprocess.Popen(command) as nginx:
        try:
            _wait_for(nginx, ports.http)
            yield
        finally:
            nginx.terminate()


def _wait_for(nginx, port):
    deadline = time.monotonic() + 30
    while nginx.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionError):
            return socket.create_connection((ADDRESS, port)).close()
        time.sleep(0.05)
    raise RuntimeError("nginx did not start.")
