"""What random play needs to know of Careers."""

from rules.systems.careers.sheet import GROUP_OF
from tests.rules.contract.secrets import LARGE, MARK, SMALL

HERO = {
    "career": "cleric",
    "favored": ["medicine", "fire"],
    "xp": 60,
    "magic_power": 1,
    "skills": "medicine 1 magic 2, melee 2 sword 1",
    "elements": "fire 1",
}
MOOK = {"max_hp": 4}
SECRET_FOE = {
    "max_hp": LARGE,
    "xp": SMALL,
    "magic_power": 3,
    "skills": f"medicine 1 magic 4, melee 2 {MARK} 2",
}
SKILLS = ("melee", "medicine", "medicine", "lore")
SPELLS = ("Heal", "Harm", "Harm", "Cause disease", "Ignite a blade", "Steam")


def correction(pick):
    return pick.maybe(0.4, hp=pick.number(0, 12), willpower=pick.number(1, 10), career="soldier")


def options(pick):
    return pick.maybe(tens_count_twice=True, unspecialising_fee=pick.number(0, 4))


def buy(pick):
    trait, name = pick.one(
        ("skill", pick.one(*SKILLS)),
        ("specialty", "melee"),
        ("magic", "medicine"),
        ("element", pick.one("fire", "water")),
        ("magic_power", ""),
    )
    return {"target": pick.hero(), "trait": trait, "name": name, "aspect": "sword"}


def build(pick):
    skills = {pick.one(*SKILLS): {"dots": pick.number(3, 5)}}
    return {"target": pick.hero(), "skills": skills} | pick.maybe(elements={"air": 1, "earth": 2})


def roll_pool(pick):
    roll = {"target": pick.own(), "attribute": pick.one(*GROUP_OF), "skill": pick.one(*SKILLS)}
    spend = pick.one("magic", "willpower")
    return roll | pick.maybe(specialty=True, difficulty=3, spend=spend, at=pick.character())


def cast(pick):
    caster = pick.own(lambda one: one.sheet.magic_points)
    working = pick.one({"spell": pick.one(*SPELLS)}, {"spell": "Harm"}, {"blend": ["medicine"]})
    return {"target": caster, "on": pick.character()} | working | pick.maybe(0.2, points=2)


def unlist(pick):
    kind, name = pick.one(("skill", "melee"), ("element", "fire"), ("spell", "Steam"))
    return {"kind": kind, "name": name}


def _amount(pick):
    return {"targets": pick.several(), "amount": pick.one(0, 1, 3, 7, "1d6")}


def _threatened(pick):
    return {"target": pick.own(lambda one: one.sheet.threats)}


GENERATORS = {
    "damage": _amount,
    "heal": _amount,
    "award_xp": lambda pick: {"amount": pick.number(1, 9)} | pick.maybe(targets=[pick.hero()]),
    "buy": buy,
    "build": build,
    "unspecialise": lambda pick: {"target": pick.hero(), "name": pick.one(*SKILLS)},
    "roll_pool": roll_pool,
    "resist": lambda pick: _threatened(pick) | pick.maybe(rating=2, spend="willpower"),
    "accept_spell": _threatened,
    "cast": cast,
    "spend_magic": lambda pick: {"target": pick.own(), "points": pick.number(1, 3)},
    "add_skill": lambda pick: {"name": pick.one("cooking", "brewing", "melee")},
    "set_element": lambda pick: {"name": "shadow"} | pick.maybe(opposes="fire"),
    "set_career": lambda pick: {"name": pick.one("bard", "thief"), "favored": ["stealth"]},
    "set_spell": lambda pick: {"name": "Steam", "arts": ["medicine"], "gives": "shaken"},
    "unlist": unlist,
}
WEIGHTS = {"damage": 2, "buy": 3, "roll_pool": 3, "cast": 6, "resist": 2}
