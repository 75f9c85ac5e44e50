"""What a log entry says: facts made of spans, each with its audience."""

from dataclasses import dataclass
from typing import Annotated

from rules.ids import IdOf, RecordId

# The players who may read something, besides the GMs. None is the whole table.
Audience = tuple[RecordId, ...] | None
EVERYONE: Audience = None
GM_ONLY: Audience = ()
# Between the time at which something fell due and the sentence that tells of it.
AFTER_STAMP = " · "


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    to: Audience = EVERYONE
    # What those outside the audience read in its place.
    cover: str = ""
    style: str = ""
    # The character that this span names.
    who: RecordId | None = None


@dataclass(frozen=True, slots=True)
class DealtCard:
    """A copy of the card's face, which later edits to the deck leave alone (T22)."""

    id: Annotated[int, IdOf("Card")]
    deck: str
    attack_type: str
    title: str
    text: str
    damage_factor: int | None
    mechanics: str
    # The characters on whose phones it lands.
    dealt_to: tuple[RecordId, ...] = ()


@dataclass(frozen=True, slots=True)
class Fact:
    spans: tuple[Span, ...]
    to: Audience = EVERYONE
    # A fact about a hidden character is hidden with it.
    about: RecordId | None = None
    card: DealtCard | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    """Something in an entry that the journal remembers. Rows are named by their serials."""

    kind: str
    who: int = 0
    # It was known only to those who hold that character's sheet.
    veiled: bool = False
    # The wound or the combat.
    row: int = 0
    # A foe's name at the time, and the one that players knew.
    label: str = ""
    guise: str = ""


def gm_named(name: str) -> Span:
    """A GM's name is half of what signs them in, so only the GMs read it."""
    return Span(name, GM_ONLY, "The GM")


def working(*notes: str, to: Audience = EVERYONE) -> Span:
    """The arithmetic behind a result, in brackets. Empty notes are left out."""
    text = "; ".join(filter(None, notes))
    return Span(text and f" ({text})", to, style="quiet")


NO_WORKING = working()
