"""A deck file, read into the parts that tests compare."""

import json

from tracker.importers.decks.importer import Cards
from tracker.importers.reading import Reading
from tracker.importers.source import Source


def load(content, **choices):
    reading = Reading(choices)
    data = content if isinstance(content, bytes) else content.encode()
    return Cards().load(Source(data, "crits.csv"), reading), reading


def read(content, fields="span attack_type title text", **choices):
    """Each card as a list of its effects, and each effect as its fields with bars between."""
    cards, reading = load(content, **choices)
    assert reading.problems == []
    return [
        ["|".join(str(getattr(face, name)) for name in fields.split()) for face in card.faces]
        for card in cards
    ]


def problems(content):
    return [str(one) for one in load(content)[1].problems]


def spans(*cells, heading="Roll"):
    table = f"{heading}\tEffect\n" + "".join(f"{cell}\tOuch\n" for cell in cells)
    return [card[0] for card in read(table, "span")]


def foundry(*results, **table):
    return json.dumps({"name": "Mishaps", "results": results} | table)


def tables(content):
    cards, reading = load(content)
    assert reading.problems == []
    found = {}
    for table, [face] in cards:
        found.setdefault(table.name, []).append(f"{face.span} {face.title}")
    return found
