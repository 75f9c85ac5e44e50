"""Which column of a deck's sheet holds what: by its heading, or failing that by its cells."""

import re
from collections.abc import Callable
from dataclasses import replace

from rules.models.decks import ATTACK_TYPES
from tracker.importers import columns, text
from tracker.importers.columns import Matching
from tracker.importers.decks import effects, ranges, weights
from tracker.importers.decks.headings import ALL, EITHER, OFFERED
from tracker.importers.grids import Grid, Row
from tracker.importers.reading import Reading

_SAMPLE = 200
_SPAN = re.compile(r"\d ?[-–—] ?\d")


def types_by_column(matching: Matching) -> list[str]:
    """The attack types that have columns of their own, in a card's order."""
    firsts = {key.partition("_")[0] for key in matching.positions}
    return sorted((one for one in effects.SYNONYMS if one in firsts), key="magic".__eq__)


def has_effects(matching: Matching) -> bool:
    return any(key.endswith(("text", "title")) for key in matching.positions)


def match(grid: Grid, reading: Reading) -> Matching:
    matching = columns.match(grid, ALL, Reading(reading.choices, reading.header_row))
    if reading.header_row is None and _is_a_row(matching):
        matching = columns.match(grid, ALL, Reading(reading.choices, 0))
    if stacked := _side_by_side(matching):
        matching = columns.match(stacked, ALL, Reading(reading.choices, stacked.rows[0].number))
    _by_content(matching, reading)
    needed = not has_effects(matching)
    matching.columns = [replace(one, required=needed and one.key == "text") for one in OFFERED]
    reading.matchings.append(matching)
    return matching


def _cells(matching: Matching, at: int) -> list[str]:
    cells = (row.cells[at] for row in matching.rows[:_SAMPLE] if at < len(row.cells))
    return list(filter(None, cells))


def _mostly(cells: list[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(cell)) for cell in cells) * 3 >= len(cells) * 2 > 0


def _names_a_type(cell: str) -> bool:
    types, rest = effects.attack_types(cell)
    return any(types) and len(rest) < 30


def _is_a_row(matching: Matching) -> bool:
    """Whether a first row that begins "slashing" or "01–05" was taken for the headings."""
    if not matching.header or matching.grid.headed:
        return False
    own = [at for key, at in matching.positions.items() if key.endswith("_text")]
    return ranges.looks_like(matching.header.cells[0]) or any(
        _mostly(_cells(matching, at), lambda cell: text.key(cell) in effects.SYNONYMS) for at in own
    )


def _side_by_side(matching: Matching) -> Grid | None:
    """A long table that is printed in two or more halves, as one."""
    named = matching.header.cells if matching.header else []
    starts = [at for at, heading in enumerate(named) if heading == named[0] != ""]
    if len(starts) < 2 or starts[1] < 2 or named[starts[-1] :] != named[: len(named) - starts[-1]]:
        return None
    rows = [Row(matching.header.number if matching.header else 0, named[starts[-1] :])]
    for start, stop in zip(starts, [*starts[1:], None], strict=True):
        halves = (Row(row.number, row.cells[start:stop]) for row in matching.rows)
        rows += (half for half in halves if any(half.cells))
    return Grid(matching.grid.name, rows)


def _may_be_rolls(matching: Matching, at: int) -> bool:
    """Plain numbers further right could be anything, such as a page or a DC."""
    heading = matching.headings[at]
    named = "roll" in heading.lower() or ranges.die_named(heading)
    return bool(at == 0 or named or any(map(_SPAN.search, _cells(matching, at))))


def _reconsider(matching: Matching, reading: Reading) -> None:
    """A column headed "Result" or "Number" may hold the rolls, and one headed "Card" the titles."""
    found = matching.positions
    unchosen = found.keys() - reading.choices
    if "weight" in unchosen and not _mostly(_cells(matching, found["weight"]), weights.looks_like):
        del found["weight"]
    for key in () if found.keys() & {"roll", "low"} else ("text", "title", "card"):
        cells = _cells(matching, found[key]) if key in unchosen else []
        if _mostly(cells, ranges.looks_like) and (key != "card" or any(map(_SPAN.search, cells))):
            del found[key]
    if "card" in found.keys() - reading.choices and not found.keys() & {"title", "attack_type"}:
        named = _mostly(_cells(matching, found["card"]), _has_letters)
        if named and not types_by_column(matching):
            found["title"] = found.pop("card")


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _by_content(matching: Matching, reading: Reading) -> None:
    found = matching.positions
    _reconsider(matching, reading)
    free = {at: _cells(matching, at) for at in range(len(matching.headings))}
    free = {at: cells for at, cells in free.items() if cells and at not in found.values()}

    def take(
        key: str, test: Callable[[str], object], fits: Callable[[int], bool] = free.__contains__
    ) -> None:
        at = next((at for at in free if fits(at) and _mostly(free[at], test)), None)
        if at is not None and key not in found and key not in reading.choices:
            found[key] = at
            del free[at]

    if matching.headings[0] == "#" and all(map(str.isdecimal, free.get(0, []))):
        take("card", str.isdecimal)
    if "low" not in found and not ("weight" in found and "weight" in reading.choices):
        take("roll", ranges.looks_like, lambda at: _may_be_rolls(matching, at))
    if found.keys() & {"roll", "low"} and "weight" not in reading.choices:
        found.pop("weight", None)
    if not types_by_column(matching):
        take("attack_type", _names_a_type)
    take("kind", lambda cell: text.key(cell).removesuffix("s") in (*ATTACK_TYPES, "crit"))
    if not has_effects(matching) and found.keys() & {"roll", "low", "weight", "attack_type"}:
        take("title", _has_letters)
        take("text", _has_letters)
        if "title" in found and "text" not in found and "text" not in reading.choices:
            found["text"] = found.pop("title")
        elif matching.header and {"title", "text"} <= found.keys():
            first, second = (text.quoted(matching.headings[found[k]]) for k in ("title", "text"))
            reading.notice(matching.grid.name, f"{first} is read as titles, and {second} as texts.")
    if {"title", "text"} <= found.keys() - reading.choices.keys():
        title, words = (_cells(matching, found[key]) for key in ("title", "text"))
        unsure = text.key(matching.headings[found["title"]]) in map(text.key, EITHER)
        if unsure and words and _mean_length(title) > max(40, _mean_length(words)):
            found["title"], found["text"] = found["text"], found["title"]


def _mean_length(cells: list[str]) -> float:
    return sum(map(len, cells)) / max(1, len(cells))
