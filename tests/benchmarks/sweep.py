"""Every action and every page of a system, on a small campaign and on a long and crowded one.

The actions come from the contract suite's generators and the pages from following links, so a new
one is timed without being listed here.
"""

import re
import time
from contextlib import closing
from random import Random
from statistics import median
from urllib.parse import urljoin, urlsplit

from rules import bestiary
from rules.models import Deck
from rules.scene import Snapshot
from rules.viewer import Viewer
from tests.benchmarks import years
from tests.benchmarks.report import Row, timed
from tests.benchmarks.tables import Fight
from tests.factories import table_of
from tests.rules.contract import generators
from tests.rules.contract.pick import Pick
from tests.rules.contract.test_random_play import kit_of
from tests.web.markup import tags

ROUNDS = 12
VISITS = 5
# Undone once they are timed, so that the table keeps its size, its people and its rules.
TAKEN_BACK = re.compile("add_(character|beast|player)|import|remove_|encounter|end_combat|options")


def measure(server, demo, system, entries):
    kit = kit_of(system)
    sizes = {
        "small": (10, None),
        "large": (100, lambda game: years.play_long(game, entries)),
    }
    for size, (creatures, prepare) in sizes.items():
        fight = Fight(server, demo["token"], creatures, system, prepare, kit.HERO)
        with (
            closing(server.browser(demo["url"])) as gm,
            closing(server.browser(fight.seats[1]["url"])) as phone,
            fight.watched(server, gm.cookies),
        ):
            shelf, pages = _prepare(fight, kit), {}
            for _ in ("in the fight", "after it"):
                _browse(gm, fight.path, "GM", pages)
                _browse(phone, fight.path, "Player", pages)
                fight.attempt("end_combat", clear="none")
            actions = _play(fight, kit, *shelf)
        for name, samples in (actions | pages).items():
            if samples:
                yield Row(f"{name} ({system}, {size})", median(samples), "ms")
        if missed := [name for name, samples in actions.items() if not samples]:
            print(f"Refused each time, so not timed ({system}, {size}): {', '.join(missed)}")


def _play(fight, kit, gm, shelf):
    """Random play by the GM, half of it in combat. Only what the server accepts is timed."""
    random, makers = Random(0), generators.COMMON | kit.GENERATORS
    samples = {f"API {verb}": [] for verb in makers}
    for turn in range(ROUNDS):
        fight.attempt("end_combat", clear="none")
        if turn % 2:
            fight.do("start_combat")
        for verb in random.sample(list(makers), len(makers)):
            fields = makers[verb](Pick(random, Snapshot.read(fight.id), gm, kit, shelf))
            began = time.perf_counter()
            if fight.attempt(verb, **fields | {"override": True}).is_success:
                samples[f"API {verb}"].append((time.perf_counter() - began) * 1000)
                if TAKEN_BACK.search(verb):
                    fight.do("undo")
    return samples


def _prepare(fight, kit):
    campaign = Snapshot.read(fight.id).table.campaign
    user = campaign.gms.get()
    beast = bestiary.save_beast(
        user.id, campaign, {"name": f"Worg {fight.id}", "sheet": kit.HERO}, None
    )
    pack = {"name": "Pack", "groups": [{"beast": beast.id, "count": 6}]}
    shelf = dict(Deck.objects.filter(starter=True).values_list("kind", "id"))
    shelf["beast"] = beast.id
    shelf["table"] = table_of("fumble", "2d6", (2, 12, {})).id
    shelf["encounter"] = bestiary.save_encounter(user.id, campaign, pack, None).id
    return Viewer("gm", user.id, user.username), shelf


def _browse(browser, home, who, samples):
    """Adds each page and dialog that links lead to within the campaign, with its first subject."""
    waiting, seen = [home], {""}
    while waiting:
        address = waiting.pop()
        reply = browser.get(address)
        visits = 1 if reply.elapsed.total_seconds() > 1 else VISITS
        if not reply.is_success:
            continue
        name = f"{who} opens {_kind(address, home) or 'the campaign'}"
        if name not in samples:
            samples[name] = [timed(browser.get, address) for _ in range(visits)]
        for tag, one in tags(reply.text):
            link = urljoin(home, one.get("hx-get") or (tag == "a" and one.get("href")) or "")
            if link.startswith(home) and _kind(link, home) not in seen:
                seen.add(_kind(link, home))
                waiting.append(link)


def _kind(address, home):
    return re.sub(r"\d+", "N", urlsplit(address).path.removeprefix(home))
