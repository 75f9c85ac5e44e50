"""The one-paragraph stat block of 3.0 and 3.5 adventures: "Orc: CR 1; HD 1d8; hp 5; …"."""

import re
from collections.abc import Iterator

from rules.creatures import Creature
from tracker.importers import limits
from tracker.importers.creatures import fields
from tracker.importers.creatures.vocabulary import SIZES, without_count
from tracker.importers.reading import Reading
from tracker.importers.text import plain, quoted

_KEYS = {"CR": "cr", "HD": "hit_dice", "hp": "hp", "Init": "initiative", "Spd": "speed", "AC": "ac"}
_KEYS |= {"Atk": "attacks", "Full Atk": "attacks", "SQ": "qualities", "SV": "saves"}
_KEYS |= {"Str": "abilities", "Skills": "skills", "Class": "class", "Type": "size"}
_SPELLINGS = {"HP": "hp", "Speed": "Spd", "Attack": "Atk", "Atks": "Atk", "Saves": "SV"}
_SPELLINGS |= {"Full Attack": "Full Atk", "Atk/Full Atk": "Full Atk", "Skills and Feats": "Skills"}
_OTHERS = ("Base Atk", "BAB", "Grp", "Space/Reach", "Face/Reach", "SA", "AL", "Feats", "Languages")
_LABELS = {*_KEYS, *_SPELLINGS, *_OTHERS, "Possessions", "Gear"} - {"Class", "Type"}
_LABEL = re.compile(rf"(?:^|[;.] )({'|'.join(sorted(_LABELS, key=len, reverse=True))}):? ")
_SIGN = re.compile(r"; (?:hp|HP) \d.{0,400}?; AC \d")
_OPENING = re.compile(r"([^:;]{1,100}):(?= ?(?:[^:;]{1,150}; ){0,2}(?:CR|HD|hp|HP) \d)")
_SIZE = re.compile(rf"\b(?:{'|'.join(SIZES)})\b", re.IGNORECASE)
_SCORES_END = re.compile(r"(\bCha [\d-]{1,2})[.;]? ")
# "+6 melee (1d6+5, 2 claws)" names the weapon last.
_NAMED_LAST = re.compile(
    r"(^|,? (?:and|or) |[,;] )([+-]\d[\d/+-]{0,40}(?: [a-z]{5,6}){0,2}) "
    r"\(([^()]{1,80}), (?=[^(),]{0,40}[A-Za-z]{2})((?:[^(),]|\([^()]{0,40}\)){1,80})\)"
)


def recognises(lines: list[str]) -> bool:
    top = [" ".join(line[:5000].split()) for line in lines[:200]]
    return bool(_SIGN.search(" ".join(top))) and any(_openings(top))


def read(lines: list[str], reading: Reading) -> list[Creature]:
    reading.format = "3.5 stat blocks"
    lines = [" ".join(plain(line).split()) for line in lines]
    starts = list(_openings(lines))
    limits.ROWS.check(len(starts))
    found = []
    for start, end in zip(starts, [*starts[1:], len(lines) + 1], strict=False):
        name, _, rest = " ".join(filter(None, lines[start - 1 : end - 1])).partition(":")
        place = f"Line {start}, {quoted(name)}"
        with reading.at(place):
            found.append(_creature(place, without_count(name), rest.strip()))
    return found


def _openings(lines: list[str]) -> Iterator[int]:
    """The number of each line that starts with a name and a colon."""
    for at, line in enumerate(lines):
        found = ":" in line and _OPENING.match(" ".join(one[:500] for one in lines[at : at + 4]))
        if found and found.end() <= len(line):
            yield at + 1


def _creature(place: str, name: str, paragraph: str) -> Creature:
    opening, *pieces = _LABEL.split(_SCORES_END.sub(r"\1; ", paragraph, count=1).rstrip("; "))
    parts: dict[str, str] = {}
    for label, words in zip(pieces[::2], pieces[1::2], strict=True):
        label = _SPELLINGS.get(label, label)
        parts[label] = f"{parts[label]}; {words}" if label in parts else words
    # What it is has no label, and stands before or after its CR.
    challenge, _, kind = parts.pop("CR", "").partition("; ")
    for clause in filter(None, f"{opening}; {kind}".split("; ")):
        parts.setdefault("Type" if _SIZE.search(clause) else "Class", clause)
    if "Str" in parts:
        parts["Str"] = f"Str {parts['Str']}"
    values = {"name": name, "ac": "", "cr": challenge}
    values |= {key: parts[label] for label, key in _KEYS.items() if label in parts}
    values["attacks"] = _NAMED_LAST.sub(r"\1\4 \2 (\3)", values.get("attacks", ""))
    if each := re.fullmatch(r"(\d{1,4})(?:,? (?:and )?\d{1,4})+(?: each)?", values.get("hp", "")):
        values["hp"] = each[1]
    shown = {"Str": "Abilities", "SV": "Saves"}
    made = fields.creature(place, values, ((shown.get(a, a), b) for a, b in parts.items()))
    if each:
        made.caveats.append("Of several creatures’ hit points, the first is taken.")
    return made
