"""Rests: several characters, each in their own way, for one night or many (T12)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rules.common import clock, effects
from rules.models import Character, Effect
from rules.play import Play
from rules.system import Due, RestKind
from rules.wording import DAY


@dataclass(frozen=True)
class Sleeper:
    character: Character
    kind: str


def length(play: Play, sleepers: list[Sleeper], days: int) -> int:
    """A rest of several days ends when its last night does."""
    return (days - 1) * DAY + max(_way(play, sleeper).seconds for sleeper in sleepers)


def rest(play: Play, sleepers: list[Sleeper], days: int, *, disturbed: bool) -> None:
    mornings = sorted(_mornings(play, sleepers, days, disturbed), key=lambda due: due.at)
    clock.advance(play, length(play, sleepers, days), mornings)


def _way(play: Play, sleeper: Sleeper) -> RestKind:
    return play.system.rests[sleeper.kind]


def _mornings(play: Play, sleepers: list[Sleeper], days: int, disturbed: bool) -> Iterator[Due]:
    for seconds in {_way(play, sleeper).seconds for sleeper in sleepers}:
        waking = [sleeper for sleeper in sleepers if _way(play, sleeper).seconds == seconds]
        wake = partial(_wake, sleepers=waking, disturbed=disturbed)
        for day in range(days):
            yield Due(play.table.clock + day * DAY + seconds, wake)


def _wake(play: Play, sleepers: list[Sleeper], disturbed: bool) -> None:
    for sleeper in sleepers:
        play.system.finish_rest(play, sleeper, disturbed=disturbed)
        if disturbed:
            continue
        character = sleeper.character
        effects.end_all(play, character, lambda effect: effect.until == Effect.Until.REST)
        for counter in character.sheet.counters:
            if counter.refill in _way(play, sleeper).refills:
                counter.left = max(counter.left, counter.maximum)
