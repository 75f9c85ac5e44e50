"""What people feel, measured in Chromium."""

from contextlib import ExitStack, closing
from itertools import product
from statistics import median

from tests.benchmarks.report import Row, p95
from tests.benchmarks.tables import Fight
from tests.chromium import LAPTOP, PHONE

HITS = 45
COLD_LOADS = 7
# Chromium's own "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, 150 ms.
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

_NOTE_KEYS = """addEventListener("keydown", () => {
    window.pressedAt = performance.timeOrigin + performance.now() }, true)"""
_AWAIT_CHANGE = """selector => { window.changedAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
        resolve(performance.timeOrigin + performance.now()); observer.disconnect() });
    observer.observe(document.querySelector(selector),
        {subtree: true, childList: true, characterData: true}) }) }"""
_FIRST_PAINT = """new Promise((resolve) => new PerformanceObserver((list) =>
    list.getEntriesByName("first-contentful-paint").forEach((paint) => resolve(paint.startTime))
).observe({type: "paint", buffered: true}))"""


def measure(browser, server, demo, systems):
    for system, creatures in product(systems, (6, 30)):
        fight = Fight(server, demo["token"], creatures, system)
        with ExitStack() as open_pages:
            gm = _live(open_pages, browser, LAPTOP, server, demo["url"], fight.path)
            for seat in fight.seats[1:]:
                open_pages.enter_context(fight.watched(server, fight.cookies_of(seat)))
            # The last to connect, so that it has no head start on the other five.
            phone = _live(open_pages, browser, PHONE, server, fight.seats[0]["url"])
            yield from _key_to_phone(gm, phone, fight)
            yield from _bytes_for_a_hit(phone, fight)
            if creatures == 30:
                yield _back_online(phone, fight)
        if creatures == 30:
            yield from _cold_phone(browser, server, fight)


def _live(stack, browser, device, server, *paths):
    page = stack.enter_context(closing(browser.new_context(**device))).new_page()
    for path in paths:
        page.goto(server.origin + path)
    page.wait_for_selector("[data-link=live]")
    return page


def _key_to_phone(gm, phone, fight):
    gm.evaluate(_NOTE_KEYS)

    def press(key, watched):
        # As at a table, the screens have settled since the last key.
        gm.wait_for_timeout(400)
        phone.evaluate(_AWAIT_CHANGE, watched)
        gm.keyboard.press(key)
        return phone.evaluate("window.changedAt") - gm.evaluate("window.pressedAt")

    hits, turns = [], []
    for index in range(HITS):
        gm.fill(f"#r{fight.pcs[0]} [name=text]", str(fight.light if index % 3 else fight.heavy))
        hits.append(press("Enter", "#status"))
        fight.do("undo")
    for _ in range(HITS):
        turns.append(press("n", "#now"))
    for name, samples in (("GM's Enter on damage", hits), ("GM's N for next turn", turns)):
        measure = f"{name} to the phone's page ({fight.name})"
        yield Row(f"{measure}, median", median(samples), "ms", 27)
        yield Row(f"{measure}, p95", p95(samples), "ms", 50)


def _bytes_for_a_hit(phone, fight):
    received = []
    devtools = phone.context.new_cdp_session(phone)
    devtools.on("Network.eventSourceMessageReceived", lambda event: received.append(event["data"]))
    devtools.send("Network.enable")
    phone.reload()
    phone.wait_for_selector("[data-link=live]")
    for amount, kind in ((fight.light, "a light hit"), (fight.heavy, "a heavy hit")):
        phone.wait_for_timeout(300)
        received.clear()
        fight.do("damage", targets=[fight.pcs[0]], amount=amount)
        phone.wait_for_timeout(300)
        size = len("".join(received).encode())
        yield Row(f"Bytes to the phone for {kind} ({fight.name})", size / 1000, "kB", 3)
        fight.do("undo")


def _back_online(phone, fight):
    waits = []
    for _ in range(5):
        phone.context.set_offline(True)
        phone.wait_for_selector("[data-link=offline]")
        fight.do("damage", targets=[fight.pcs[0]], amount=1)
        phone.wait_for_timeout(700)
        phone.evaluate(_AWAIT_CHANGE, "#status")
        returned = phone.evaluate("performance.timeOrigin + performance.now()")
        phone.context.set_offline(False)
        waits.append(phone.evaluate("window.changedAt") - returned)
    return Row("A phone is right again once its network returns, worst", max(waits) / 1000, "s", 2)


def _cold_phone(browser, server, fight):
    cookie = {"name": f"woundtrack_seat_{fight.id}", "value": fight.seats[0]["token"]}
    paints, sizes = [], []
    for _ in range(COLD_LOADS):
        with closing(browser.new_context(**PHONE)) as context:
            context.add_cookies([cookie | {"url": server.origin}])
            page, loaded = context.new_page(), []
            devtools = context.new_cdp_session(page)
            devtools.on("Network.loadingFinished", lambda e, to=loaded: to.append(e))
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.goto(server.origin + fight.path)
            paints.append(page.evaluate(_FIRST_PAINT))
            page.wait_for_selector("[data-link=live]")
            sizes.append(sum(event["encodedDataLength"] for event in loaded))
    yield Row(
        f"A cold phone shows the sheet ({fight.name}), median", median(paints) / 1000, "s", 0.7
    )
    yield Row("Bytes for that page and its files, with headers", median(sizes) / 1000, "kB", 45)
