"""The Drowned Bell: four travellers, patching up after a fight at the ferry."""

import tomllib
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.sample import Script


def play(script: "Script") -> None:
    cast = tomllib.loads(files(__package__).joinpath("sample.toml").read_text("utf-8"))
    script.found("The Drowned Bell")
    pcs = {}
    for name, one in cast["party"].items():
        player = script.seat(one["player"])
        pcs[name] = script.add("pc", name, one["sheet"], player=player.id)
        script.do("build", player, target=pcs[name], **one["build"])
    beasts = {name: script.beast(name, sheet) for name, sheet in cast["bestiary"].items()}
    script.encounter(
        "The bell tower",
        {"beast": beasts["Marsh witch"], "hidden": False},
        {"beast": beasts["Drowned sexton"], "count": 3},
    )
    script.do("start_session")
    script.do("advance_time", hours=2)
    script.do("roll_pool", target=pcs["Wren"], attribute="guile", skill="socialize", difficulty=3)
    script.do("award_xp", amount=12, reason="Learned who sank the bell")
    script.do("rest", targets=list(pcs.values()), kind="night")
    script.do("end_session")
    script.note("The sexton sank the bell himself, on the night of the flood.")
    script.do("start_session")
    script.do("buy", target=pcs["Hale"], trait="skill", name="athletics")
    _at_the_ferry(script, pcs, beasts["River bandit"])


def _at_the_ferry(script: "Script", pcs: dict[str, int], bandit: int) -> None:
    hale, mira, orrin, wren = pcs.values()
    first, second = script.do("add_beast", beast=bandit, count=2)["characters"]
    script.do("start_combat", initiative={first: 14, second: 14, orrin: 12, hale: 11, mira: 7})
    script.do("damage", targets=[hale], amount=9)
    script.do("damage", targets=[orrin], amount=3)
    script.do("cast", target=orrin, spell="Ignite a blade", on=hale)
    script.do("cast", target=orrin, blend=["fire", "air"], points=3)
    sword = {"attribute": "speed", "skill": "melee", "specialty": True, "difficulty": 3}
    script.do("roll_pool", None, target=hale, at=first, spend="willpower", **sword)
    script.do("cast", target=mira, spell="Harm", on=second, points=2)
    script.do("resist", target=second, dice=[8, 4, 2])
    script.do("damage", targets=[first, second], amount=8)
    script.do("end_combat")
    script.do("advance_time", minutes=25)
    script.do("award_xp", amount=8, reason="Held the ferry")
    script.do("cast", target=wren, spell="Hearten", on=orrin)
    script.do("cast", target=mira, spell="Heal", on=hale)
    script.do("roll_pool", target=orrin, attribute="knowledge", skill="occult", difficulty=3)
    script.note("The bandits were paid in wet coins.")
    script.note("The witch wants the bell rung, not raised.", secret=True)
