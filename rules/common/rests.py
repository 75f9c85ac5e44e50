"""Rests: several characters, each in their own way, for one night or many (T12)."""

from collections.abc import Callable, Iterator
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


# Called each morning with those whose rests end at that moment.
Waking = Callable[[Play, list[Sleeper]], None]


def length(play: Play, sleepers: list[Sleeper], days: int) -> int:
    """A rest of several days ends when its last night does."""
    return (days - 1) * DAY + max(_way(play, sleeper).seconds for sleeper in sleepers)


def rest(play: Play, sleepers: list[Sleeper], days: int, waking: Waking) -> None:
    mornings = sorted(_mornings(play, sleepers, days, waking), key=lambda due: due.at)
    clock.advance(play, length(play, sleepers, days), mornings)


def _way(play: Play, sleeper: Sleeper) -> RestKind:
    return play.system.rests[sleeper.kind]


def _mornings(play: Play, sleepers: list[Sleeper], days: int, waking: Waking) -> Iterator[Due]:
    for seconds in {_way(play, sleeper).seconds for sleeper in sleepers}:
        risers = [sleeper for sleeper in sleepers if _way(play, sleeper).seconds == seconds]
        morning = partial(_morning, sleepers=risers, waking=waking)
        for day in range(days):
            yield Due(play.table.clock + day * DAY + seconds, morning)


def _morning(play: Play, sleepers: list[Sleeper], waking: Waking) -> None:
    waking(play, sleepers)


def wake(play: Play, sleepers: list[Sleeper], *, disturbed: bool) -> None:
    for sleeper in sleepers:
        play.system.finish_rest(play, sleeper, disturbed=disturbed)
        if disturbed:
            continue
        character = sleeper.character
        effects.end_all(play, character, lambda effect: effect.until == Effect.Until.REST)
        for counter in character.sheet.counters:
            if counter.refill in _way(play, sleeper).refills:
                counter.left = max(counter.left, counter.maximum)
