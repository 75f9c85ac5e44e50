"""The game clock (T8 to T12)."""

from collections.abc import Iterable
from dataclasses import replace
from heapq import merge

from rules.common import effects
from rules.models import Character, Effect, Wound
from rules.play import Play
from rules.story import AFTER_STAMP, Span
from rules.system import Due
from rules.table import Table
from rules.wording import moment


def advance(play: Play, seconds: int, appointments: Iterable[Due] = ()) -> None:
    """Move the clock, and let what falls due happen in order, each at its own moment (T10).

    `appointments` are the caller's own, in time order. At one moment, deadlines come first.
    """
    table = play.table
    until = table.clock + seconds
    for stop in merge(appointments, [Due(until, lambda play: None)], key=lambda due: due.at):
        while coming := next_deadlines(table, stop.at):
            for due in coming:
                _happen(play, due, stamped=seconds > play.system.round_seconds)
        _happen(play, stop, stamped=True)


def check_time_can_pass(play: Play) -> None:
    play.require(not play.table.combat, "Time is not skipped in combat. End the combat first.")
    for character in play.table.characters:
        if trouble := urgent(play.table, character):
            play.require(False, f"{play.name(character)} is {trouble}. Settle that first.")


def urgent(table: Table, character: Character) -> str:
    """What cannot wait for time to be skipped: "dying", "bleeding" or nothing."""
    if character.is_foe or not table.system.takes_turns(character):
        return ""
    if "dying" in table.system.states(character):
        return "dying"
    return "bleeding" if effects.worst_bleed(table, character) else ""


def reset(table: Table, clock: int) -> None:
    """Correct the clock's reading. No time passes, so every timer keeps what it had left."""
    shift = clock - table.clock
    table.campaign.clock = clock
    for wound in table.all(Wound):
        wound.taken_at += shift
        wound.festers_at += shift
    for effect in table.all(Effect):
        effect.began_at += shift
        if effect.ends_at is not None:
            effect.ends_at += shift
    if table.combat:
        table.combat.began_at += shift
    table.system.shift_timers(table, shift)


def next_deadlines(table: Table, until: int) -> list[Due]:
    deadlines = [due for due in (*table.system.due(table), *effects.due(table)) if due.at <= until]
    first = min((due.at for due in deadlines), default=None)
    return [due for due in deadlines if due.at == first]


def _happen(play: Play, due: Due, *, stamped: bool) -> None:
    play.table.campaign.clock = max(play.table.clock, due.at)
    told = len(play.facts)
    due.happen(play)
    if stamped:
        stamp = Span(moment(play.table.clock) + AFTER_STAMP, style="quiet")
        play.facts[told:] = [
            replace(fact, spans=(stamp, *fact.spans)) for fact in play.facts[told:]
        ]
