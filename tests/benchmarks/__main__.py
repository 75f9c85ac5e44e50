"""uv run python -m tests.benchmarks [--only pages|doors] [--system KEY] [--entries N]"""

import argparse
import sys
import tempfile

from tests import chromium
from tests.benchmarks import doors, pages
from tests.server import serving


def rows(server, options):
    demo = server.demo()
    yield from doors.start_up(server)
    yield doors.idle_memory(server)
    if options.only != "doors":
        with chromium.launched() as browser:
            print(f"Chromium {browser.version}")
            yield from pages.measure(browser, server, demo, options.system or demo["campaigns"])
    if options.only != "pages":
        yield from doors.measure(server, demo, options.entries)


def main():
    parser = argparse.ArgumentParser(description="Times Woundtrack over loopback.")
    parser.add_argument("--only", choices=["pages", "doors"])
    parser.add_argument("--system", action="append", help="for the pages; by default, each")
    parser.add_argument("--entries", type=int, default=50_000, help="in the long campaign's log")
    options = parser.parse_args()
    if options.only != "doors" and not chromium.find():
        sys.exit(chromium.MISSING)
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        for row in rows(server, options):
            print(row, flush=True)


main()
