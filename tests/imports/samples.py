"""Creatures of our own, in each format's shape."""

from pathlib import Path

from tracker.importers.creatures.importer import Creatures
from tracker.importers.reading import Reading
from tracker.importers.source import Source

FOLDER = Path(__file__).parent / "creatures"


def sample(name):
    return (FOLDER / name).read_text(encoding="utf-8")


def load(content, **chosen):
    """What was read, and the reading with its problems."""
    reading = Reading(**chosen)
    data = content.encode() if isinstance(content, str) else content
    return Creatures().load(Source(data), reading), reading


def read(content, **chosen):
    found, reading = load(content, **chosen)
    assert not reading.problems
    return found


def problems(content, **chosen):
    return [str(one) for one in load(content, **chosen)[1].problems]


def gist(creatures):
    return [(one.name, one.max_hp, one.ac, one.abilities.get("con")) for one in creatures]
