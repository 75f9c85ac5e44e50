"""The odds, the House rules page and the rulebook, in a new campaign and in a long one."""

from contextlib import closing
from functools import partial
from statistics import median

from rules import bestiary, store, systems
from tests.benchmarks import years
from tests.benchmarks.report import Row, timed
from tests.benchmarks.tables import Fight
from tests.web.markup import form_fields

REPEATS = 9
DAMAGE = ("4d8+20", "12d6", "2d6+9", "3d8+14", "1d8+4", "6d6+12", "2d10+16", "8d8")
# Enough hit points that such damage has to be told apart, and does not simply kill.
STURDY = {"cinematic": {"max_hp": 90}, "freehold": {"max_hp": 90}}


def measure(server, demo, keys, entries):
    with closing(server.browser(demo["url"])) as gm:
        for key in keys:
            new, long = (
                _pages(gm, Fight(server, demo["token"], 6, key, prepare), key)
                for prepare in (None, partial(years.play_long, entries=entries))
            )
            for name in new:
                # In turns, so that drift hits both.
                pairs = [(timed(new[name]), timed(long[name])) for _ in range(REPEATS)]
                short, aged = map(median, zip(*pairs, strict=True))
                yield Row(f"{name} ({key})", short, "ms", 1000 if "odds" in name else None)
                yield Row(f"The same, with {entries:,} entries", aged / short, "×", 1.2)


def _pages(gm, fight, key):
    def get(path):
        return gm.get(fight.path + path).raise_for_status()

    def trial():
        headers = {"X-CSRFToken": gm.cookies["woundtrack_csrf"]}
        gm.post(fight.path + "preview/house-rules", data=fields, headers=headers).raise_for_status()

    fields = form_fields(get("house-rules").text)
    pages = {
        "House rules page": partial(get, "house-rules"),
        "A trial hit": trial,
        "Rules page": partial(get, "rules"),
    }
    if not isinstance(systems.get(key).stakes, str):
        _save_encounter(fight, key)
        pages["The odds, 6 characters and 8 kinds of foe"] = partial(get, "odds")
    return pages


def _save_encounter(fight, key):
    for pc in fight.pcs if key in STURDY else ():
        fight.do("edit_character", target=pc, sheet=STURDY[key] | {"hp": 70})
    campaign = store.find(fight.id)
    saving, groups = (campaign.gms.get().id, campaign), []
    for number, dice in enumerate(DAMAGE):
        damage = dice if key in STURDY else "d12"
        weapon = {"name": "Claw", "bonus": 8 + number, "damage": damage, "threat": 20 - number % 3}
        foe = {"name": f"Horror {fight.id}.{number}", "sheet": {"weapons": [weapon]}}
        groups.append({"beast": bestiary.save_beast(*saving, foe, None).id})
    bestiary.save_encounter(*saving, {"name": "Horrors", "groups": groups}, None)
