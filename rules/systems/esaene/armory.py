"""The common SRD weapons, ready-made (E3, E6)."""

from typing import Any

Numbers = dict[str, Any]
SLASH, PIERCE, BLUNT = "slashing", "piercing", "bludgeoning"


def _hand(die: str, kind: str, threat: int = 20, multiplier: int = 2, thrown: int = 0) -> Numbers:
    critical = {"threat": threat, "multiplier": multiplier}
    return {"damage": die, "attack_type": kind, "increment": thrown, **critical}


def _hurled(die: str, kind: str, increment: int) -> Numbers:
    return _hand(die, kind, thrown=increment) | {"delivery": "ranged"}


def _bow(die: str, increment: int, strength: int) -> Numbers:
    return _hurled(die, PIERCE, increment) | {
        "launcher": "bow",
        "strength": strength,
        "multiplier": 3,
    }


def _crossbow(die: str, strength: int) -> Numbers:
    return _hurled(die, PIERCE, 100) | {"launcher": "crossbow", "strength": strength, "threat": 19}


READY_MADE: dict[str, Numbers] = {
    "battleaxe": _hand("d8", SLASH, multiplier=3),
    "bastard sword": _hand("d10", SLASH, 19),
    "club": _hand("d6", BLUNT, thrown=10),
    "composite longbow": _bow("d8", 100, 12),
    "composite shortbow": _bow("d6", 60, 12),
    "dagger": _hand("d4", PIERCE, 19, thrown=10),
    "dart": _hurled("d4", PIERCE, 20),
    "falchion": _hand("2d4", SLASH, 18),
    "flail": _hand("d8", BLUNT),
    "glaive": _hand("d10", SLASH, multiplier=3),
    "greataxe": _hand("d12", SLASH, multiplier=3),
    "greatclub": _hand("d10", BLUNT),
    "greatsword": _hand("2d6", SLASH, 19),
    "halberd": _hand("d10", SLASH, multiplier=3),
    "handaxe": _hand("d6", SLASH, multiplier=3),
    "heavy crossbow": _crossbow("d10", 14),
    "heavy flail": _hand("d10", BLUNT, 19),
    "heavy mace": _hand("d8", BLUNT),
    "heavy pick": _hand("d6", PIERCE, multiplier=4),
    "javelin": _hurled("d6", PIERCE, 30),
    "kukri": _hand("d4", SLASH, 18),
    "lance": _hand("d8", PIERCE, multiplier=3),
    "light crossbow": _crossbow("d8", 10),
    "light mace": _hand("d6", BLUNT),
    "longbow": _bow("d8", 100, 10),
    "longspear": _hand("d8", PIERCE, multiplier=3),
    "longsword": _hand("d8", SLASH, 19),
    "morningstar": _hand("d8", BLUNT),
    "quarterstaff": _hand("d6", BLUNT),
    "rapier": _hand("d6", PIERCE, 18),
    "scimitar": _hand("d6", SLASH, 18),
    "scythe": _hand("2d4", SLASH, multiplier=4),
    "short sword": _hand("d6", PIERCE, 19),
    "shortbow": _bow("d6", 60, 10),
    "shortspear": _hand("d6", PIERCE, thrown=20),
    "sickle": _hand("d6", SLASH),
    "sling": _hurled("d4", BLUNT, 50) | {"launcher": "sling"},
    "spear": _hand("d8", PIERCE, multiplier=3, thrown=20),
    "throwing axe": _hand("d6", SLASH, thrown=10),
    "trident": _hand("d8", PIERCE, thrown=10),
    "unarmed strike": _hand("d3", BLUNT),
    "warhammer": _hand("d8", BLUNT, multiplier=3),
}
