"""The server's own time for each door: pages, dialogs, the API and the command line."""

import time
from contextlib import ExitStack, closing
from statistics import median

import psutil

from tests.benchmarks import years
from tests.benchmarks.report import Row, timed
from tests.benchmarks.tables import Fight

REPEATS = 30


def idle_memory(server):
    process = psutil.Process(server.process.pid)
    resident = sum(one.memory_info().rss for one in [process, *process.children(recursive=True)])
    return Row("Idle memory of the server", resident / 1e6, "MB", 100)


def start_up(server):
    server.stop()
    began = time.perf_counter()
    server.start()
    yield Row("serve is ready, on an existing database", time.perf_counter() - began, "s", 2)
    began = time.perf_counter()
    server.demo()
    yield Row("demo --json, with the samples present", time.perf_counter() - began, "s")


def measure(server, demo, entries):
    """Slowest first. A long campaign is timed in turns with a new one, so that drift hits both."""
    with closing(server.browser(demo["url"])) as browser, ExitStack() as phones:
        sizes = {"6 creatures": 6, "30 creatures": 30, "100 creatures": 100}
        fights = {name: Fight(server, demo["token"], size) for name, size in sizes.items()}
        fights["long"] = Fight(
            server, demo["token"], 30, prepare=lambda game: years.play_long(game, entries)
        )
        for fight in fights.values():
            phones.enter_context(fight.watched(server, fight.cookies_of(fight.seats[0])))
        doors = {name: _doors(browser, fight) for name, fight in fights.items()}
        samples = {(door, name): [] for name in doors for door in doors[name]}
        for _ in range(REPEATS):
            for name in doors:
                for door, knock in doors[name].items():
                    samples[door, name].append(timed(knock))
    times = {key: median(values) for key, values in samples.items()}
    for (door, name), value in sorted(times.items(), key=lambda item: -item[1]):
        if name != "long":
            yield Row(f"{door}, {name}", value, "ms")
    ratios = {door: times[door, "long"] / times[door, "30 creatures"] for door in doors["long"]}
    worst = max(ratios, key=ratios.get)
    yield Row(
        f"{entries:,} entries against a new campaign, worst ({worst})", ratios[worst], "×", 1.2
    )
    yield _a_year(fights["30 creatures"])


def _doors(browser, fight):
    def page(path, **options):
        return lambda: browser.get(fight.path + path, **options).raise_for_status()

    def act(action, **fields):
        return lambda: fight.do(action, **fields)

    hero, other = fight.pcs[:2]
    seat = f"woundtrack_seat_{fight.id}={fight.seats[0]['token']}"
    return {
        "Dashboard page": page(""),
        "Phone page": page("", headers={"Cookie": seat}),
        "Table screen page": page("screen"),
        "Attack dialog": page(f"dialogs/attack?c={hero}"),
        "Whole log, first page": page("log"),
        "API state": lambda: fight.state,
        "API damage": act("damage", targets=[hero], amount=17),
        "API undo": act("undo"),
        "API attack": act("attack", attacker=hero, target=other, bonus=30, damage=0, roll=10),
        "API command": act("command", text="hero of sam heal 1"),
        "API next_turn": act("next_turn"),
    }


def _a_year(fight):
    fight.do("end_combat")
    samples = []
    for _ in range(5):
        samples.append(timed(lambda: fight.do("advance_time", days=365)))
        fight.do("undo")
    return Row("A year's skip of the clock, 30 creatures", median(samples), "ms", 100)
