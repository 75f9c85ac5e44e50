"""Importing a bestiary, using it afterwards, and refusing files made to be slow."""

import time
from contextlib import closing
from statistics import median

import psutil

from tests.benchmarks.report import Row
from tests.imports.samples import load, sample
from tests.server import RemoteGame

HEADINGS = "Name,CR,Size,AC,AC_Touch,HP,HD,Fort,Ref,Will,Melee,Str,Dex,Con,Int,Wis,Cha,Speed,Feats"
# Runs of whatever the readers' patterns repeat over.
RUNS = ("(", "(a)", " ", "1", "+1", "+1/", "1d6+", "a ", "Aa ", "a,", "*", "#", "\t", "\nAC 1", "[")


def bestiary(rows):
    def row(n):
        melee = f'"bite +{n % 30} (1d8+{n % 17}/19-20 plus grab), 2 claws +{n % 28} (1d6+{n % 9})"'
        numbers = (
            f"{n % 20 + 1},Large,{10 + n % 25},11,{n % 300 + 5},{n % 30 + 1}d10+{n % 50},5,4,3"
        )
        return f'Beast {n},{numbers},{melee},19,12,15,2,12,6,40 ft.,"Dodge, Toughness"'

    return "\n".join([HEADINGS, *map(row, range(rows))]).encode()


def measure(server, demo):
    process = psutil.Process(server.process.pid)

    def cost(call, *arguments, **options):
        before = sum(process.cpu_times()[:2])
        call(*arguments, **options).raise_for_status()
        return sum(process.cpu_times()[:2]) - before

    game = RemoteGame(server, demo["token"])
    with closing(game.api), closing(server.browser(demo["url"])) as browser:
        browser.get(f"{game.path}import")
        headers = {"X-CSRFToken": browser.cookies["woundtrack_csrf"]}

        def send(rows, confirm):
            form = {"files": {"file": bestiary(rows)}, "data": {"confirm": confirm}}
            return cost(browser.post, f"{game.path}import", headers=headers, timeout=300, **form)

        send(1, False)
        yield Row("Preview of 2,000 foes, server CPU", send(2_000, False), "s", 2)
        yield Row("Import of 2,000 foes, server CPU", send(2_000, True), "s", 2)
        yield Row("The same again, as updates", send(2_000, True), "s", 2)
        send(3_000, True)
        for path in ("bestiary", "bestiary?q=beast 29", "dialogs/foes", "bestiary/choices?q=29"):
            times = [cost(browser.get, game.path + path) * 1000 for _ in range(9)]
            yield Row(f"{path} with 3,000 foes, server CPU", median(times), "ms", 100)
        yield Row("Import of 20,000 foes, server CPU", send(20_000, True), "s", 20)
    yield Row("Slowest sample with a run of 100,000 repeats in it, CPU", _slowest(100_000), "s", 2)


def _slowest(repeats):
    spots = {
        "pathfinder.txt": ("Lurcher", "Large", "Melee ", "bite +6 (", "Speed ", "Skills ", "DR "),
        "srd.txt": ("Ash Hound", "Hit Dice:\t", "Full Attack:\t"),
        "fifth.txt": ("Hit: ", "Drawn", "STR"),
        "party.csv": ("Ranger", "Class"),
        "5e-bits.json": ("Hit: ", "Small", "Moth"),
        "herolab.xml": ("longbow", "+11", "cold 5"),
    }
    slowest = 0
    for name, places in spots.items():
        for place in places:
            for run in RUNS:
                text = sample(name).replace(place, place + run * repeats, 1)
                began = time.process_time()
                load(text)
                slowest = max(slowest, time.process_time() - began)
    return slowest
