"""How long a deck takes to import, through the real server."""

import time
from contextlib import closing

import psutil

from tests.benchmarks.report import Row
from tests.imports.files import workbook

TYPES = ("slashing", "piercing", "bludgeoning", "magic")
TEXT = "The blow lands where the armor is thinnest, and the target feels it for a week."
SECONDS_A_ROW = 2 / 2_000


def a_row_an_effect(size):
    yield "Card", "Attack type", "Title", "Text", "Damage factor", "Condition", "Duration"
    for n in range(size):
        yield n // 4 + 1, TYPES[n % 4], f"Hit {n}", TEXT, n % 3 + 1, "shaken", f"{n % 9 + 1} rounds"


def a_row_a_card(size):
    yield TYPES
    for n in range(size):
        yield [f"Hit {n} {one}: {TEXT}" for one in TYPES]


def delimited(rows):
    return "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in rows).encode()


FILES = {
    "CSV, a row an effect": lambda size: delimited(a_row_an_effect(size)),
    "CSV, a row a card": lambda size: delimited(a_row_a_card(size)),
    "XLSX, a row an effect": lambda size: workbook(Sheet1=a_row_an_effect(size)),
}


def measure(server, demo):
    process = psutil.Process(server.process.pid)
    with closing(server.browser(demo["url"])) as gm:
        gm.get("/decks/import")
        gm.headers["X-CSRFToken"] = gm.cookies["woundtrack_csrf"]
        for shape, make in FILES.items():
            for size in (2_000, 20_000):
                file = {"file": (f"{shape} {size}.file", make(size))}
                for step, expected in (("import", "data-done"), ("import again", "unchanged")):
                    cpu, began = sum(process.cpu_times()[:2]), time.perf_counter()
                    reply = gm.post("/decks/import", data={"confirm": "true"}, files=file)
                    took, cpu = time.perf_counter() - began, sum(process.cpu_times()[:2]) - cpu
                    assert expected in reply.text, reply.text[:500]
                    name = f"{shape}, {size:,} rows: {step} ({cpu:.2f} s of CPU)"
                    yield Row(name, took, "s", size * SECONDS_A_ROW)
