"""What a log entry says: facts made of spans, each with its audience."""

from dataclasses import dataclass

# The players who may read something, besides the GMs. None is the whole table.
Audience = tuple[int, ...] | None
EVERYONE: Audience = None
GM_ONLY: Audience = ()


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    to: Audience = EVERYONE
    # What those outside the audience read in its place.
    cover: str = ""
    style: str = ""
    # The character that this span names.
    who: int | None = None


@dataclass(frozen=True, slots=True)
class DealtCard:
    """A copy of the card's face, which later edits to the deck leave alone (T22)."""

    id: int
    deck: str
    attack_type: str
    title: str
    text: str
    damage_factor: int | None
    mechanics: str
    # The characters on whose phones it lands.
    dealt_to: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Fact:
    spans: tuple[Span, ...]
    to: Audience = EVERYONE
    # A fact about a hidden character is hidden with it.
    about: int | None = None
    card: DealtCard | None = None


def working(*notes: str, to: Audience = EVERYONE) -> Span:
    """The arithmetic behind a result, in brackets. Empty notes are left out."""
    text = "; ".join(filter(None, notes))
    return Span(text and f" ({text})", to, style="quiet")


NO_WORKING = working()
