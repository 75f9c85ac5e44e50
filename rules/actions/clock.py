"""Skipping time and resting (T10 to T12)."""

import re
from collections import defaultdict
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from rules.actions.base import Move
from rules.common import clock, rests, turns
from rules.fields import WHOLE, Id, Ids, Key
from rules.models import Character
from rules.play import Play, names
from rules.refusals import Impossible, Malformed
from rules.story import EVERYONE, GM_ONLY
from rules.wording import DAY, HOUR, MINUTE, count, listed, moment, span

MAX_DAYS = 3650


def _time_of_day(text: str) -> str:
    if not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", text):
        raise ValueError("Write a time from 00:00 to 23:59.")
    return text


class AdvanceTime(Move):
    """Skips the sum of `days`, `hours` and `minutes`."""

    verb = "advance_time"
    amendable = ("minutes", "hours", "days")
    minutes: Annotated[int, Field(ge=0, le=MAX_DAYS * DAY // MINUTE), WHOLE] = 0
    hours: Annotated[int, Field(ge=0, le=MAX_DAYS * DAY // HOUR), WHOLE] = 0
    days: Annotated[int, Field(ge=0, le=MAX_DAYS), WHOLE] = 0

    def run(self, play: Play) -> None:
        seconds = self.minutes * MINUTE + self.hours * HOUR + self.days * DAY
        if seconds == 0:
            raise Malformed("Say how much time passes.", "minutes")
        clock.check_time_can_pass(play)
        play.tell(f"Time passes: {span(seconds)}, to {moment(play.table.clock + seconds)}.")
        clock.advance(play, seconds)


class PassRound(Move):
    """One round outside combat, in which the dying and the bleeding take their turn."""

    verb = "pass_round"

    def run(self, play: Play) -> None:
        if play.table.combat:
            raise Impossible("In combat, rounds pass with the turns.")
        play.tell("A round passes.")
        clock.advance(play, play.system.round_seconds)
        for character in filter(play.system.takes_turns, play.table.characters):
            turns.start_turn(play, character)


class SetClock(Move):
    """Corrects the clock. No time passes: every timer keeps what it had left."""

    verb = "set_clock"
    day: Annotated[int, Field(ge=1, le=1_000_000), WHOLE]
    time: Annotated[str, AfterValidator(_time_of_day)]

    def run(self, play: Play) -> None:
        hours, minutes = map(int, self.time.split(":"))
        clock.reset(play.table, (self.day - 1) * DAY + hours * HOUR + minutes * MINUTE)
        play.subjects.add("timers")
        play.tell(f"The clock is set to {moment(play.table.clock)}.")


class Rest(Move):
    """`targets` rest as `kind` says, except those given another kind in `ways`."""

    verb = "rest"
    amendable: ClassVar[tuple[str, ...]] = ("days", "disturbed")
    targets: Ids
    kind: Key
    ways: dict[Id, Key] = Field(default_factory=dict)
    days: Annotated[int, Field(ge=1, le=366), WHOLE] = 1
    disturbed: bool = False

    def run(self, play: Play) -> None:
        sleepers = self.sleepers(play)
        clock.check_time_can_pass(play)
        times = f" for {count(self.days, 'night')}" if self.days > 1 else ""
        until = moment(play.table.clock + rests.length(play, sleepers, self.days))
        play.tell(f"{'A disturbed rest' if self.disturbed else 'Rest'}{times}, until {until}.")
        _tell_ways(play, sleepers)
        self.lie_down(play, sleepers)
        rests.rest(play, sleepers, self.days, self.wake)

    def lie_down(self, play: Play, sleepers: list[rests.Sleeper]) -> None:
        """For a system's own rest: what is checked and told before any time passes."""

    def wake(self, play: Play, sleepers: list[rests.Sleeper]) -> None:
        rests.wake(play, sleepers, disturbed=self.disturbed)

    def sleepers(self, play: Play) -> list[rests.Sleeper]:
        for kind in (self.kind, *self.ways.values()):
            if kind not in play.system.rests:
                raise Malformed(f"A rest is {listed(play.system.rests, 'or')}.", "kind")
        return [
            rests.Sleeper(character, self.ways.get(character.id, self.kind))
            for character in play.table.each(self.targets)
        ]


def _tell_ways(play: Play, sleepers: list[rests.Sleeper]) -> None:
    by_way: defaultdict[tuple[str, bool], list[Character]] = defaultdict(list)
    for sleeper in sleepers:
        public = sleeper.character.is_pc and not sleeper.character.hidden
        by_way[sleeper.kind, public].append(sleeper.character)
    for (kind, public), characters in by_way.items():
        way = f"{play.system.rests[kind].name}: "
        play.tell(way, *names(characters), ".", to=EVERYONE if public else GM_ONLY)


ACTIONS = (AdvanceTime, PassRound, SetClock, Rest)
