"""A bestiary or a party with a row for each creature."""

import re
from dataclasses import replace
from itertools import zip_longest
from xml.etree.ElementTree import Element

from rules.creatures import Creature
from rules.d20.abilities import ABILITIES
from rules.refusals import Malformed
from tracker.importers import columns, limits
from tracker.importers.columns import Column, Matching, Record
from tracker.importers.creatures import fields
from tracker.importers.grids import Grid, Row
from tracker.importers.reading import Reading
from tracker.importers.source import Source
from tracker.importers.text import key, plain, quoted, tidy


def _column(name: str, label: str, aliases: str = "", *, required: bool = False) -> Column:
    return Column(name, label, aliases.split(), required)


COLUMNS = (
    _column(
        "name",
        "Name",
        "CharacterName MonsterName CreatureName Character Monster Creature Foe Enemy NPC PC Hero",
        required=True,
    ),
    _column(
        "hp",
        "Hit points",
        # A party's sheet often has both, and then "HP" is what is left.
        "MaxHP HPMax MaximumHP MaxHitPoints MaximumHitPoints TotalHP HP HitPoints AvgHP AverageHP "
        "HPs Health Vitality",
        required=True,
    ),
    _column("ac", "AC", "ArmorClass ArmourClass TotalAC", required=True),
    _column("touch_ac", "Touch AC", "ACTouch Touch"),
    _column("flat_footed_ac", "Flat-footed AC", "ACFlatFooted FlatFooted FF FFAC"),
    _column("initiative", "Initiative", "Init InitiativeBonus InitBonus InitMod"),
    _column("speed", "Speed", "Spd Move Movement BaseSpeed"),
    _column("fortitude", "Fortitude", "Fort FortSave FortitudeSave"),
    _column("reflex", "Reflex", "Ref RefSave ReflexSave"),
    _column("will", "Will", "WillSave"),
    _column("str", "Str", "Strength StrScore"),
    _column("dex", "Dex", "Dexterity DexScore"),
    _column("con", "Con", "Constitution ConScore"),
    _column("int", "Int", "Intelligence IntScore"),
    _column("wis", "Wis", "Wisdom WisScore"),
    _column("cha", "Cha", "Charisma ChaScore"),
    _column("melee", "Melee attacks", "MeleeAttack"),
    _column("ranged", "Ranged attacks", "RangedAttack"),
    _column("attacks", "Other attacks", "FullAttack Attack Weapons Weapon"),
    _column("to_hit", "Attack bonus", "ToHit ToHitBonus HitBonus AtkBonus AttackMod Atk"),
    _column("damage", "Damage", "Dmg DamageDice AttackDamage"),
    _column("critical", "Critical", "Crit CritRange"),
    _column("actions", "5e actions", "Actions"),
    _column("class", "Class", "Class1 Classes ClassAndLevel ClassLevel"),
    _column("level", "Level", "Lvl Lv Class1Lvl CharacterLevel"),
    _column("player", "Player", "PlayerName PlayedBy"),
    _column("cr", "CR", "Challenge ChallengeRating"),
    _column("hit_dice", "Hit dice", "HD"),
    _column("size", "Size"),
    _column("mana", "Mana", "MaxMana MP"),
    _column("dr", "DR", "DamageReduction"),
    _column("resist", "Resistances", "DamageResistances"),
    _column("immune", "Immunities", "DamageImmunities"),
    _column("vulnerable", "Weaknesses", "Vulnerabilities DamageVulnerabilities"),
    _column("skills", "Skills"),
    _column("saves", "Saves, in one cell", "SavingThrows"),
    _column("abilities", "Scores, in one cell", "AbilityScores AbilitiyScores"),
    _column("qualities", "Special qualities", "DefensiveAbilities SQ"),
)
# A sheet holds these whole. Every other cell is also kept in the notes.
_NUMBERS = {"name", "player", "hp", "ac", "touch_ac", "flat_footed_ac", "initiative", "cr", "level"}
_NUMBERS |= {*ABILITIES, *fields.SAVES, "mana"}
_NOT_NOTES = {"id", "fulltext"}
_NUMBERED_ATTACK = re.compile(r"(?:attack|weapon)\d")
_TALLEST = 200
_SPILT = "It has more cells than there are headings."
_SUMS = {"total", "totals", "sum", "average", "grandtotal"}


def starts_with_headings(lines: list[str]) -> bool:
    """Then it is a spreadsheet, even if its cells hold whole stat blocks."""
    rows = (set(map(key, re.split(r"[,;|\t]", line[:5000]))) for line in lines[:10])
    return any(all(not row.isdisjoint(one.names) for one in COLUMNS[:2]) for row in rows)


def claim(source: Source, reading: Reading) -> int:
    """A table of cards has names too, but no hit points."""
    found = (set(matching.positions) for matching in _matchings(source, reading))
    return max((len(keys) for keys in found if keys & {"hp", "ac"}), default=0)


def read(source: Source, reading: Reading) -> list[Creature]:
    reading.format = "a spreadsheet"
    matchings = _matchings(source, reading)
    if all(len(matching.headings) < 2 for matching in matchings):
        reading.format, reading.matchings = "", []
        raise Malformed(
            "No creature was found in it. A stat block needs its lines for AC and hit points, "
            "and a spreadsheet its row of headings."
        )
    if all(matching.missing for matching in matchings):
        raise Malformed(min(matchings, key=lambda one: len(one.missing)).complaint())
    found = []
    for matching in matchings:
        if matching.missing:
            reading.notice(matching.grid.name, f"Skipped. {matching.complaint()}")
        else:
            found += _creatures(matching, reading)
    return found


def _matchings(source: Source, reading: Reading) -> list[Matching]:
    # Not every system has an AC, so the user may say that there is none.
    no_ac = reading.choices.get("ac") == columns.LEFT_OUT
    wanted = [replace(one, required=False) if no_ac and one.key == "ac" else one for one in COLUMNS]
    grids = _of_xml(source.xml) if source.shape == "xml" else source.grids
    return [columns.match(_upright(grid), wanted, reading) for grid in grids]


def _upright(grid: Grid) -> Grid:
    """A party is often kept with a column for each character, and the headings down the side."""
    down = {key(row.cells[0]) for row in grid.rows[:_TALLEST]}
    if len(grid.rows) > _TALLEST or any(down.isdisjoint(one.names) for one in COLUMNS[1:3]):
        return grid
    top = next((at for at, row in enumerate(grid.rows) if len(row.cells) > 1), 0)
    turned = zip_longest(*(row.cells for row in grid.rows[top:]), fillvalue="")
    rows = [Row(number, list(cells)) for number, cells in enumerate(turned, 1) if any(cells)]
    rows[0].cells[0] = rows[0].cells[0] or "Name"
    return Grid(grid.name, rows, headed=True, unit="column")


def _of_xml(root: Element) -> list[Grid]:
    """Combat Manager's lists: an element for each monster, and one within it for each value."""
    records = [root] if root.find("Name") is not None else list(root)
    tags = list(dict.fromkeys(value.tag for record in records for value in record))
    limits.ROWS.check(len(records))
    limits.COLUMNS.check(len(tags))
    limits.CELLS.check(len(records) * len(tags))
    cells = ({value.tag: tidy(value.text or "").strip() for value in one} for one in records)
    rows = [Row(n, [one.get(tag, "") for tag in tags]) for n, one in enumerate(cells, 1)]
    return [Grid("", [Row(0, tags), *rows], headed=True, unit="record")] if tags else []


def _creatures(matching: Matching, reading: Reading) -> list[Creature]:
    whole = {at for name, at in matching.positions.items() if name in _NUMBERS}
    noted = [
        (at, heading.replace("_", " "))
        for at, heading in enumerate(matching.headings)
        if at not in whole and key(heading) not in _NOT_NOTES
    ]
    numbered = [
        at
        for at, heading in enumerate(matching.headings)
        if _NUMBERED_ATTACK.fullmatch(key(heading)) and at not in matching.positions.values()
    ]
    found, numeric = [], _numeric_columns(matching)
    for record in matching.records():
        cells, name = record.row.cells, record.values["name"]
        if reason := _no_creature(record):
            reading.notice(record.place, f"Skipped {quoted(' '.join(cells))}: {reason}.")
            continue
        place = record.place + f", {quoted(name)}" * bool(name)
        with reading.at(place):
            sound = _sound_cells(matching, cells, numeric)
            if sound < len(cells):
                heading = quoted(matching.headings[sound])
                reading.notice(place, f"{_SPILT} Those from {heading} on were left out.")
            values = {
                a: b for a, b in record.values.items() if matching.positions[a] < sound or not b
            }
            values["numbered_attacks"] = ", ".join(cells[at] for at in numbered if at < sound)
            notes = ((b, cells[a]) for a, b in noted if a < sound and cells[a] not in ("0", "NULL"))
            found.append(fields.creature(place, values, notes))
    return found


def _no_creature(record: Record) -> str:
    name = record.values["name"]
    if key(name or record.row.cells[0]) in _SUMS:
        return "it sums up the others"
    numbers = "".join(record.values.get(one, "") for one in ("hp", "ac", *ABILITIES))
    # With a name and words for its hit points, it is a creature that has a problem.
    if any(map(str.isdecimal, numbers)) or (record.values["hp"] and name[:1].isalpha()):
        return ""
    return "it has no numbers"


def _numeric_columns(matching: Matching) -> list[int]:
    width = len(matching.header.cells) if matching.header else 0
    rows = [row.cells for row in matching.rows[:100] if 1 < len(row.cells) <= width]
    return [
        at
        for at in range(width)
        if sum(at < len(cells) and _is_number(cells[at]) for cells in rows) > len(rows) * 0.9
    ]


def _is_number(cell: str) -> bool:
    return plain(cell).lstrip("+-").isdecimal()


def _sound_cells(matching: Matching, cells: list[str], numeric: list[int]) -> int:
    """How many are under their own headings. A comma without quotes moves all after it along."""
    width = len(matching.header.cells) if matching.header else len(cells)
    if len(cells) <= width or max(matching.positions.values()) >= width:
        return len(cells)
    moved = next((at for at in numeric if not _is_number(cells[at])), None)
    if moved is None and not any(map(_is_number, cells[width:])):
        return len(cells)
    needed = (matching.positions[one.key] for one in matching.columns if one.required)
    if moved is None or moved <= max(needed):
        raise Malformed(f"{_SPILT} Put quotation marks around any that holds a comma.")
    return moved
