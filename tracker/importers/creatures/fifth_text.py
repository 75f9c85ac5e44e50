"""5e stat blocks, as the books and their web sites print them."""

import re

from rules.creatures import Creature
from rules.d20.abilities import ABILITIES
from tracker.importers import limits
from tracker.importers.creatures import fields, fifth_actions, vocabulary
from tracker.importers.reading import Reading
from tracker.importers.text import plain, quoted

_KEYS = {
    "Armor Class": "ac",
    "Hit Points": "hp",
    "Speed": "speed",
    "Saving Throws": "saves",
    "Skills": "skills",
    "Damage Resistances": "resist",
    "Damage Immunities": "immune",
    "Damage Vulnerabilities": "vulnerable",
    "Condition Immunities": "",
    "Senses": "",
    "Languages": "",
    "Challenge": "cr",
    "Initiative": "initiative",
    "Gear": "",
}
# As the 2024 books print them.
_SHORT = {"AC": "Armor Class", "HP": "Hit Points", "CR": "Challenge"}
_SHORT |= {one: f"Damage {one}" for one in ("Resistances", "Immunities", "Vulnerabilities")}
_LABEL = re.compile(rf"({'|'.join([*_KEYS, *_SHORT])})(?::? |:?$)")
_START = re.compile(r"Armor Class:?(?: \d|$)|AC:? \d\d?(?: \([^()]*\))?(?: Initiative|$)")
_SAVE_HEADINGS = re.compile(r"\s*(?:(?:ability|score)\s+)*mod\s+save\b", re.IGNORECASE)
_SAVE = re.compile(
    rf"\b({'|'.join(ABILITIES)}) \d{{1,2}} [+-]\d{{1,2}} ([+-]?\d{{1,2}})\b", re.ASCII
)
_SECTION = re.compile(r"(?:bonus |legendary |lair |re)?actions|traits", re.IGNORECASE)
_OTHER_CASE = re.compile(rf"^(?=[A-Z])(?i:Armour Class|{'|'.join(_KEYS)})\b")
_SIZE_AND_TYPE = re.compile(
    rf"(?:{'|'.join(vocabulary.SIZES)}) .*(?:,|\(|humanoid|beast$|undead|monstrosity)", re.I
)


def recognises(lines: list[str]) -> bool:
    starts = [_tidied(line[:60]) for line in lines[:5000]]
    signs = (one.startswith("Hit Points") or _SAVE_HEADINGS.match(one) for one in starts)
    return any(map(_START.match, starts)) and any(signs)


def read(lines: list[str], reading: Reading) -> list[Creature]:
    reading.format = "5e stat blocks"
    tidied = ((number, _tidied(line)) for number, line in enumerate(lines, 1))
    kept = [(number, line) for number, line in tidied if line.strip("-=_:| ")]
    tops = [_top(kept, at) for at, (_, line) in enumerate(kept) if _START.match(line)]
    limits.ROWS.check(len(tops))
    found = []
    for top, end in zip(tops, [*tops[1:], len(kept)], strict=False):
        place = f"Line {kept[top][0]}, {quoted(kept[top][1])}"
        with reading.at(place):
            found.append(_creature(place, [line for _, line in kept[top:end]]))
    return found


def _tidied(line: str) -> str:
    line = " ".join(plain(line).split())
    return _OTHER_CASE.sub(lambda label: label[0].title().replace("Armour", "Armor"), line, count=1)


def _top(kept: list[tuple[int, str]], armor: int) -> int:
    """The name stands above the size and type, which may be wrapped or left out."""
    above = [line for _, line in reversed(kept[max(armor - 3, 0) : armor])]
    for lines, line in enumerate(above[:-1], 1):
        if _SIZE_AND_TYPE.match(line[:200]):
            return armor - lines - 1
    ends_another = len(above) > 1 and (above[1].endswith(".") or _LABEL.match(above[1]))
    return max(armor - (1 if ends_another and "," not in above[0] else 2), 0)


def _creature(place: str, lines: list[str]) -> Creature:
    name, *rest = lines or [""]
    parts: dict[str, list[str]] = {}
    current, section, actions = "Type", "", []
    for before, line in zip(lines, rest, strict=False):
        opens = current in _KEYS or before.endswith(".") or _SECTION.fullmatch(before)
        if _SECTION.fullmatch(line):
            section = line.lower()
            continue
        label = None if section else _LABEL.match(line)
        if label and _SHORT.get(label[1], label[1]) not in parts:
            current, line = _SHORT.get(label[1], label[1]), line[label.end() :]
        elif _SAVE_HEADINGS.match(line):
            continue
        elif line.upper().startswith("STR") and "Abilities" not in parts:
            current = "Abilities"
        elif opens and (feature := fifth_actions.FEATURE.match(line)):
            current, line = feature[1], line[feature.end() :]
            if section in ("actions", "bonus actions") and current not in parts:
                actions.append(current)
        parts.setdefault(current, []).append(line)
    joined = {label: " ".join(words).strip() for label, words in parts.items()}
    values = {"name": name, "ac": "", "size": joined.get("Type", "")}
    values |= {key: joined[label] for label, key in _KEYS.items() if key and label in joined}
    values["abilities"] = joined.get("Abilities", "")
    saves = {one: int(save) for one, save in _SAVE.findall(values["abilities"].lower())}
    if initiative := values["ac"].partition("Initiative ")[2]:
        values["initiative"] = initiative
    made = fields.creature(place, values, joined.items())
    fields.save_by_ability(made, made.saves | saves)
    for title in actions:
        fifth_actions.read(title, joined[title], made)
    made.attacks = vocabulary.named_apart(made.attacks)
    return made
