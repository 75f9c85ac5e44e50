"""What the name of an SRD weapon says about it."""

from typing import Any

_KINDS = {
    "bludgeoning": "club, flail, greatclub, light hammer, mace, maul, quarterstaff, sling, "
    "unarmed strike, warhammer",
    "piercing": "blowgun, dagger, dart, hand crossbow, heavy crossbow, javelin, lance, "
    "light crossbow, longbow, morningstar, pike, rapier, shortbow, shortsword, spear, trident, "
    "war pick",
}
_KIND_OF = {name: kind for kind, names in _KINDS.items() for name in names.split(", ")}
_BOWS = {"heavy crossbow", "light crossbow", "longbow", "shortbow"}
_RANGED = {*_BOWS, "blowgun", "dart", "hand crossbow", "sling"}
_TWO_HANDED = {*_BOWS, "glaive", "greataxe", "greatclub", "greatsword", "halberd", "maul", "pike"}
_FINESSE = {"dagger", "dart", "rapier", "scimitar", "shortsword", "whip"}


def usual(name: str) -> dict[str, Any]:
    key = name.strip().lower()
    return {
        "attack_type": _KIND_OF.get(key, "slashing"),
        "delivery": "ranged" if key in _RANGED else "melee",
        "two_handed": key in _TWO_HANDED,
    }


def has_finesse(name: str) -> bool:
    return name.lower() in _FINESSE
