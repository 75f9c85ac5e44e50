"""The journal and the settings, on a new campaign and on a long one."""

import time
from contextlib import closing
from statistics import median

from tests.benchmarks import years
from tests.benchmarks.report import Row, timed
from tests.benchmarks.tables import Fight

REPEATS = 30


def measure(server, demo, entries):
    """Both campaigns end on the same evening, and are timed in turns, so that drift hits both."""
    new = Fight(server, demo["token"], 10)
    long = Fight(server, demo["token"], 10, prepare=lambda game: years.play_long(game, entries))
    with (
        closing(server.browser(demo["url"])) as gm,
        closing(server.browser(new.seats[0]["url"])) as phone,
    ):
        phone.get(long.seats[0]["url"])
        for who, browser in (("GM", gm), ("Player", phone)):
            for name in _pages(new):
                if who == "GM" or name != "Settings":
                    yield from _compare(browser, f"{who}: {name}", name, new, long)
        far = {"HX-Request": "true"}
        crowded = f"{entries // years.SESSIONS:,}"
        for name, path, headers in (
            (f"Recap of one session of {crowded} entries", "journal?session=5", {}),
            (f"The rest of a search that finds nothing in {entries:,}", "search?q=zebra", far),
        ):
            samples = [timed(_open, gm, long.path + path, headers) for _ in range(REPEATS)]
            yield Row(name, median(samples), "ms")
        yield _delete(gm, long, entries)


def _pages(fight):
    return {
        "Recap": "journal",
        "Markdown": "journal/recap.md",
        "The log, unfiltered": "search",
        "Search for a missing word": "search?q=zebra",
        "Search by kind": "search?kind=wound",
        "Search by character": f"search?character={fight.pcs[1]}",
        "History of wounds": f"history?c={fight.pcs[1]}",
        "Settings": "settings",
    }


def _compare(browser, title, name, *fights):
    addresses = [fight.path + _pages(fight)[name] for fight in fights]
    rounds = [[timed(_open, browser, address) for address in addresses] for _ in range(REPEATS)]
    new, long = map(median, zip(*rounds, strict=True))
    yield Row(f"{title}, new", new, "ms")
    yield Row(f"{title}, long against new", long / new, "×", 1.2)


def _open(browser, address, headers=None):
    browser.get(address, headers=headers).raise_for_status()


def _delete(gm, fight, entries):
    form = {"name": fight.state["name"], "csrfmiddlewaretoken": gm.cookies["woundtrack_csrf"]}
    began = time.perf_counter()
    gm.post(fight.path + "settings/delete", data=form).raise_for_status()
    return Row(f"Deleting a campaign of {entries:,} entries", time.perf_counter() - began, "s", 2)
