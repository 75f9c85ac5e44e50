"""What a given viewer may know (T3). Everything sent to a player passes through here."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from rules.models import Character, Entry, Note
from rules.story import EVERYONE, GM_ONLY, Audience, DealtCard, Fact, Span
from rules.table import Table
from rules.viewer import DOORKEEPER, Viewer
from rules.wording import upper_first

UNSEEN_NAME = "something unseen"
ANY_GM = "GM"


class Sight(IntEnum):
    NONE = 0
    # A public name and a word.
    GLIMPSE = 1
    # Hit points, wounds, conditions and chips.
    VITALS = 2
    SHEET = 3
    # The sheet, the GM's notes, and whether it is hidden or disguised.
    SECRETS = 4


def sight(character: Character, viewer: Viewer) -> Sight:
    if viewer.is_gm:
        return Sight.SECRETS
    if viewer.player_id and character.player_id == viewer.player_id:
        return Sight.SHEET
    if character.hidden:
        return Sight.NONE
    return Sight.VITALS if character.is_pc else Sight.GLIMPSE


def name(character: Character, viewer: Viewer) -> str:
    seen = sight(character, viewer)
    if seen == Sight.NONE:
        return UNSEEN_NAME
    return character.label if seen >= Sight.SHEET else character.public_label


def author(written: Entry | Note, viewer: Viewer) -> str:
    """Only the GMs read a GM's sign-in name."""
    by_a_gm = written.author.startswith("gm:") and written.author != DOORKEEPER.key
    return ANY_GM if by_a_gm and not viewer.is_gm else written.author_name


def health_word(table: Table, character: Character) -> str:
    """All that players learn of how a foe or an npc fares."""
    current, maximum = character.sheet.health
    if table.system.is_down(character):
        return "down"
    if current * 2 <= maximum:
        return "bloodied"
    return "hurt" if current < maximum else "unhurt"


def only(viewer: Viewer) -> Audience:
    return (viewer.player_id,) if viewer.player_id else GM_ONLY


def holder(character: Character) -> Audience:
    """Who may read a character's sheet."""
    return (character.player_id,) if character.player_id else GM_ONLY


def onlookers(character: Character) -> Audience:
    """Who may know a character's hit points, wounds and conditions."""
    return EVERYONE if character.is_pc and not character.hidden else holder(character)


@dataclass(frozen=True, slots=True)
class Line:
    """A fact as one viewer reads it: pieces of text, each with its style."""

    pieces: tuple[tuple[str, str], ...]
    card: DealtCard | None = None

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)

    @property
    def without_working(self) -> "Line":
        kept = (one for one in self.pieces if one[1] != "quiet" or not one[0].startswith(" ("))
        return Line(tuple(kept), self.card)


def read(facts: Iterable[Fact], table: Table, viewer: Viewer) -> tuple[Line, ...]:
    """A character hidden or disguised now is hidden or disguised in older facts too."""
    lines = []
    for fact in facts:
        if not _reaches(fact, table, viewer):
            continue
        pieces = [(text, span.style) for span in fact.spans if (text := word(span, table, viewer))]
        if pieces:
            pieces[0] = upper_first(pieces[0][0]), pieces[0][1]
            lines.append(Line(tuple(pieces), fact.card))
    return tuple(lines)


def summary(lines: Iterable[Line]) -> str:
    return " ".join(line.text for line in lines)


def mentions(facts: Iterable[Fact], character_id: int, table: Table, viewer: Viewer) -> bool:
    """Whether the viewer can tell that these facts concern that character."""
    for fact in facts:
        names = (word(span, table, viewer) for span in fact.spans if span.who == character_id)
        known = fact.about == character_id or any(name != UNSEEN_NAME for name in names)
        if known and _reaches(fact, table, viewer):
            return True
    return False


def word(span: Span, table: Table, viewer: Viewer) -> str:
    named = table.named(span.who)
    if named and named.masked and sight(named, viewer) < Sight.SHEET:
        return name(named, viewer)
    return span.text if _hears(span.to, viewer) else span.cover


def _reaches(fact: Fact, table: Table, viewer: Viewer) -> bool:
    about = table.named(fact.about)
    return _hears(fact.to, viewer) and not (about and sight(about, viewer) == Sight.NONE)


def _hears(audience: Audience, viewer: Viewer) -> bool:
    return audience is None or viewer.is_gm or viewer.player_id in audience
