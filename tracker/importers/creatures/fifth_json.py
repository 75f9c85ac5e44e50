"""5e monsters as JSON: 5etools, 5e-bits, Open5e v1 and v2, and Improved Initiative.

They differ in spelling more than in shape, so one reader looks under each one's keys.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from rules.creatures import MAX_NOTES, Creature
from rules.d20.abilities import ABILITIES, modifier
from rules.refusals import Malformed
from tracker.importers import limits, markup, text
from tracker.importers.creatures import fields, fifth_actions, five_etools, numbers, vocabulary
from tracker.importers.creatures.vocabulary import SCORES
from tracker.importers.reading import Reading
from tracker.importers.source import parse_json

Record = dict[str, Any]
_key = lru_cache(maxsize=1024)(text.key)

_HIT_POINTS, _ARMOR = ("hitpoints", "hp", "maxhp"), ("armorclass", "ac")
_LISTS = ("results", "monster", "monsters", "creatures", "data")
# In the export of an Improved Initiative account, keys are such as "Creatures.k3x9".
_SHELVES = {"Creatures", "PersistentCharacters", "PlayerCharacters"}
_WORDS = {
    "Type": ("type",),
    "Alignment": ("alignment",),
    "Speed": ("speed",),
    "Senses": ("senses",),
    "Languages": ("languages",),
    "Resistances": ("damageresistances", "damageresistancesdisplay"),
    "Immunities": ("damageimmunities", "damageimmunitiesdisplay"),
    "Vulnerabilities": ("damagevulnerabilities", "damagevulnerabilitiesdisplay"),
    "Condition immunities": ("conditionimmunities", "conditionimmunitiesdisplay"),
}
# A GM's own JSON may hold Pathfinder's numbers.
_OLDER = {"fortitude": ("fort", "fortitude"), "reflex": ("ref", "reflex"), "will": ("will",)}
_OLDER |= {"touch_ac": ("touch", "touchac"), "flat_footed_ac": ("flatfooted", "flatfootedac")}
_OLDER |= {"melee": ("melee",), "ranged": ("ranged",)}
_OLDER_SAVES = ("fort", "ref", *fields.SAVES)
_BONUS = re.compile(r"\b([A-Za-z][A-Za-z ]{1,20}) ([+-]\d{1,2})\b", re.ASCII)
_ACTIONS = ("actions", "bonusactions")
_FEATURES = ("specialabilities", "traits", *_ACTIONS, "reactions", "legendaryactions")


def recognises(document: Any) -> bool:
    records = (_keyed(value) for _, value in _entries(document))
    return any(not record.keys().isdisjoint((*_HIT_POINTS, *_ARMOR)) for record in records)


def read(document: Any, reading: Reading) -> list[Creature]:
    reading.format = "5e JSON"
    found = []
    for number, (place, value) in enumerate(_entries(document), 1):
        limits.ROWS.check(number)
        record = _keyed(value)
        if name := _words(record.get("name")):
            place += f", {text.quoted(name)}"
        with reading.at(place):
            if five_etools.recognises(record):
                if reason := five_etools.why_skipped(record):
                    reading.notice(place, f"Skipped: {reason}.")
                    continue
                record = five_etools.respelt(record)
            found.append(_creature(place, name, record))
    if _keyed(document).get("next"):
        reading.notice("", "This is one page of a longer list. Import the other pages too.")
    return found


def _entries(document: Any) -> Iterator[tuple[str, Any]]:
    top = _keyed(document)
    listed = next((top[name] for name in _LISTS if isinstance(top.get(name), list)), document)
    if isinstance(listed, list):
        for number, value in enumerate(listed, 1):
            yield f"Record {number}", _keyed(value).get("fields", value)
    elif shelved := [key for key in document if not _SHELVES.isdisjoint(key.split(".")[:-1])]:
        for key in shelved:
            value = parse_json(document[key]) if isinstance(document[key], str) else document[key]
            yield text.quoted(key), _keyed(value).get("statblock", value)
    else:
        yield "Record 1", top.get("statblock", document)


def _keyed(value: Any) -> Record:
    return {_key(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def _first(record: Record, *keys: str) -> Any:
    return next((record[key] for key in keys if record.get(key) not in (None, "", [])), None)


def _items(value: Any) -> list[Record]:
    return [_keyed(one) for one in value] if isinstance(value, list) else []


def _words(value: Any) -> str:
    """Any value as a person would write it."""
    if isinstance(value, list):
        words = list(filter(None, map(_words, value)))
        return ("; " if any("," in one or " from " in one for one in words) else ", ").join(words)
    if isinstance(value, dict):
        record = _keyed(value)
        if (named := _first(record, "value", "average", "asstring", "name")) is not None:
            return _words(named)
        pairs = ((key, _words(item)) for key, item in value.items() if item and key != "unit")
        return ", ".join(f"{text.tidy(key).replace('_', ' ')} {item}" for key, item in pairs)
    return "" if value is None else text.tidy(str(value)).strip()


def _creature(place: str, name: str, record: Record) -> Creature:
    if not record:
        raise Malformed("That is not a creature.")
    record = record | _keyed(record.get("resistancesandimmunities"))
    notes = {label: _words(_first(record, *keys)) for label, keys in _WORDS.items()}
    armor, hit_points = _first(record, *_ARMOR), _first(record, *_HIT_POINTS)
    hit_dice = _first(record, "hitpointsroll", "hitdice") or _keyed(hit_points).get("notes")
    bonuses = dict(_bonuses(record))
    notes["Skills"] = ", ".join(
        f"{a} {b:+}" for a, b in bonuses.items() if a not in (*ABILITIES, *_OLDER_SAVES)
    )
    rating = _words(_first(record, "challengeratingtext", "challengerating", "challenge", "cr"))
    values = {
        "name": name,
        "hp": _words(hit_points),
        "hit_dice": _words(hit_dice),
        "ac": _words(armor[0] if isinstance(armor, list) else armor),
        "size": _words(_first(record, "size", "meta")) or notes["Type"],
        "speed": _words(_keyed(record.get("speed")).get("walk")) or notes["Speed"],
        "initiative": _words(_first(record, "initiativebonus", "initiative")),
        "level" if record.get("player") and rating.isdecimal() else "cr": rating,
        "skills": notes["Skills"],
        "resist": notes["Resistances"],
        "immune": notes["Immunities"],
        "vulnerable": notes["Vulnerabilities"],
    }
    older = record | _keyed(record.get("saves"))
    values |= {key: _words(_first(older, *keys)) for key, keys in _OLDER.items()}
    scores = record | _keyed(_first(record, "abilityscores", "abilities"))
    for short, full in SCORES.items():
        values[short] = _words(_first(scores, full, short, f"abilityscore{full}"))
    features = [(kind, *_feature(one)) for kind in _FEATURES for one in _items(record.get(kind))]
    lines = [(f"{a} (legendary)" if "legend" in kind else a, b) for kind, a, b in features]
    prose = {kind: _html(record[kind]) for kind in _FEATURES if isinstance(record.get(kind), str)}
    values["actions"] = prose.get("actions", "")
    lines += ((kind.title(), words) for kind, words in prose.items())
    made = fields.creature(place, values, [*notes.items(), *lines])
    if not made.saves:
        fields.save_by_ability(made, bonuses)
    if extra := _words(record.get("initiativemodifier")):
        made.initiative = modifier(made.abilities.get("dex")) + numbers.whole("Initiative", extra)
    for kind, title, description in features:
        if kind in _ACTIONS:
            fifth_actions.read(title, description, made)
    made.attacks = vocabulary.named_apart(made.attacks)
    return made


def _html(field: str) -> str:
    return text.tidy(markup.words(field[:MAX_NOTES]))


def _feature(feature: Record) -> tuple[str, str]:
    title, usage = _words(feature.get("name")), _keyed(feature.get("usage"))
    if "minvalue" in usage:
        title += f" (recharge {_words(usage['minvalue'])}+)"
    elif "times" in usage:
        title += f" ({_words(usage['times'])}/day)"
    return title or "Feature", _words(_first(feature, "desc", "content", "description"))


def _bonuses(record: Record) -> Iterator[tuple[str, int]]:
    """Saves by ability, and skills by name."""
    pairs: list[tuple[str, Any]] = [
        (short, record.get(f"{full}save")) for short, full in SCORES.items()
    ]
    for key in ("savingthrows", "savingthrowsall", "saves", "skills", "skillbonuses"):
        value = record.get(key)
        pairs += value.items() if isinstance(value, dict) else ()
        pairs += _BONUS.findall(text.plain(value)) if isinstance(value, str) else ()
        pairs += [(_words(one.get("name")), one.get("modifier")) for one in _items(value)]
    for one in _items(record.get("proficiencies")):
        pairs.append((_words(one.get("proficiency")).rpartition(": ")[2], one.get("value")))
    for name, bonus in pairs:
        if bonus is not None:
            name = text.tidy(name).lower()[:40]
            yield (
                name[:3] if name in SCORES.values() else name,
                numbers.whole(name.title(), _words(bonus)),
            )
