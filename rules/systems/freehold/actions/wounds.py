"""Taking and curing wounds (F5 to F11)."""

from typing import Annotated, Any, Literal, Self

from pydantic import PrivateAttr, model_validator

from rules import log
from rules.actions.base import Move, OwnMove
from rules.fields import KEY, EntryId, Id, Line
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible
from rules.systems.freehold import glory, harm, offers, wounds
from rules.systems.freehold.life import Event, Offer
from rules.systems.freehold.sheet import sheet_of
from rules.systems.freehold.tracks import Track
from rules.table import Table
from rules.viewer import Viewer


class TakeWound(OwnMove):
    """Soaks the `hit` of that id, the worst one of a log `entry`, or else the latest.

    With no `use`, one at 0 hit points who names no hit heals.
    """

    verb = "take_wound"
    amendable = ("track",)
    track: Track
    use: Annotated[Literal["soak", "heal"], KEY] | None = None
    entry: EntryId | None = None
    hit: Id | None = None
    _of_the_entry: set[int] = PrivateAttr(default_factory=set)

    def fetch(self, table: Table, actor: Viewer) -> None:
        if self.entry is None:
            return
        for change in log.find(table, actor, self.entry).changes:
            if (change["model"], change["id"]) == (Character.__name__, self.target):
                self._of_the_entry = _hit_ids(change["after"]) - _hit_ids(change["before"])

    def run(self, play: Play) -> None:
        character = self.character(play)
        sheet, name = sheet_of(character), play.name(character)
        play.require(not sheet.retired, f"{name} has retired.")
        unnamed = self.hit is None and self.entry is None
        if self.use == "heal" or (self.use is None and unnamed and sheet.hp == 0):
            harm.check_alive(play, character)
            play.require(sheet.hp == 0, f"A wound heals only at 0 hit points; {name} is still up.")
            wounds.rally(play, character, self.track)
        else:
            wounds.soak(play, character, self.track, *self._chosen(play, character))

    def _chosen(self, play: Play, character: Character) -> tuple[Event, Offer]:
        hits, name = offers.hits(play.table, character), play.name(character)
        if self.hit is not None:
            hits = [(event, offer) for event, offer in hits if offer.id == self.hit]
        elif self.entry is not None:
            hits = [(event, offer) for event, offer in hits if offer.id in self._of_the_entry]
            hits.sort(key=lambda hit: (not hit[1].taken, hit[0].amount))
        if not hits:
            raise Impossible(
                f"A wound cuts a hit taken in this combat, and {name} has no such hit."
            )
        event, offer = hits[-1]
        if offer.taken:
            raise Impossible(f"{name} has already taken a wound for that hit.")
        lapsed = f"That hit’s offer ended with {name}’s next turn."
        play.require(offers.is_open(play.table, character, offer), lapsed)
        return event, offer


class LethalWound(OwnMove):
    verb = "lethal_wound"

    def run(self, play: Play) -> None:
        glory.blaze(play, self.character(play))


class CureWound(Move):
    """Removes the latest step on the `target`'s `track`, or on the track of a `wound`."""

    verb = "cure_wound"
    target: Id | None = None
    track: Track | None = None
    wound: Id | None = None
    # What cured it, for the log.
    source: Line = ""

    @model_validator(mode="after")
    def _named_somehow(self) -> Self:
        if self.wound is None and (self.target is None or self.track is None):
            raise ValueError("Give a wound, or a target and a track.")
        return self

    def run(self, play: Play) -> None:
        if self.wound is None:
            character, track = play.table.character(self.target), str(self.track)
        else:
            wound = play.table.wound(self.wound)
            character, track = play.table.character(wound.character_id), wound.location
        wounds.cure(play, character, track, self.source)


class AddWound(Move):
    """A step that buys nothing, such as one from before the campaign came here."""

    verb = "add_wound"
    amendable = ("track",)
    target: Id
    track: Track
    permanent: bool = False

    def run(self, play: Play) -> None:
        character = play.table.character(self.target)
        wounds.inflict(play, character, self.track, permanent=self.permanent)


def _hit_ids(columns: dict[str, Any] | None) -> set[int]:
    """The hits on one side of a recorded change to a character."""
    events = (columns or {}).get("sheet", {}).get("fight", {}).get("events", [])
    return {event["offer"]["id"] for event in events if event["offer"]}


ACTIONS = (TakeWound, LethalWound, CureWound, AddWound)
