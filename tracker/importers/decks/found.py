"""What a file was found to hold."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from rules.decks.faces import CardFace
from rules.models.decks import ATTACK_TYPES
from tracker.importers.limits import Limit
from tracker.importers.source import Source

TABLES = Limit(200, "200 tables")
_KIND_WORDS = {"fumble": r"fumbl|mishap|botch|fail|\bmiss", "critical": r"\bcrit"}


class Line(NamedTuple):
    """One effect, as a row gave it."""

    place: str
    # Lines that share this are on one card. None leaves that to their order.
    card: object
    face: CardFace


@dataclass(eq=False)
class Table:
    name: str
    # Each is empty where the file does not say.
    kind: str = ""
    die: str = ""
    # Whether the file says that its cards are dealt, whatever ranges they have.
    dealt: bool = False
    # Whether it has a column for any of an effect's mechanics.
    mechanics: bool = False
    # The name of the file that it is in.
    file: str = ""
    lines: list[Line] = field(default_factory=list)

    def cards(self) -> list[list[CardFace]]:
        """Rows that give only the four attack types, equally often, fill cards in turn."""
        types = Counter(line.face.attack_type for line in self.lines)
        in_fours = len({*types.values()}) == 1 and {*types} in map(set, ATTACK_TYPES.values())
        cards: dict[object, list[CardFace]] = {}
        seen: Counter[object] = Counter()
        for index, (_, card, face) in enumerate(self.lines):
            seen[card, face.attack_type] += 1
            alone = card is None and not in_fours
            key = index if alone else (card, face.low, face.high, seen[card, face.attack_type])
            cards.setdefault(key, []).append(face)
        return list(cards.values())


class FoundCard(NamedTuple):
    table: Table
    faces: list[CardFace]


def kind_named(words: str) -> str:
    """A “critical fumble” is a fumble."""
    words = words.lower().replace("_", " ")
    return next((kind for kind, sign in _KIND_WORDS.items() if re.search(sign, words)), "")


def file_name(source: Source) -> str:
    return " ".join(PurePath(source.name).stem.replace("_", " ").split()) or "Imported"
