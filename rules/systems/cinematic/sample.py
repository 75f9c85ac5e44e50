"""The Salt Road: a party on its second evening, camped after an ambush."""

import tomllib
from importlib.resources import files
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rules.sample import Script


def play(script: "Script") -> None:
    sheets = tomllib.loads(files(__package__).joinpath("sample.toml").read_text("utf-8"))
    script.found("The Salt Road")
    players = {name: script.seat(name) for name in sheets["party"]}
    pcs = {}
    for player, sheet in sheets["party"].items():
        name = sheet.pop("name")
        pcs[name or sheet["class_name"]] = script.add("pc", name, sheet, player=players[player].id)
    beasts = {name: script.beast(name, sheet) for name, sheet in sheets["bestiary"].items()}
    script.encounter(
        "The toll bridge",
        {"beast": beasts["Hobgoblin captain"], "hidden": False},
        {"beast": beasts["Hobgoblin"], "count": 3, "hidden": False},
        {"beast": beasts["Goblin archer"], "count": 3, "hidden": False},
        {"beast": beasts["Worg"]},
    )
    script.encounter("Night at the salt pans", {"beast": beasts["Salt ghoul"], "count": 4})
    _first_evening(script, pcs, beasts["Worg"])
    script.do("give_blue_chip", players["Tom"], to=players["Jonas"].id, reason="for the eulogy")
    script.do("end_session")
    script.note(
        "The carter’s name was Hobb. We owe his widow in Saltmarsh a visit.", players["Jonas"]
    )
    script.note("The worgs wore collars. Nobody has asked whose.", secret=True)
    _second_evening(script, pcs, beasts["Hobgoblin"])
    script.do("give_blue_chip", players["Sam"], to=players["Priya"].id, reason="for the rope trick")
    script.note(
        "The scout had a toll token on him. Bram’s leg needs a healer today.", players["Priya"]
    )
    script.note(
        "The captain expects his scout back by dusk, and will hold the bridge.", secret=True
    )


def _first_evening(script: "Script", pcs: dict[str, int], worg: int) -> None:
    script.do("start_session")
    script.do("advance_time", hours=3)
    first, second = script.do("add_beast", beast=worg, count=2)["characters"]
    script.do("start_combat", initiative={first: 19, second: 19, pcs["Bram"]: 14, pcs["Corin"]: 9})
    script.do(
        "damage", targets=[pcs["Bram"]], amount=18, damage_type="piercing", location="left_leg"
    )
    script.do("next_turn")
    script.do("damage", targets=[pcs["Corin"]], amount=7, damage_type="piercing")
    for _ in range(3):
        script.do("next_turn")
    script.do("damage", targets=[pcs["Bram"]], amount=3, damage_type="piercing")
    script.do("damage", targets=[pcs["Corin"]], amount=11, damage_type="piercing")
    script.do("draw_card", deck="critical", attack_type="slashing", target=first)
    script.do("damage", targets=[first, second], amount=27, damage_type="slashing")
    script.do("end_combat")
    script.do("heal", targets=[pcs["Bram"]], amount=9)
    script.do("award_hero_point", target=pcs["Corin"], reason="stood over the carter")
    script.do("advance_time", hours=2)
    script.do(
        "damage", targets=[pcs["Tamsin"]], amount=16, damage_type="bludgeoning", location="chest"
    )
    script.do("damage", targets=[pcs["Isolde"], pcs["Oswin"]], amount=8, damage_type="bludgeoning")
    script.do("heal", targets=[pcs["Tamsin"], pcs["Corin"]], amount=7)
    script.do("advance_time", hours=9)
    script.do("rest", targets=list(pcs.values()), kind="night")


def _second_evening(script: "Script", pcs: dict[str, int], hobgoblin: int) -> None:
    script.do("start_session")
    script.do("advance_time", hours=4, minutes=45)
    (scout,) = script.do("add_beast", beast=hobgoblin)["characters"]
    order = {scout: 21, pcs["Isolde"]: 18, pcs["Bram"]: 12, pcs["Oswin"]: 7}
    script.do("start_combat", initiative=order)
    swing: dict[str, Any] = {"attacker": scout, "weapon": "Longsword"}
    script.do(
        "attack",
        **swing,
        target=pcs["Bram"],
        roll=19,
        confirm_roll=18,
        damage_roll=7,
        location="weapon_arm",
    )
    script.do("next_turn")
    script.do("damage", targets=[pcs["Oswin"]], amount=9, damage_type="piercing")
    script.do(
        "attack", attacker=pcs["Isolde"], weapon="Rapier", target=scout, roll=12, damage_roll=7
    )
    script.do("next_turn")
    script.do(
        "attack", attacker=pcs["Bram"], weapon="Longsword", target=scout, roll=15, damage_roll=12
    )
    script.do("end_combat")
    script.do("advance_time", minutes=20)
    script.do("use_counter", target=pcs["Cleric"], name="1st-level spells")
    script.do("heal", targets=[pcs["Oswin"]], amount=5)
    script.do(
        "add_effect",
        targets=[pcs["Oswin"]],
        name="Shield of faith",
        duration="4 minutes",
        modifiers="ac +2",
    )
    script.do("award_hero_point", target=pcs["Isolde"], reason="spotted the ambush")
