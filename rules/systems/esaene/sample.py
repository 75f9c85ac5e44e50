"""The Barrow of Esk: a party at dusk before the gate, with one of them still mending."""

import tomllib
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.sample import Script


def play(script: "Script") -> None:
    sheets = tomllib.loads(files(__package__).joinpath("sample.toml").read_text("utf-8"))
    script.found("The Barrow of Esk")
    pcs = {}
    for player, sheet in sheets["party"].items():
        name = sheet.pop("name")
        pcs[name] = script.add("pc", name, sheet, player=script.seat(player).id)
    beasts = {name: script.beast(name, sheet) for name, sheet in sheets["bestiary"].items()}
    script.encounter(
        "The barrow gate",
        {"beast": beasts["Raider chief"], "hidden": False},
        {"beast": beasts["Raider"], "count": 4, "hidden": False},
        {"beast": beasts["Raider bowman"], "count": 3, "hidden": False},
        {"beast": beasts["Hill troll"]},
    )
    script.encounter("Under the mound", {"beast": beasts["Barrow wight"], "count": 3})
    _the_ford(script, pcs, beasts["Hill troll"])
    _the_sentries(script, pcs, beasts["Raider"])


def _the_ford(script: "Script", pcs: dict[str, int], beast: int) -> None:
    do, garrick, wren = script.do, pcs["Garrick"], pcs["Wren"]
    do("start_session")
    do("advance_time", hours=7)
    (troll,) = do("add_beast", beast=beast)["characters"]
    do("start_combat", initiative={troll: 30, garrick: 25})
    do("attack", attacker=troll, target=garrick, weapon="Greatclub", roll=19)
    do("next_turn")
    do("attack", attacker=garrick, target=troll, weapon="Greataxe", roll=19)
    do("cast", target=pcs["Ysolde"], spell="Fireball", targets=[troll])
    do("attack", attacker=wren, target=troll, weapon="Rapier", roll=19)
    do("end_combat", clear="all")
    do("advance_time", hours=7)
    do("rest", targets=list(pcs.values()), kind="night")
    do("end_session")
    script.note("The troll fled upstream, burning. It wore a raider’s arm ring.")


def _the_sentries(script: "Script", pcs: dict[str, int], raider: int) -> None:
    do, garrick, wren = script.do, pcs["Garrick"], pcs["Wren"]
    do("start_session")
    do("advance_time", hours=11)
    do("exert", targets=list(pcs.values()), amount=3)
    first, second = do("add_beast", beast=raider, count=2)["characters"]
    do("start_combat", initiative={first: 30, second: 30, wren: 25, garrick: 24})
    do("attack", attacker=first, target=wren, weapon="Battleaxe", roll=20)
    do("next_turn")
    do("attack", attacker=second, target=wren, weapon="Battleaxe", roll=19)
    do("next_turn")
    do("death_flag", target=wren, raised=True)
    do("attack", attacker=wren, target=first, weapon="Rapier", roll=19)
    do("spend_conviction", target=wren, use="extra_move")
    do("next_turn")
    do("attack", attacker=garrick, target=second, weapon="Greataxe", roll=11)
    do("maneuver", target=garrick, name="Trip")
    do("cast", target=pcs["Ysolde"], spell="Frost lance", targets=[second])
    do("end_combat", clear="all")
    do("advance_time", minutes=20)
    do("focus", target=pcs["Ysolde"], roll=14)
    do("give_charm", target=garrick, caster=pcs["Brother Edmer"], mp=3, minutes=12 * 60)
    script.note("The gate is barred from within. Garrick’s charm runs until dawn.")
    script.note("The chief has the troll chained behind the gate.", secret=True)
