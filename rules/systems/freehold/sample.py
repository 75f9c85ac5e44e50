"""Harrowmere: a party one bad night from paying for a fight at the ford."""

import tomllib
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.sample import Script
    from rules.viewer import Viewer


def play(script: "Script") -> None:
    sheets = tomllib.loads(files(__package__).joinpath("sample.toml").read_text("utf-8"))
    script.found("Harrowmere")
    seats, pcs = {}, {}
    for player, sheet in sheets["party"].items():
        name = sheet.pop("name")
        seats[name] = script.seat(player)
        pcs[name] = script.add("pc", name, sheet, player=seats[name].id)
    beasts = {name: script.beast(name, sheet) for name, sheet in sheets["bestiary"].items()}
    script.encounter(
        "The burnt steading",
        {"beast": beasts["Gnoll pack lord"], "hidden": False},
        {"beast": beasts["Gnoll"], "count": 4, "hidden": False},
        {"beast": beasts["Hyena pack"], "count": 2, "hidden": False},
        {"beast": beasts["Ogre"]},
        {"beast": beasts["Fen hag"]},
    )
    script.encounter("Lights on the mere", {"beast": beasts["Fen hag"], "public_name": "Old woman"})
    _the_mill(script, seats, pcs, beasts["Ogre"])
    _the_ford(script, seats, pcs, beasts["Gnoll"])


def _the_mill(script: "Script", seats: dict[str, "Viewer"], pcs: dict[str, int], ogre: int) -> None:
    do, hild, party = script.do, pcs["Hild"], list(pcs.values())
    do("start_session")
    do("advance_time", hours=9)
    (brute,) = do("add_beast", beast=ogre)["characters"]
    do("start_combat", initiative={brute: 17, hild: 12, pcs["Wren"]: 11, pcs["Pim"]: 9})
    do("attack", attacker=brute, weapon="Greatclub", target=hild, roll=20, damage_roll=29)
    do("take_wound", seats["Hild"], target=hild, track="movement", use="soak")
    do("damage", targets=[pcs["Wren"]], amount=24, damage_type="bludgeoning")
    do("take_wound", seats["Wren"], target=pcs["Wren"], track="cha", use="soak")
    do("damage", targets=[brute], amount=61, damage_type="slashing")
    do("end_combat")
    do("award_glory", targets=[hild], amount=2, reason="held the mill door")
    do("award_glory", targets=party, reason="the miller’s children are home")
    do("advance_time", hours=5)
    do("rest", targets=party, kind="long", circumstances=["building"], roll=14, hit_dice={hild: 1})
    do("end_session")
    script.note(
        "The miller says that the ogre came out of the fen, and came afraid.", seats["Hild"]
    )


def _the_ford(
    script: "Script", seats: dict[str, "Viewer"], pcs: dict[str, int], gnoll: int
) -> None:
    do, hild, pim, party = script.do, pcs["Hild"], pcs["Pim"], list(pcs.values())
    do("start_session")
    do("advance_time", hours=12)
    first, second = do("add_beast", beast=gnoll, count=2)["characters"]
    do("start_combat", initiative={first: 18, second: 18, pcs["Sable"]: 15, hild: 10, pim: 8})
    do("damage", targets=[hild], amount=27, damage_type="piercing")
    do("take_wound", seats["Hild"], target=hild, track="hit_points", use="soak")
    do("next_turn")
    do("damage", targets=[pim], amount=35, damage_type="piercing", critical=True)
    do("next_turn")
    do("take_wound", seats["Pim"], target=pim, track="str", use="heal")
    do("damage", targets=[pcs["Aldous"], pcs["Wren"]], amount=11, damage_type="piercing")
    do("use_counter", seats["Sable"], target=pcs["Sable"], name="3rd-level slots")
    do("damage", targets=[first, second], amount=28, damage_type="fire")
    do("end_combat")
    do("award_glory", targets=[pim], reason="got up again")
    do("advance_time", hours=4)
    do("rest", targets=party, kind="long", circumstances=["hostile", "severe_weather"], roll=4)
    do("spend_hit_dice", seats["Pim"], target=pim, total=5)
    script.note("Nobody slept. One more night like that, and my arm stays this way.", seats["Pim"])
    script.note("The hag will offer a dry roof, at a price.", secret=True)
