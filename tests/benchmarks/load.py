"""Many tables at once, at rising rates until it breaks."""

import argparse
import asyncio
import resource
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from statistics import median

import psutil

from tests.benchmarks.crowd import Crowd
from tests.benchmarks.report import p95
from tests.benchmarks.tables import Fight
from tests.server import serving
from tests.web.listening import browser

TARGET_MS = 100
CREATURES = 10
# Each rate is this much above the last.
RISE = 1.25
IDLE_SECONDS = 10


class Meter:
    """The CPU time of each party since this was made."""

    def __init__(self, parties):
        self.parties, self.began = parties, time.perf_counter()
        self.before = self._used()

    def seconds(self):
        return {name: used - self.before[name] for name, used in self._used().items()}

    def cores(self):
        elapsed = time.perf_counter() - self.began
        return ", ".join(f"{name} {used / elapsed:.2f}" for name, used in self.seconds().items())

    def _used(self):
        used = dict.fromkeys(self.parties, 0) | {"generator": time.process_time()}
        for name, pid in self.parties.items():
            for process in family(pid):
                with suppress(psutil.NoSuchProcess):
                    used[name] += sum(process.cpu_times()[:4])
        return used


def family(pid):
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def faults(outcome):
    refused = {status: times for status, times in outcome.statuses.items() if status != 200}
    found = {
        f"p95 is over {TARGET_MS} ms": p95(outcome.delays) > TARGET_MS,
        f"actions failed, by status: {refused}": refused,
        "updates were lost": outcome.lost,
        "streams were dropped": outcome.dropped,
    }
    return [fault for fault, happened in found.items() if happened]


async def measure(crowd, parties, options):
    began = time.perf_counter()
    await crowd.sit_down()
    print(f"{len(crowd.tables) * 7} streams opened in {time.perf_counter() - began:.1f} s")
    meter = Meter(parties)
    await asyncio.sleep(IDLE_SECONDS)
    print(f"Idle: {meter.seconds()['server'] / IDLE_SECONDS * 1000:.0f} ms of CPU a second")
    print("Actions/s  Median    p95  Worst  Lost  CPU ms/action  Memory MB  Cores in use")
    for step in range(options.steps):
        rate, meter = round(options.rate * RISE**step), Meter(parties)
        outcome = await crowd.play(rate, options.seconds)
        if len(outcome.delays) < 2:
            print(f"At {rate} actions a second nothing came through: {dict(outcome.statuses)}.")
            break
        delays, cost = outcome.delays, meter.seconds()["server"] / outcome.statuses[200] * 1000
        memory = sum(one.memory_info().rss for one in family(parties["server"])) / 1e6
        print(
            f"{rate:9} {median(delays):7.0f} {p95(delays):6.0f} {max(delays):6.0f}"
            f" {outcome.lost:5} {cost:14.1f} {memory:10.0f}  {meter.cores()}",
            flush=True,
        )
        if broken := faults(outcome):
            print(f"It breaks at {rate} actions a second: {'; '.join(broken)}.")
            break
    else:
        print("It held at every rate.")
    missing = sum(max(0, one.revision - one.fight.state["revision"]) for one in crowd.tables)
    print(f"Acknowledged actions missing from the database: {missing}")


def run(cluster, options):
    """On a server of its own, since it may need several workers."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    workers, parties = (options.workers, {"database": cluster.pid}) if cluster else (1, {})
    print(f"{options.tables} tables on {workers} worker(s)", flush=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(folder, "--workers", str(workers)) as server,
    ):
        demo = server.demo()
        with ThreadPoolExecutor(2) as builders:
            tokens = [demo["token"]] * options.tables
            fights = list(builders.map(lambda token: Fight(server, token, CREATURES), tokens))
        with browser(server, demo["url"]) as laptop:
            crowd = Crowd(server.port, fights, dict(laptop.cookies))
        asyncio.run(measure(crowd, {"server": server.process.pid} | parties, options))


def within(low, high):
    def number(text):
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"from {low} to {high}")
        return int(text)

    return number


def add_options(parser):
    group = parser.add_argument_group("the load")
    group.add_argument("--workers", type=within(1, 7), default=2, help="on PostgreSQL")
    group.add_argument("--tables", type=within(1, 1000), default=200, help="of 7 streams")
    group.add_argument("--rate", type=within(1, 1000), default=60, help="the first, a second")
    group.add_argument("--seconds", type=within(1, 600), default=30, help="at each rate")
    group.add_argument("--steps", type=within(1, 20), default=8, help="the most rates to try")
