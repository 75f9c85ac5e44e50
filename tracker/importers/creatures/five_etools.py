"""A 5etools monster, respelt as the other 5e JSON has it, and with its {@tags} as words."""

import re
from typing import Any

from rules.d20.abilities import modifier
from tracker.importers.creatures import numbers
from tracker.importers.creatures.vocabulary import SCORES

Record = dict[str, Any]

_SIZES = {size[0]: size for size in ("Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan")}
_ALIGNMENTS = {word[0].upper(): word for word in ("lawful", "neutral", "chaotic", "good", "evil")}
_ALIGNMENTS |= {"U": "unaligned", "A": "any"}
_FEATURES = {"trait": "traits", "action": "actions", "bonus": "bonusactions"}
_FEATURES |= {"reaction": "reactions", "legendary": "legendaryactions"}
_DEFENSES = {"resist": "damageresistances", "immune": "damageimmunities"}
_DEFENSES |= {"vulnerable": "damagevulnerabilities", "conditionimmune": "conditionimmunities"}
_TAG = re.compile(r"\{@(\w{1,30}) ?([^{}]{0,500})\}")
_TAG_DEPTH = 3
_SAYS = {"h": "Hit: ", "m": "Miss: ", "hom": "Hit or Miss: ", "dc": "DC {}"}
_SAYS |= {"actSaveFail": "Failure:", "actSaveSuccess": "Success:", "actTrigger": "Trigger:"}
_SAYS |= {"actSaveSuccessOrFail": "Failure or Success:", "actResponse": "Response:"}
# What follows their first bar is no label.
_UNLABELLED = ("damage", "dice", "filter", "book", "adventure", "chance")
_LAYOUT = ("type", "style", "ability", "displayAs", "hidden")
_RUNNING = ("name", "entry", "entries", "items", "spells", "headerEntries", "footerEntries")


def recognises(record: Record) -> bool:
    shaped = isinstance(record.get("hp"), dict) and isinstance(record.get("ac"), list)
    return _is_a_copy(record) or (shaped and "actions" not in record)


def why_skipped(record: Record) -> str:
    """Most books have a few of these, and they should not stop the rest."""
    if _is_a_copy(record):
        return "it only lists changes to another creature"
    stated = (_part(record.get("hp"), "special"), _part(_one(record.get("ac")), "special"))
    if any(isinstance(one, str) and not one.isdecimal() for one in stated):
        return "its hit points or AC are words, not a number"
    return ""


def respelt(record: Record) -> Record:
    hit_points, speed = record["hp"], record.get("speed")
    challenge = _part(record.get("cr"), "cr")
    return {
        **{key: record.get(key) for key in SCORES},
        **{new: _defenses(record.get(old)) for old, new in _DEFENSES.items()},
        **{new: _features(record.get(old)) for old, new in _FEATURES.items()},
        "specialabilities": _features(record.get("spellcasting")),
        "hp": _part(hit_points, "average", "special"),
        "hitdice": hit_points.get("formula"),
        "ac": _part(_one(record.get("ac")), "ac", "special"),
        "size": _SIZES.get(str(_one(record.get("size")))),
        "type": _part(record.get("type"), "type"),
        "alignment": " ".join(_ALIGNMENTS.get(str(one), "") for one in _all(record, "alignment")),
        "speed": {way: _part(feet, "number") for way, feet in speed.items()}
        if isinstance(speed, dict)
        else speed,
        "cr": challenge,
        "initiative": _initiative(record, str(challenge)),
        "saves": record.get("save"),
        "skills": {name: bonus for name, bonus in _skills(record).items() if name != "other"},
        "senses": _prose(record.get("senses")),
        "languages": _prose(record.get("languages")),
    }


def _is_a_copy(record: Record) -> bool:
    return isinstance(record.get("copy"), dict)


def _part(value: Any, *keys: str) -> Any:
    """Many values are either bare, or an object that holds them beside a remark."""
    if not isinstance(value, dict):
        return value
    return next((value[key] for key in keys if key in value), None)


def _one(value: Any) -> Any:
    return next(iter(value), None) if isinstance(value, list) else value


def _all(record: Record, key: str) -> list[Any]:
    return value if isinstance(value := record.get(key), list) else []


def _skills(record: Record) -> Record:
    return skills if isinstance(skills := record.get("skill"), dict) else {}


def _initiative(record: Record, challenge: str) -> Any:
    stated = record.get("initiative")
    if not (isinstance(stated, dict) and "proficiency" in stated):
        return _part(stated, "initiative")
    rating = numbers.whole("CR", challenge) if challenge.isdecimal() else 0
    proficiency = 2 + max(rating - 1, 0) // 4
    times = numbers.whole("Initiative’s proficiency", str(stated["proficiency"]), 0, 2)
    return modifier(numbers.score("Dex", str(record.get("dex")))) + times * proficiency


def _defenses(value: Any) -> str:
    """An object among them holds only under some condition."""
    clauses = []
    for one in value if isinstance(value, list) else ():
        if isinstance(one, dict):
            kinds = _prose(_part(one, "resist", "immune", "vulnerable", "conditionImmune"))
            remark = _prose(_part(one, "note", "preNote", "special"))
            clauses.append(f"{kinds} (conditional: {remark})" if remark else kinds)
        else:
            clauses.append(_prose(one))
    return "; ".join(clauses)


def _features(value: Any) -> list[Record]:
    return [
        {"name": _prose(one.get("name")), "desc": _prose(one | {"name": None})}
        for one in (value if isinstance(value, list) else ())
        if isinstance(one, dict)
    ]


def _prose(value: Any) -> str:
    if isinstance(value, dict):
        said = ((key, _prose(item)) for key, item in value.items() if key not in _LAYOUT)
        value = [words if key in _RUNNING else f"{key}: {words}" for key, words in said if words]
    if isinstance(value, list):
        pieces = filter(None, map(_prose, value))
        return " ".join(one if one[-1] in ".:," else f"{one}," for one in pieces).rstrip(",")
    words = "" if value is None else str(value)
    for _ in range(_TAG_DEPTH):
        words = _TAG.sub(_spoken, words)
    return words


def _spoken(tag: re.Match[str]) -> str:
    name, (first, *others) = tag[1], tag[2].split("|")
    if name in ("atk", "atkr"):
        reaches = (word for word in ("Melee", "Ranged") if word[0].lower() in first)
        means = " Spell" if "s" in first else " Weapon" * ("w" in first)
        return f"{' or '.join(reaches)}{means} Attack{' Roll' * (name == 'atkr')}:"
    if name == "hit":
        return first if first.startswith(("+", "-")) else f"+{first}"
    if name == "actSave":
        return f"{SCORES.get(first, '').title()} Saving Throw:"
    if name == "recharge":
        return f"(recharge {first or 6}+)"
    if name in _SAYS:
        return _SAYS[name].format(first)
    return others[1] if len(others) > 1 and others[1] and name not in _UNLABELLED else first
