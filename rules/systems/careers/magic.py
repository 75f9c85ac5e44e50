"""Magic points: spending them, and their return on the game clock (K9)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules import visibility
from rules.models import Character
from rules.play import Play
from rules.story import Span
from rules.system import Due
from rules.systems.careers.sheet import Sheet, sheet_of
from rules.table import Table
from rules.wording import HOUR, change, count, moment

_RETURNS = "’s magic returns"


def spend(play: Play, character: Character, points: int) -> str:
    """Returns how the track moved."""
    sheet, before = sheet_of(character), sheet_of(character).magic_points
    has = f"{play.name(character)} has {count(before, 'magic point')}"
    play.require(points <= before, f"{has}, and this takes {points}.")
    sheet.magic_spent += points
    settle(play.table, sheet)
    return f"magic {change(before, sheet.magic_points)}"


def settle(table: Table, sheet: Sheet) -> None:
    """The hour starts when the points fall below full. Spending more does not restart it."""
    sheet.magic_spent = min(sheet.magic_spent, sheet.max_magic_points)
    if not sheet.magic_spent:
        sheet.magic_returns_at = None
    elif sheet.magic_returns_at is None:
        sheet.magic_returns_at = table.clock + HOUR


def due(table: Table) -> Iterator[Due]:
    for character in table.characters:
        if (at := sheet_of(character).magic_returns_at) is not None:
            yield Due(at, partial(_regain, character=character, at=at))


def shift_timers(table: Table, seconds: int) -> None:
    for sheet in map(sheet_of, table.characters):
        if sheet.magic_returns_at is not None:
            sheet.magic_returns_at += seconds


def _regain(play: Play, character: Character, at: int) -> None:
    sheet = sheet_of(character)
    sheet.magic_spent = max(0, sheet.magic_spent - sheet.magic_power)
    sheet.magic_returns_at = at + HOUR
    settle(play.table, sheet)
    now = f"{sheet.magic_points} of {sheet.max_magic_points}"
    # A long skip rewrites the line of its first hour.
    for index, fact in enumerate(play.facts):
        if fact.about == character.id and fact.spans[-1].text.startswith(_RETURNS):
            so_far = Span(f"{_RETURNS} by the hour, to {now} at {moment(at)}.")
            play.facts[index] = replace(fact, spans=(*fact.spans[:-1], so_far))
            return
    play.tell(character, f"{_RETURNS} to {now}.", to=visibility.holder(character))
