"""The party's hit points through a session, laid out for drawing: a strip for each character.

Across is the order of events, since a fight takes minutes and the road days. Up is the share of the
maximum at the time, so that a new level flattens nothing before it. Positions are percentages of a
strip, from its top left.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import starmap
from typing import NamedTuple

from rules.journal import marks
from rules.journal.indexing import HARMS
from rules.journal.marks import Reading
from rules.journal.reader import LAST, Reader
from rules.journal.window import Window
from rules.story import Mark
from rules.wording import change

# A phone is not many more pixels wide.
MAX_STEPS = 150


class Pin(NamedTuple):
    kind: str
    x: float
    y: float
    many: int


class Strip(NamedTuple):
    id: int
    name: str
    start: int
    lowest: int
    # When the session ended, or else at the strip's end.
    stop: int
    maximum: int
    wounds: int
    # An SVG path, and the heights of 0 and of half the maximum.
    line: str
    zero: float
    half: float
    pins: list[Pin]


class Band(NamedTuple):
    fight: int
    x: float
    width: float


class Chart(NamedTuple):
    strips: list[Strip]
    fights: list[Band]
    # Where the session ended, if play went on after it.
    end: float | None
    # Whether earlier steps were left out.
    cut: bool
    # By fight, how low each of those who were hurt in it sank: "Bram 26 → 4".
    tolls: dict[int, str]


Steps = list[tuple[int, Reading]]


def draw(
    reader: Reader,
    window: Window,
    marked: Sequence[tuple[int, Mark]],
    fights: Sequence[tuple[int, int, int]],
    ended: int,
) -> Chart:
    steps, since = _steps(reader, window)
    harms = [(place, mark) for place, mark in marked if mark.kind in HARMS and place > since]
    fights = [fight for fight in fights if fight[2] > since]
    places = {place for one in steps.values() for place, _ in one} | {place for place, _ in harms}
    places |= {place for _, *bounds in fights for place in bounds} | {ended}
    inside = sorted(place for place in places if max(since, window.first) < place < LAST)
    went_on = bool(inside) and inside[-1] > ended
    across = {place: round(100 * at / (len(inside) + 1), 1) for at, place in enumerate(inside, 1)}
    strips = []
    for person in reader.people.values():
        own = [(at, mark) for at, mark in harms if reader.campaign.id_of(mark.who) == person.id]
        if person.id in steps:
            strips.append(_strip(person.id, person.name, steps[person.id], own, across, ended))
    bands = [
        Band(number, left := across.get(first, 0), round(across.get(last, 100) - left, 1))
        for number, first, last in fights
    ]
    tolls = {
        number: ", ".join(filter(None, (_toll(one.name, steps[one.id], *bounds) for one in strips)))
        for number, *bounds in fights
    }
    return Chart(strips, bands, across.get(ended) if went_on else None, bool(since), tolls)


def _toll(name: str, steps: Steps, first: int, last: int) -> str:
    hits = [one for place, one in steps if first <= place <= last and one.after < one.before]
    return f"{name} {change(hits[0].before, min(one.after for one in hits))}" if hits else ""


def _steps(reader: Reader, window: Window) -> tuple[dict[int, Steps], int]:
    """Each character's readings by their places, and the last place that there is no room for."""
    charted = {"health__isnull": False}
    rows = list(window.originals(**charted).values_list("id", "health")[: MAX_STEPS + 1])
    since = rows.pop()[0] if len(rows) > MAX_STEPS else 0
    amended = window.amendments(**charted).values_list("id", "health")
    rows += [(window.place(one), health) for one, health in amended if window.place(one) > since]
    steps: defaultdict[int, Steps] = defaultdict(list)
    # For those to whom nothing happened: how they began, or better, how they stand now.
    idle: list[Reading] = []
    opening = reader.chapter_of(window.first).first
    for place, health in sorted(rows):
        for reading in starmap(Reading, health or ()):
            if place == opening:
                idle.append(reading)
            elif reader.follows(reading.who, veiled=reading.veiled):
                steps[reader.campaign.id_of(reading.who)].append((place, reading))
    if window.last == LAST:
        table = reader.table
        idle = [marks.reading(one) for one in table.party if not table.is_absent(one)]
    for reading in idle:
        if reader.follows(reading.who, veiled=reading.veiled):
            steps.setdefault(reader.campaign.id_of(reading.who), [(0, reading)])
    return steps, since


def _strip(
    character_id: int,
    name: str,
    steps: Steps,
    harms: list[tuple[int, Mark]],
    across: dict[int, float],
    ended: int,
) -> Strip:
    first = steps[0][1]
    opening = first._replace(after=first.before, maximum=first.maximum - first.growth)
    readings = [opening, *(one for _, one in steps)]
    top, bottom = max(1, *map(_share, readings)), min(0, *map(_share, readings))

    def height(share: float) -> float:
        return round(100 * (top - share) / (top - bottom), 1)

    def at(place: int) -> Reading:
        earlier = [one for since, one in steps if since <= place]
        return earlier[-1] if earlier else opening

    moves = "".join(f"H{across.get(place, 0)}V{height(_share(one))}" for place, one in steps)
    by_place = defaultdict(list)
    for place, mark in harms:
        by_place[place].append(mark.kind)
    pins = [
        Pin(
            "fall" if "fall" in kinds else "wound",
            across.get(place, 0),
            height(_share(at(place))),
            kinds.count("wound"),
        )
        for place, kinds in by_place.items()
    ]
    last = at(ended)
    return Strip(
        id=character_id,
        name=name,
        start=first.before,
        lowest=min(one.after for one in readings),
        stop=last.after,
        maximum=last.maximum,
        wounds=sum(pin.many for pin in pins),
        line=f"M0 {height(_share(opening))}{moves}H100",
        zero=height(0),
        half=height(0.5),
        pins=pins,
    )


def _share(reading: Reading) -> float:
    return reading.after / max(1, reading.maximum)
