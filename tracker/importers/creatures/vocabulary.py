"""What the names of weapons and the words for damage say about an attack."""

import re
from functools import lru_cache

from rules.creatures import Attack
from rules.d20.abilities import ABILITIES

DAMAGE_KINDS = (
    *("slashing", "piercing", "bludgeoning", "acid", "cold", "fire", "force", "electricity"),
    *("lightning", "sonic", "thunder", "necrotic", "poison", "psychic", "radiant"),
)
SIZES = ("fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal")
_FULL = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SCORES: dict[str, str] = dict(zip(ABILITIES, _FULL, strict=True))
MAX_NAME = 50

_HOW_MANY = re.compile(r" ?\(\d{1,3}\)$")
# Endings of words, so that "sword" covers "greatsword". The first kind that fits is taken.
_WEAPONS = {
    "piercing": "short.?sword bow spear dagger rapier lance pike pick javelin dart trident ranseur "
    "arrow bolt harpoon fork shuriken starknife blowgun stiletto pistol musket spiked.chain",
    "bludgeoning": "club mace hammer flail staff morningstar sling sap maul rock stone boulder "
    "unarmed gauntlet shield nunchaku bolas cudgel flurry breaker net",
    "slashing": "sword axe scimitar falchion glaive halberd scythe sickle kukri whip blade katana "
    "kama guisarme sabre saber cutlass knife knives cleaver bardiche machete wakizashi",
}
_BODY_PARTS = {
    "piercing": "bite gore sting stinger horn tusk beak fang spike spine quill antler mandible jaw",
    "slashing": "claw talon rake",
    "bludgeoning": "slam tentacle tail slap wing hoof hoove pincer fist pseudopod vine tendril "
    "stomp stamp butt ram tongue arm branch buffet kick",
}


def _patterns(names: dict[str, str], start: str) -> dict[str, re.Pattern[str]]:
    return {
        kind: re.compile(rf"{start}(?:{'|'.join(words.split())})(?:e?s)?\b")
        for kind, words in names.items()
    }


_TABLES = ((_patterns(_WEAPONS, ""), False), (_patterns(_BODY_PARTS, r"\b(?:fore)?"), True))


@lru_cache(maxsize=4096)
def recognise(name: str) -> tuple[str, bool]:
    """Its usual kind of damage, or "", and whether it is part of the creature's body."""
    for patterns, natural in _TABLES:
        for kind, pattern in patterns.items():
            if pattern.search(name.lower()):
                return kind, natural
    return "", False


def kinds_in(words: str) -> list[str]:
    """The kinds of damage in a list such as "cold, fire; slashing from nonmagical weapons"."""
    clauses = (one for one in words.lower().split(";") if not is_qualified(one))
    found = (word for clause in clauses for word in re.findall("[a-z]+", clause))
    return list(dict.fromkeys(word for word in found if word in DAMAGE_KINDS))


def is_qualified(words: str) -> bool:
    signs = ("nonmagical", "non-magical", " from ", "while ", "conditional")
    return any(word in words for word in signs)


def without_count(name: str) -> str:
    """An adventure heads a block "Cultists (3)"."""
    return _HOW_MANY.sub("", name)


def named_apart(attacks: list[Attack]) -> list[Attack]:
    """A sheet finds an attack by its name. One that is listed twice over is kept once."""
    kept: dict[str, Attack] = {}
    for attack in attacks:
        if kept.get(attack.name.casefold()) == attack:
            continue
        endings = ("", " (ranged)" * (attack.delivery == "ranged"), f" ({len(kept) + 1})")
        names = [attack.name + ending for ending in endings]
        attack.name = next((one for one in names if one.casefold() not in kept), names[-1])
        kept[attack.name.casefold()] = attack
    return list(kept.values())
