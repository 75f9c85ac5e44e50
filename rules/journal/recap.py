"""One session's recap: its fights, the moments that mattered, and where play stopped."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from rules import store
from rules.journal import chart, marks
from rules.journal.reader import LAST, Chapter, Reader, to_read
from rules.journal.window import Window
from rules.models import Entry
from rules.models.campaign import serial_of
from rules.story import AFTER_STAMP, Mark
from rules.visibility import Line
from rules.wording import count, listed, moment, upper_first

# An evening has a tenth of this. A longer session is told in parts.
MAX_MOMENTS = 300
LAST_WORDS = 3
# A moment with several marks goes by the first of these.
_WEIGHTIEST = ("fall", "scar", "wound", "fester", "card", "level", "chip", "mend")
_TALLIED = {"wound": "wound", "fall": "fall", "card": "card", "level": "advance"}
_LOUD = {"wound", "fester", "good", "card"}


class Moment(NamedTuple):
    entry: int
    # The round, or the time of day.
    when: str
    kind: str
    lines: list[Line]


@dataclass
class Passage:
    """A fight, or the play between two."""

    clock: int
    # Counted within the recap; 0 where it is no fight.
    fight: int
    after_the_session: bool
    first: int
    last: int = LAST
    rounds: int = 0
    foes: str = ""
    moments: list[Moment] = field(default_factory=list)

    @property
    def title(self) -> str:
        if self.fight:
            return f"Fight {self.fight}" + (self.foes and f": {self.foes}")
        return "After the session" if self.after_the_session else "Along the way"

    @property
    def when(self) -> str:
        length = count(self.rounds, "round") if self.rounds else "unfinished"
        after = ", after the session" * self.after_the_session
        return moment(self.clock) + f", {length}{after}" * bool(self.fight)


class Stop(NamedTuple):
    clock: int
    round: int
    still_running: bool
    last_words: list[list[Line]]


class Recap:
    def __init__(self, reader: Reader, chapter: Chapter, until: int | None = None) -> None:
        self._reader, self.chapter = reader, chapter
        self.passages: list[Passage] = []
        self._marks: list[tuple[int, Mark]] = []
        self._end: Entry | None = None
        self._combat = 0
        window = self._window = Window(reader, chapter.first, min(chapter.last, until or LAST))
        originals = list(to_read(window.originals(marks__isnull=False))[: MAX_MOMENTS + 1])
        # Where the part before this one ends, if there is one.
        self.earlier = originals.pop().id if len(originals) > MAX_MOMENTS else None
        if self.earlier:
            window.first = self.earlier + 1
        entries = reader.fetch(originals, to_read(window.amendments(marks__isnull=False)))
        for entry in sorted(entries, key=lambda one: window.place(one.id)):
            self._tell(entry)
        self._name_present_foes()
        self.stop = self._stop() if window.last == chapter.last else None
        fights = [(one.fight, one.first, one.last) for one in self.passages if one.fight]
        stopped = self._end.id if self._end else LAST
        self.chart = chart.draw(reader, window, self._marks, fights, stopped)
        self.passages = [one for one in self.passages if one.fight or one.moments]

    @property
    def tally(self) -> list[str]:
        found = Counter(_TALLIED.get(mark.kind, "") for _, mark in self._marks)
        # The whole party's new level is one advance.
        found["advance"] = len({place for place, mark in self._marks if mark.kind == "level"})
        found["fight"] = sum(bool(one.fight) for one in self.passages)
        return [count(found[noun], noun) for noun in ("fight", *_TALLIED.values()) if found[noun]]

    def _tell(self, entry: Entry) -> None:
        lines, place = self._reader.lines(entry), self._window.place(entry.id)
        seen = self._reader.marks(entry, lines)
        if not seen:
            return
        kinds = {mark.kind for mark in seen}
        self._marks += [(place, mark) for mark in seen]
        begun = next((mark.row for mark in seen if mark.kind == "fight"), 0)
        passage = self._passage(entry, place, begun or _combat_of(entry))
        kind = next((kind for kind in _WEIGHTIEST if kind in kinds), "")
        if kind:
            passage.moments += _moments(entry, kind, _abridged(entry, lines, kind, kinds))
        if "peace" in kinds:
            passage.last, passage.rounds = place, _round_of(entry)
            passage.foes = self._foes(entry.marked)
        if "end" in kinds and not self._end:
            self._end = entry

    def _passage(self, entry: Entry, place: int, combat: int) -> Passage:
        after = self._end is not None
        latest = self.passages[-1] if self.passages else None
        if latest and combat == self._combat and (combat or latest.after_the_session == after):
            return latest
        fight = 1 + sum(bool(one.fight) for one in self.passages) if combat else 0
        carried_over = combat and _combat_of(entry) and not latest
        self._combat = combat
        self.passages.append(Passage(entry.clock, fight, after, 0 if carried_over else place))
        return self.passages[-1]

    def _name_present_foes(self) -> None:
        table = self._reader.table
        if table.fight and serial_of(table.fight.id) == self._combat:
            self.passages[-1].foes = self._foes(list(marks.foes(table, table.fight.occupied)))

    def _foes(self, found: list[Mark]) -> str:
        labels = (self._reader.foe(mark) for mark in found if mark.kind == "foe")
        kinds = Counter(re.sub(r" \d+$", "", label) for label in labels if label)
        return listed(f"{name} ×{many}" if many > 1 else name for name, many in kinds.items())

    def _stop(self) -> Stop:
        reader, end = self._reader, self._end
        last = end.id if end else self.chapter.last
        latest = reader.standing.filter(id__range=(self.chapter.first, last)).order_by("-id")
        entries = reader.fetch(to_read(latest)[: LAST_WORDS * 4])
        told = (reader.lines(one) for one in entries if self._window.holds(one.id))
        words = [_gist(lines) for lines in told if lines][:LAST_WORDS][::-1]
        if not end and self.chapter.last < LAST:
            end = reader.log.defer(*store.UNREAD).get(id=self.chapter.last + 1)
        if end:
            return Stop(end.clock, _round_of(end), False, words)
        fight = reader.table.fight
        return Stop(reader.table.clock, fight.round if fight else 0, True, words)


def _round_of(entry: Entry) -> int:
    return int(entry.turn["round"]) if entry.turn else 0


def _combat_of(entry: Entry) -> int:
    return serial_of(entry.turn["combat"]) if entry.turn and entry.turn["round"] else 0


def _moments(entry: Entry, kind: str, lines: list[Line]) -> list[Moment]:
    """What fell due as time passed is told at its own hour."""
    begun = f"Round {_round_of(entry)}" if _round_of(entry) else moment(entry.clock)
    moments = []
    for stamp, together in groupby(map(_unstamped, lines), key=lambda one: one[0]):
        told = [line for _, line in together]
        only_good = {style for line in told for _, style in line.pieces} & _LOUD == {"good"}
        own_kind = "mend" if kind == "fester" and only_good else kind
        moments.append(Moment(entry.id, stamp or begun, own_kind, told))
    return moments


def _unstamped(line: Line) -> tuple[str, Line]:
    (stamp, style), *rest = line.pieces
    if not (rest and style == "quiet" and stamp.endswith(AFTER_STAMP)):
        return "", line
    opening = upper_first(rest[0][0]), rest[0][1]
    return stamp.removesuffix(AFTER_STAMP), Line((opening, *rest[1:]), line.card)


def _abridged(entry: Entry, lines: tuple[Line, ...], kind: str, kinds: set[str]) -> list[Line]:
    """Of a rest or a new turn, only what stands out. An award keeps its reason, in brackets."""
    lines = tuple(line for line in lines if any(style != "quiet" for _, style in line.pieces))
    spent_after_a_roll = entry.amends_id and "chip" in kinds
    if "time" in entry.subjects and kind != "level" and not spent_after_a_roll:
        lines = tuple(line for line in lines if any(style in _LOUD for _, style in line.pieces))
    if kind == "chip" and not entry.left_to_chance:
        return list(lines)
    return [line.without_working for line in lines]


def _gist(lines: tuple[Line, ...]) -> list[Line]:
    """Less the asides, such as each thing that fell due in the night."""
    plain = [line for line in lines if line.pieces[0][1] != "quiet"]
    return [line.without_working for line in plain or lines]
