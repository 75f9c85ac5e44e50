"""uv run python -m tests.benchmarks [--database postgres] [--only PART] [--help]"""

import argparse
import os
import sys
import tempfile
from contextlib import nullcontext
from importlib import import_module

import django

from tests import chromium, postgres
from tests.benchmarks import load
from tests.server import serving


def part(name):
    """Imported late: some parts read the server's database, through Django."""
    return import_module(f"tests.benchmarks.{name}")


def start(server, demo, options):
    yield from part("doors").start_up(server)
    yield part("doors").idle_memory(server)


def pages(server, demo, options):
    with chromium.launched() as browser:
        print(f"Chromium {browser.version}")
        yield from part("pages").measure(browser, server, demo, options.system)


def doors(server, demo, options):
    yield from part("doors").measure(server, demo, options.entries)


def sweep(server, demo, options):
    rows = [
        row
        for system in options.system
        for row in part("sweep").measure(server, demo, system, options.entries)
    ]
    yield from sorted(rows, key=lambda row: -row.value)


def odds(server, demo, options):
    yield from part("odds").measure(server, demo, options.system, options.entries)


def journal(server, demo, options):
    yield from part("journal").measure(server, demo, options.entries)


def safekeeping(server, demo, options):
    yield from part("safekeeping").measure(server, demo, options.entries)


def imports(server, demo, options):
    yield from part("imports").measure(server, demo)
    yield from part("decks").measure(server, demo)


PARTS = {
    one.__name__: one for one in (start, pages, doors, sweep, odds, journal, safekeeping, imports)
}


def main():
    parser = argparse.ArgumentParser(description="Times Woundtrack over loopback.")
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--only", choices=[*PARTS, "load"], action="append")
    parser.add_argument("--system", action="append", help="by default, each")
    parser.add_argument("--entries", type=int, default=50_000, help="in the long campaign's log")
    load.add_options(parser)
    options = parser.parse_args()
    chosen = options.only or [*PARTS, "load"]
    if "pages" in chosen and not chromium.find():
        sys.exit(chromium.MISSING)
    with postgres.running() if options.database == "postgres" else nullcontext() as cluster:
        os.environ["DATABASE_URL"] = cluster.url if cluster else ""
        # First, while this process has no server's settings and no connection.
        if "load" in chosen:
            load.run(cluster, options)
        if parts := [PARTS[name] for name in chosen if name in PARTS]:
            on_one_server(parts, options)


def on_one_server(parts, options):
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        os.environ |= server.environment
        django.setup()
        demo = server.demo()
        options.system = options.system or list(demo["campaigns"])
        for one in parts:
            for row in one(server, demo, options):
                print(row, flush=True)


main()
