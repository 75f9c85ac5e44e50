"""Pathfinder stat blocks, from a PDF, a web page or Hero Lab. Late 3.5 books print the same."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.creatures import Creature
from rules.refusals import Malformed
from tracker.importers import limits
from tracker.importers.creatures import fields
from tracker.importers.creatures.vocabulary import SIZES, without_count
from tracker.importers.reading import Reading
from tracker.importers.text import plain, quoted

_HEADING = re.compile(
    r"(?:defen[sc]es?|offen[sc]e|tactics|statistics|ecology|special abilities|description):?", re.I
)
_NUMBERED = re.compile(
    r"(init|ac|hp|fort|str|speed|spd|abilities str)(?::? ?(?=[+-]? ?\d|-|(?<=str )dex con)|:?$)",
    re.IGNORECASE,
)
_WORDED = re.compile(
    r"(Melee|Ranged|MELEE|RANGED|Senses|Aura|Defensive Abilities|DR|Immune|Resist|SR|Weaknesses"
    r"|Space|Reach|Special Attacks|Atk Options|Base Atk|Feats|Traits|Skills|Languages?|SQ"
    r"|(?:Combat |Other )?Gear|Possessions|Environment|Organization|Treasure|Before Combat"
    r"|During Combat|Morale|Base Statistics|Attacks?(?=:)"
    r"|(?:[A-Z][a-z]{2,15} ){0,2}(?:Spell-Like Abilities|(?:Spells|Extracts) (?:Known|Prepared)))"
    r"(?::| |$)"
)
_ABILITY = re.compile(r"([A-Z][^.()]{1,40} \((?:Ex|Su|Sp)\)):?")
_CHALLENGE = re.compile(r"\(?CR:? ?(\d{1,2}(?:[/\u2044.]\d{1,3})?|-)\)?(?=$| ?/ ?MR| \(?XP| \(\d)")
_TYPE = re.compile(
    rf"(?:^(?:[LNC][GNE]|N|Any|Always|Usually|Often)\b.*|^)\b(?:{'|'.join(SIZES)}) ", re.I
)
_SUBTITLE = re.compile(r"(?:XP|Source)\b|(?:Male|Female) [a-z]|.*[ /][a-z)]+ \d{1,2}(?: \(.*)?$")
# In a block that has lost its line ends, these start a line.
_RUN_ON = re.compile(
    r" (?=XP \d|[LNC][GNE]? (?:Fine|Dim|Tiny|Small|Medium|Large|Huge|Garg|Colo)|Init [+-]"
    r"|AC \d{1,3}, touch|hp \d{1,5} \(|Fort [+-]|Speed \d|Melee |Ranged |Special Attacks |Space \d"
    r"|Str (?:\d{1,2}|-), Dex|Base Atk|Feats |Skills |Languages |DEFENSE|OFFENSE|STATISTICS)"
)
# Two lines that a paste has run together.
_GLUED = re.compile(
    r"(?:(?<=^DEFENSE)|(?<=^OFFENSE)|(?<=^STATISTICS)) | (?=(?:DEFENSE|OFFENSE|STATISTICS)$)"
    r"|(?<=[\d)]) (?=hp \d{1,5} \(|Fort [+-]\d{1,2}, Ref)"
)
_PRINTED = re.compile(r"^AC\t\d+, touch|^Fort\t[^\t]{1,9}, Ref|^Str\t[^\t]{1,3}, Dex")
_LONE_SCORE = re.compile(r"(?:dex|con|int|wis|cha):? \d{1,2}", re.IGNORECASE)
_SECOND_EDITION = re.compile(r"\bCreature -?\d{1,2}$", re.IGNORECASE)
_KEYS = {"Init": "initiative", "AC": "ac", "HP": "hp", "Fort": "saves"}
_KEYS |= {"Speed": "speed", "Melee": "melee", "Ranged": "ranged", "Skills": "skills"}
_KEYS |= {"Weaknesses": "vulnerable", "Class": "class", "Type": "size", "Attack": "attacks"}
_KEYS |= {"Attacks": "attacks"}
_SPELLINGS = {"Ac": "AC", "Hp": "HP", "Spd": "Speed", "Abilities Str": "Str"}
_DEFENSES = ("Defensive Abilities", "DR", "Immune", "Resist", "SR")
_HEADER_LINES = 10

Line = tuple[int, str]


@dataclass
class _Block:
    start: int
    name: str = ""
    challenge: str = ""
    parts: dict[str, list[str]] = field(default_factory=dict)


def recognises(lines: list[str]) -> bool:
    # Tabs between a label and bare numbers make a spreadsheet.
    untabbed = [line for line in lines[:5000] if "\t" not in line.strip() or _PRINTED.search(line)]
    labels = {_label(line)[0] for _, line in _lines(untabbed)}
    return len(labels & {"Init", "AC", "HP", "Fort", "Str"}) > 1


def read(lines: list[str], reading: Reading) -> list[Creature]:
    reading.format = "Pathfinder stat blocks"
    if not any("touch" in line.lower() for line in lines) and any(
        _SECOND_EDITION.search(line.rstrip()) for line in lines
    ):
        raise Malformed("Stat blocks of Pathfinder’s second edition are not read.")
    # Hero Lab prints its publishers' rules text under each special ability.
    licensed = any("Hero Lab" in line for line in lines)
    found = []
    for block in _blocks(list(_lines(lines)), licensed):
        place = f"Line {block.start}" + f", {quoted(block.name)}" * bool(block.name)
        with reading.at(place):
            found.append(_creature(place, block))
    return found


def _lines(lines: list[str]) -> Iterator[Line]:
    for number, raw in enumerate(lines, 1):
        line = " ".join(plain(raw).split())
        run_on = " Init " in line and " AC " in line and " hp " in line
        for part in _RUN_ON.split(line) if run_on else _GLUED.split(line):
            if part.strip("-=_ "):
                yield number, part


def _label(line: str) -> tuple[str, str]:
    if found := _NUMBERED.match(line):
        label = found[1].title()
        return _SPELLINGS.get(label, label), line[found.end() :]
    if found := _WORDED.match(line) or _ABILITY.match(line):
        label = found[1].title() if len(found[1]) > 2 and found[1].isupper() else found[1]
        return label, line[found.end() :]
    return "", line


def _blocks(lines: list[Line], licensed: bool) -> Iterator[_Block]:
    anchors = list(_anchors(lines))
    limits.ROWS.check(len(anchors))
    tops = [
        _top(lines, anchor, floor) for anchor, floor in zip(anchors, [-1, *anchors], strict=False)
    ]
    for anchor, top, end in zip(anchors, tops, [*tops[1:], len(lines)], strict=False):
        block = _header(lines[top][0], [line for _, line in lines[top:anchor]])
        _fill(block, [line for _, line in lines[anchor:end]], licensed)
        yield block


def _anchors(lines: list[Line]) -> Iterator[int]:
    """The first numbered line of each block: where Init, AC or hp comes round again."""
    seen: set[str] = set()
    aside = False
    for at, (_, line) in enumerate(lines):
        label, rest = _label(line)
        # A raging barbarian's other numbers are given under Tactics.
        aside = label == "Base Statistics" or (aside and not _HEADING.fullmatch(line))
        if aside or label not in ("Init", "AC", "HP"):
            continue
        following = " ".join(one for _, one in lines[at : at + 2])
        certain = {"Init": True, "AC": "touch" in following.lower(), "HP": "(" in rest}[label]
        if not seen or (label in seen and (certain or rest.strip().isdecimal())):
            seen = set()
            yield at
        seen.add(label)


def _top(lines: list[Line], anchor: int, floor: int) -> int:
    """Where the name is, above a block's first numbered line."""
    above = []
    for at in range(anchor - 1, max(floor, anchor - _HEADER_LINES - 1), -1):
        line = lines[at][1]
        if found := _CHALLENGE.search(line):
            return at if found.start() or at - 1 <= floor else at - 1
        if _label(line)[0] not in ("", "Senses", "Aura"):
            break
        above.append(at)
    for at in above:
        line = lines[at][1][:200]
        if not (_TYPE.match(line) or _SUBTITLE.match(line) or _HEADING.fullmatch(line)):
            # A name such as "Large Spider" stands above the line of size and type.
            return at
    return above[-1] if len(above) > 1 else anchor


def _header(start: int, lines: list[str]) -> _Block:
    block = _Block(start)
    for at, line in enumerate(lines):
        if found := _CHALLENGE.search(line):
            block.challenge, line = found[1], line[: found.start()].strip(" ,:-")
        if not at and not line.startswith(("XP ", "Source ")):
            block.name = without_count(line.removeprefix("Name:"))
        elif line.startswith(("XP", "Source")):
            label, _, rest = line.partition(" ")
            block.parts[label.rstrip(":")] = [rest]
        elif line and not _HEADING.fullmatch(line):
            label = "Type" if _TYPE.match(line[:200]) or "Type" in block.parts else "Class"
            block.parts.setdefault(label, []).append(line)
    return block


def _fill(block: _Block, lines: list[str], licensed: bool) -> None:
    current, section = "", ""
    for line in lines:
        if _HEADING.fullmatch(line):
            current = section = line.rstrip(":").title()
            continue
        if licensed and (section == "Special Abilities" or line.startswith("Hero Lab")):
            return
        label, rest = ("Scores", line) if _LONE_SCORE.fullmatch(line) else _label(line)
        if label and label not in block.parts and current != "Base Statistics":
            current, line = label, rest
        block.parts.setdefault(current, []).append(line)


def _creature(place: str, block: _Block) -> Creature:
    parts = {label: " ".join(lines).strip() for label, lines in block.parts.items()}
    for label in ("Fort", "Str"):
        if label in parts:
            parts[label] = f"{label} {parts[label]}"
    values = {"name": block.name, "cr": block.challenge, "ac": ""}
    values |= {key: parts[label] for label, key in _KEYS.items() if label in parts}
    values["abilities"] = " ".join(parts[one] for one in ("Str", "Scores") if one in parts)
    values["qualities"] = "; ".join(f"{one} {parts[one]}" for one in _DEFENSES if one in parts)
    if not re.search(r"\d", values.get("class", "")):
        values.pop("class", None)
    shown = {"Fort": "Saves", "Str": "Abilities"}
    return fields.creature(place, values, ((shown.get(a, a), b) for a, b in parts.items()))
