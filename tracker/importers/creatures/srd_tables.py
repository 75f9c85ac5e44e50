"""3.5 stat blocks: "Label:" down the side, and a column for each creature."""

import re
from collections.abc import Iterator

from rules.creatures import Creature
from rules.refusals import Malformed
from rules.wording import count
from tracker.importers import limits
from tracker.importers.creatures import fields
from tracker.importers.creatures.vocabulary import SIZES
from tracker.importers.reading import Reading
from tracker.importers.text import plain, quoted

_KEYS = {
    "Hit Dice": "hit_dice",
    "Initiative": "initiative",
    "Speed": "speed",
    "Armor Class": "ac",
    "Full Attack": "attacks",
    "Special Qualities": "qualities",
    "Saves": "saves",
    "Abilities": "abilities",
    "Skills": "skills",
    "Challenge Rating": "cr",
}
_SPELLINGS = {"Ac": "Armor Class", "Armour Class": "Armor Class", "Attacks": "Attack"}
_LAST = "Level Adjustment"
_OTHERS = (
    "AC|Armour Class|Base Attack/Grapple|Attacks?|Damage|Space/Reach|Face/Reach|Special Attacks"
    "|Feats|Environment|Climate/Terrain|Organization|Treasure|Alignment|Advancement"
)
_LABEL = re.compile(rf"({'|'.join([*_KEYS, _LAST, _OTHERS])})(?: ?:|(?=\t))", re.IGNORECASE)
_HIT_POINTS = re.compile(r"\( ?([^()]{1,12}) ?hp ?\)", re.IGNORECASE)
_TYPE = re.compile(rf"size(?:/| and )type|(?:{'|'.join(SIZES)})(?:-size)? ", re.IGNORECASE)
_LONGEST_TITLE = 60


def recognises(lines: list[str]) -> bool:
    labels = {_label(line)[0] for line in lines[:5000]}
    return len(labels & {"Hit Dice", "Armor Class", "Saves", "Base Attack/Grapple"}) > 2


def read(lines: list[str], reading: Reading) -> list[Creature]:
    reading.format = "3.5 stat blocks"
    found = []
    for above, start, rows in _tables(lines):
        with reading.at(f"Line {start}"):
            for name, column in _columns(above, rows):
                place = f"Line {start}, {quoted(name)}"
                with reading.at(place):
                    found.append(_creature(place, name, column))
                limits.ROWS.check(len(found))
    return found


def _label(line: str) -> tuple[str, str]:
    line = line.lstrip()
    if found := _LABEL.match(line):
        return _SPELLINGS.get(found[1].title(), found[1].title()), line[found.end() :]
    return "", line


def _tables(lines: list[str]) -> Iterator[tuple[list[str], int, dict[str, list[str]]]]:
    """Each with the unlabelled lines above it, and the number of its first line."""
    above: list[str] = []
    loose: list[str] = []
    rows: dict[str, list[str]] = {}
    start, current = 0, ""
    for number, line in enumerate(lines, 1):
        label, rest = _label(line)
        if not label:
            current = current if line.strip() and current != _LAST else ""
            if line.strip(" \t-:"):
                loose.append(line)
            if current:
                rows[current].append(line)
            continue
        if not rows or (label in rows and label in ("Hit Dice", "Initiative", "Armor Class")):
            if rows:
                # What looked like the end of its last row is the next table's heading.
                del rows[current or label][1 if current else len(rows[label]) :]
                yield above, start, rows
            above, start, rows = loose[-3:], number, {}
        current, loose = "" if label in rows else label, []
        rows.setdefault(label, [rest])
    if rows:
        yield above, start, rows


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.strip().split("\t") if cell.strip()]


def _columns(above: list[str], rows: dict[str, list[str]]) -> Iterator[tuple[str, dict[str, str]]]:
    table = {label: _cells(" ".join(lines)) for label, lines in rows.items()}
    width = max(len(table.get("Hit Dice", ())), 1)
    limits.COLUMNS.check(width)
    if len(_HIT_POINTS.findall(" ".join(rows.get("Hit Dice", ())))) > width:
        raise Malformed("Creatures stand side by side, with no tabs between them. Copy one alone.")
    if above and _TYPE.match(above[-1].strip()):
        table = {"Type": _cells(above.pop().rpartition(":")[2])} | table
    names = _names(above, width)
    for label, cells in table.items():
        if width > 1 and label in _KEYS and len(cells) not in (0, width):
            raise Malformed(f"{label} has {count(len(cells), 'column')}, and Hit Dice has {width}.")
    # A cell that spans the columns is everyone's.
    spread = {a: b if len(b) == width else [" ".join(b)[:2000]] * width for a, b in table.items()}
    for at, name in enumerate(names):
        yield name, {label: cells[at] for label, cells in spread.items()}


def _names(above: list[str], width: int) -> list[str]:
    names = _cells(above[-1])[-width:] if above else []
    if len(names) != width:
        raise Malformed("The names are missing. Copy the line above Hit Dice and the type, too.")
    # A lone column is headed "Goblin, 1st-Level Warrior" under the title "Goblin".
    title = above[-2].strip() if width == 1 and len(above) > 1 else ""
    if 0 < len(title) <= _LONGEST_TITLE and names[0].casefold().startswith(f"{title.casefold()},"):
        return [title]
    return names


def _creature(place: str, name: str, column: dict[str, str]) -> Creature:
    values = {"name": name, "ac": "", "size": column.get("Type", "")}
    values |= {key: column[label] for label, key in _KEYS.items() if label in column}
    if not plain(values.get("attacks", "")).strip("- "):
        values["attacks"] = column.get("Attack", "")
    if found := _HIT_POINTS.search(values.get("hit_dice", "")):
        values["hp"] = found[1]
    column.pop("Challenge Rating", None)
    return fields.creature(place, values, column.items())
