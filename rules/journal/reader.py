"""A campaign's log, opened by one viewer. All that the journal shows passes through here (T3)."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import QuerySet

from rules import masks, store, visibility
from rules.journal import backlog
from rules.models import Character, Entry
from rules.refusals import Unseen
from rules.story import EVERYONE, GM_ONLY, Mark, Span
from rules.table import NO_SUCH_CHARACTER
from rules.viewer import Viewer
from rules.visibility import Line, Sight
from rules.wording import upper_first

# Later than any entry.
LAST = 2**62


@dataclass(frozen=True)
class Chapter:
    """A game session, and all that was played after it until the next. Number 0 precedes them."""

    number: int
    first: int
    last: int
    began: datetime

    @property
    def title(self) -> str:
        return f"Session {self.number}" if self.number else "Before the first session"


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    sight: Sight
    is_foe: bool


class Reader:
    def __init__(self, campaign_id: int, viewer: Viewer) -> None:
        backlog.catch_up(campaign_id)
        self.viewer = viewer
        self.table = store.load(store.find(campaign_id))
        self.campaign, self.system = self.table.campaign, self.table.system
        self._everyone = [
            *sorted(self.table.characters, key=lambda one: not one.is_pc),
            *store.departed(self.table, Character.Kind.PC, Character.Kind.NPC),
        ]
        self.log = Entry.objects.filter(campaign_id=campaign_id)
        # Less what was undone, and what an amendment has replaced.
        self.standing = self.log.filter(undone_at=None, amended=False)

    @cached_property
    def chapters(self) -> list[Chapter]:
        starts = self.standing.filter(action="start_session").order_by("id")
        openings = [
            (0, -1, self.campaign.created_at),
            *starts.values_list("id", "session", "created_at"),
        ]
        ends = [first - 1 for first, _, _ in openings[1:]] + [LAST]
        return [
            Chapter(previous + 1, first, last, began)
            for (first, previous, began), last in zip(openings, ends, strict=True)
        ]

    def chapter(self, number: int | None) -> Chapter:
        """By default, the latest."""
        found = next((one for one in self.chapters[::-1] if number in (None, one.number)), None)
        if found is None:
            raise Unseen("There is no such session in this campaign.")
        return found

    def chapter_of(self, entry_id: int) -> Chapter:
        return self.chapters[bisect_right(self.chapters, entry_id, key=lambda one: one.first) - 1]

    @cached_property
    def people(self) -> dict[int, Person]:
        """The characters that the viewer knows of: all at the table, and the party's departed."""
        return {
            one.id: Person(
                one.id, upper_first(visibility.name(one, self.viewer)), sight, one.is_foe
            )
            for one in self._everyone
            if (sight := visibility.sight(one, self.viewer))
            # Players cannot tell an npc that has left from a foe that has, or one that never came.
            and (one.in_play or sight >= Sight.VITALS)
        }

    @property
    def heroes(self) -> list[Person]:
        """Those whose wounds the viewer may know of."""
        return [one for one in self.people.values() if one.sight >= Sight.VITALS and not one.is_foe]

    def person(self, character_id: int) -> Person:
        if character_id not in self.people:
            raise Unseen(NO_SUCH_CHARACTER)
        return self.people[character_id]

    def fetch(self, *queries: Iterable[Entry]) -> list[Entry]:
        """Entries that are ready to be read: those whom they name wear their masks."""
        entries = [entry for query in queries for entry in query]
        foes = {self.campaign.id_of(mark.who) for one in entries for mark in one.marked if mark.who}
        masks.recall(self.table, entries, foes)
        return entries

    def lines(self, entry: Entry) -> tuple[Line, ...]:
        return visibility.read(entry.told, self.table, self.viewer)

    def follows(self, serial: int, *, veiled: bool) -> bool:
        """Whether the viewer may know how that character fared."""
        person = self.people.get(self.campaign.id_of(serial))
        return person is not None and person.sight >= (Sight.SHEET if veiled else Sight.VITALS)

    def marks(self, entry: Entry, lines: tuple[Line, ...]) -> list[Mark]:
        """Its marks, less the foes and any that would tell more than its lines do."""
        return [
            mark
            for mark in (entry.marked if lines else ())
            if mark.kind != "foe"
            and (mark.kind != "card" or any(line.card for line in lines))
            and (not mark.who or self.follows(mark.who, veiled=mark.veiled))
        ]

    def foe(self, mark: Mark) -> str:
        """Its name, or nothing if the viewer never saw it, or it was no foe after all."""
        known = self.table.find(Character, self.campaign.id_of(mark.who))
        if (mark.veiled and not self.viewer.is_gm) or (known and not known.is_foe):
            return ""
        audience = EVERYONE if mark.label == mark.guise else GM_ONLY
        span = Span(mark.label, audience, mark.guise, who=self.campaign.id_of(mark.who))
        label = visibility.word(span, self.table, self.viewer)
        return "" if label == visibility.UNSEEN_NAME else label


def to_read(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.defer("rolls", *store.UNREAD)
