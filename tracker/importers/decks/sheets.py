"""Decks in a spreadsheet, a Markdown file or a pasted list."""

import re
from collections import defaultdict

from rules.models.decks import ATTACK_TYPES
from rules.refusals import Malformed
from rules.wording import listed
from tracker.importers import text
from tracker.importers.columns import Matching, Record
from tracker.importers.decks import (
    effects,
    export,
    found,
    joining,
    layout,
    lists,
    parting,
    ranges,
    sentences,
    weights,
)
from tracker.importers.decks.found import Line, Table
from tracker.importers.grids import Grid
from tracker.importers.reading import Reading
from tracker.importers.source import Source

_UNNAMED = re.compile(r"(?:sheet|tabelle|feuille?|hoja)? ?\d*", re.IGNORECASE)
_PARTS = ("title", "text", *effects.MECHANICS)


def claim(source: Source, reading: Reading) -> int:
    """A name alone, or a column of words, could be anything."""
    matchings = (layout.match(grid, reading) for grid in _grids(source))
    sizes = [len(one.positions) for one in matchings if layout.has_effects(one) and _is_a_deck(one)]
    return max(sizes, default=0)


def _is_a_deck(matching: Matching) -> bool:
    keys = matching.positions.keys()
    has_text = any(key.endswith("text") for key in keys)
    return bool(
        keys & {"roll", "low", "weight"} or (has_text and (matching.header or len(keys) > 2))
    )


def read(source: Source, reading: Reading) -> list[Table]:
    matchings = [layout.match(grid, reading) for grid in _grids(source)]
    # Any prose would pass for these, so they are a last resort, and no part of a claim.
    unread = source.shape == "text" and not any(map(layout.has_effects, matchings))
    if unread and (typed := sentences.as_grids(source.text)):
        reading.matchings.clear()
        matchings = [layout.match(grid, Reading()) for grid in typed]
    if not any(map(layout.has_effects, matchings)):
        raise Malformed(matchings[0].complaint() if matchings else "There is no table in it.")
    tables: list[Table] = []
    for matching in matchings:
        if not layout.has_effects(matching):
            reading.notice(matching.grid.name, f"This is left out. {matching.complaint()}")
            continue
        _note_unread(matching, source, reading)
        by_deck = defaultdict(list)
        for record in matching.records():
            if source.shape == "text":
                record.values.update({k: export.unguarded(v) for k, v in record.values.items()})
            by_deck[record.values.get("deck", ""), record.values.get("kind", "")].append(record)
        found.TABLES.check(len(tables) + len(by_deck))
        for (name, kind), records in by_deck.items():
            sheet = "" if _UNNAMED.fullmatch(matching.grid.name) else matching.grid.name
            table = Table(name or sheet or found.file_name(source), found.kind_named(kind))
            _fill(table, matching, records, reading)
            tables.append(table)
    return joining.joined([table for table in tables if table.lines], found.file_name(source))


def _grids(source: Source) -> list[Grid]:
    if source.shape == "text" and (grids := lists.as_grids(source.text)):
        return grids
    found.TABLES.check(len(source.grids))
    grids = [part for grid in source.grids for part in parting.parted(grid)]
    found.TABLES.check(len(grids))
    return grids


def _note_unread(matching: Matching, source: Source, reading: Reading) -> None:
    grid, used = matching.grid, set(matching.positions.values())
    headed = len(matching.header.cells) if matching.header else 0
    unread = [one for at, one in enumerate(matching.headings) if at not in used]
    if headed and source.shape == "text" and not used & {*range(headed, len(matching.headings))}:
        unread = [one for at, one in enumerate(matching.headings[:headed]) if at not in used]
        for row in matching.rows:
            if len(row.cells) > headed:
                sentence = "It has more cells than there are headings. Put its text in quotes."
                reading.problem(grid.place(row.number), sentence)
    if unread:
        reading.notice(grid.name, f"Not read: {listed(map(text.quoted, unread[:12]))}.")


def _fill(table: Table, matching: Matching, records: list[Record], reading: Reading) -> None:
    at = matching.positions
    table.mechanics = any(key.endswith(effects.MECHANICS) for key in at)
    parts = {key.rpartition("_")[2] for key in at}
    if "condition" in parts and "duration" not in parts:
        reading.notice(table.name, "A condition that is given no duration lasts until removed.")
    if "die" in at:
        table.die = records[0].values["die"]
        table.dealt = not table.die
    elif "roll" in at:
        table.die = ranges.die_named(matching.headings[at["roll"]])
    # Our own export says for itself which rows have no range.
    rolled = bool(at.keys() & {"roll", "low"}) and "die" not in at
    records = _under_sections(records, reading)
    if "weight" in at:
        records = _weighed(table, records, reading)
    cells = [(record.place, _range_cell(record.values)) for record in records]
    spans = ranges.read(cells, "" if "die" in at else table.die, reading)
    columns = layout.types_by_column(matching)
    card: object = None
    span = None
    for index, (record, (place, cell)) in enumerate(zip(records, cells, strict=True)):
        values = record.values
        # Merged cells give a card's number or range only on the first of its rows.
        if cell or values.get("card") or columns or "attack_type" not in at or not card:
            span = spans[index]
            card = index + 1 if columns else values.get("card") or span
        with reading.at(place):
            faces = [effects.face(one, span, parts) for one, parts in _effects(values, columns)]
            if not faces:
                reading.notice(place, "It has no effect, and is left out.")
            elif rolled and not (span or cell):
                raise Malformed("It has no roll. Give it one, or leave out that column.")
            table.lines += (Line(place, card, face) for face in faces)


def _under_sections(records: list[Record], reading: Reading) -> list[Record]:
    """A row of words in the roll column alone is a subheading. It may name an attack type."""
    kept, section = [], ""
    for record in records:
        roll = record.values.get("roll", "")
        if roll and sum(map(bool, record.row.cells)) == 1 and not roll[0].isdecimal():
            section = " ".join(effects.types_named(roll))
            if not section:
                reading.notice(record.place, f"{text.quoted(roll)} is not a row, and is left out.")
            continue
        if section and not record.values.get("attack_type"):
            record.values["attack_type"] = section
        kept.append(record)
    return kept


def _weighed(table: Table, records: list[Record], reading: Reading) -> list[Record]:
    """With a range for each weight. The rows of each attack type are rolled among themselves."""
    by_type = defaultdict(list)
    for record in records:
        by_type[effects.attack_types(record.values.get("attack_type", ""))[0]].append(record)
    dice, kept = set(), []
    for rows in by_type.values():
        spans, table.die = weights.read(
            [(one.place, one.values["weight"]) for one in rows], reading
        )
        dice.add(table.die)
        for record, span in zip(rows, spans, strict=True):
            if span:
                record.values["roll"] = f"{span[0]} to {span[1]}"
                kept.append(record)
            else:
                reading.notice(record.place, "It has no weight, and is left out.")
    if len(dice) > 1:
        reading.problem(table.name, "The weights of each attack type must add up to the same.")
    reading.notice(table.name, weights.NOTICE)
    return kept


def _range_cell(values: dict[str, str]) -> str:
    return values.get("roll") or " to ".join(filter(None, map(values.get, ("low", "high"))))


def _effects(values: dict[str, str], columns: list[str]) -> list[tuple[str, dict[str, str]]]:
    """The cells of each effect in a row, by its attack type."""
    shared = {part: values[part] for part in _PARTS if part in values}
    own = {
        one: {part: cell for part in _PARTS if text.key(cell := values.get(f"{one}_{part}", ""))}
        for one in columns
    }
    for one, cells in own.items():
        if f"{one}_duration" in values:
            cells.setdefault("duration", "")
    written = [(one, shared | cells) for one, cells in own.items() if {"title", "text"} & {*cells}]
    notes = [values.get("more", "")]
    if shared.get("text") or (shared.get("title") and not written):
        types, rest = effects.attack_types(values.get("attack_type", ""))
        if not types:
            usual = listed(dict.fromkeys(sum(ATTACK_TYPES.values(), ())), "or")
            raise Malformed(f"{text.quoted(values['attack_type'])} is not {usual}.")
        notes.append(rest and f"({rest})")
        written += ((one, dict(shared)) for one in types if one not in dict(written))
    if any(notes):
        for _, cells in written:
            cells["text"] = " ".join(filter(None, (cells.get("text"), *notes)))
    return written
