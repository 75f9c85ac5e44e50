"""Backup, restore, export and import, at three lengths of log, while another table plays."""

import os
import subprocess
import time
from functools import partial

import psutil

from tests.benchmarks import years
from tests.benchmarks.report import Row, timed
from tests.benchmarks.tables import Fight
from tests.server import Server, own_database, serving


def measure(server, demo, entries):
    """The commands' own start-up is in every figure, so compare the differences."""
    for length in (entries // 100, entries // 2, entries):
        game = Fight(server, demo["token"], 6, prepare=partial(years.play_long, entries=length))
        path = server.folder / "long.woundtrack"
        yield from _run(
            f"export, {length:,} entries", server, game, "export_campaign", game.id, path
        )
        yield Row(f"export, {length:,} entries: the file", path.stat().st_size / 2**20, "MB")
        (folder := server.folder / f"other-{length}").mkdir()
        with serving(folder) as other:
            yield from _elsewhere(other, path, f"{length:,} entries")


def _elsewhere(server, campaign, size):
    beside, backup = Fight(server, server.demo()["token"], 6), server.folder / "all.backup"
    yield from _run(f"import, {size}", server, beside, "import_campaign", campaign)
    yield from _run(f"backup, {size}", server, beside, "backup", backup)
    (folder := server.folder / "restored").mkdir()
    with own_database() as environment:
        yield from _run(f"restore, {size}", Server(folder, environment), None, "restore", backup)


def _run(what, server, game, *arguments):
    command, waits = [*server.command, *map(str, arguments)], []
    process = subprocess.Popen(command, env=server.environment, stdout=subprocess.DEVNULL)
    watched, memory = psutil.Process(process.pid), 0
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        memory = max(memory, watched.memory_info().rss)
        if game:
            waits.append(timed(game.do, "next_turn"))
        time.sleep(0.1)
    _, process.returncode, usage = ended
    assert process.returncode == 0, what
    yield Row(f"{what}: CPU", usage.ru_utime + usage.ru_stime, "s")
    yield Row(f"{what}: peak memory", memory / 2**20, "MB")
    if waits:
        yield Row(f"{what}: the slowest action meanwhile", max(waits), "ms")
