"""One revision of a campaign, described as its viewers ask for it."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from weakref import WeakValueDictionary

from rules import spares, store
from rules.models import Character, Entry
from rules.scene import characters, entries
from rules.scene.values import CharacterView, EntryView, PlayerView
from rules.table import Table
from rules.viewer import Viewer
from rules.visibility import Sight

# By campaign, for as long as someone holds it: what its open pages were last shown.
_on_show: WeakValueDictionary[int, "Snapshot"] = WeakValueDictionary()


class Snapshot:
    """A table and its latest entries at one revision. It describes each thing only once."""

    def __init__(self, table: Table, log: list[Entry]) -> None:
        self.table = table
        self.log = log
        # The players whose characters the last change reached, where that is known.
        self.concerned: set[int | None] = set()
        self._characters: dict[tuple[int, Sight, bool], CharacterView] = {}
        # For each viewer, by id.
        self._entries: defaultdict[str, dict[int, EntryView]] = defaultdict(dict)
        # What the system said of each character a revision ago. Where it says the same again, the
        # old value is kept, so that screens find it unchanged without looking into it.
        self._details: dict[tuple[int, Sight], object] = {}

    @classmethod
    def read(cls, campaign_id: int) -> "Snapshot":
        return cls(*store.read(campaign_id))

    @classmethod
    def at_hand(cls, campaign_id: int) -> "Snapshot":
        """As `read`, but from memory while that is current. Its rows are not to be changed."""
        if shown := _on_show.get(campaign_id):
            campaign = store.find(campaign_id)
            if campaign.revision == shown.revision:
                # Its own, since another thread goes through those of the one on show.
                lent = cls(spares.lend(shown.table, campaign), shown.log)
                lent._characters = shown._characters.copy()
                lent._keep_entries(shown, but=())
                return lent
        return cls.read(campaign_id)

    @property
    def revision(self) -> int:
        return self.table.campaign.revision

    def offer(self) -> None:
        """Let requests start from this committed revision, for as long as the caller keeps it."""
        _on_show[self.table.campaign.id] = self
        spares.offer(self.table)

    def after(self, table: Table, changed: Collection[Entry]) -> "Snapshot":
        """After exactly these entries. It keeps the descriptions that they cannot have reached."""
        by_id = {entry.id: entry for entry in (*self.log, *changed)}
        latest = sorted(by_id, reverse=True)[: store.RECENT_ENTRIES]
        departed = self.table.departed | table.departed
        table.departed = {key: one for key, one in departed.items() if one.masked}
        following = Snapshot(table, [by_id[entry_id] for entry_id in latest])
        subjects = {subject for entry in changed for subject in entry.subjects}
        touched = {subject.rpartition(":")[2] for subject in subjects}
        acting = table.combat.acting if table.combat and "turn" in subjects else None
        following.concerned = {
            one.player_id for one in table.characters if str(one.id) in touched or one.id == acting
        }
        following._details = {key[:2]: view.details for key, view in self._characters.items()}
        if not subjects & {"clock", "options"}:
            unmoved = {
                one for one, turn in following._turns.items() if self._turns.get(one) == turn
            }
            following._characters = {
                key: view
                for key, view in self._characters.items()
                if key[0] in unmoved and str(key[0]) not in touched
            }
        if following._masks == self._masks:
            gone = by_id.keys() - latest
            following._keep_entries(self, but=gone | {entry.id for entry in changed})
        return following

    def character(self, character: Character, sight: Sight, acting: bool) -> CharacterView:
        key = character.id, sight, acting
        if key in self._characters:
            return self._characters[key]
        alike = character.player_id and not self.table.system.sheet_has_secrets
        if sight == Sight.SECRETS and alike:
            view = characters.for_the_gm(self.character(character, Sight.SHEET, acting), character)
        else:
            view = characters.describe(self.table, character, sight, acting)
            if (former := self._details.pop(key[:2], None)) and former == view.details:
                view = replace(view, details=former)
        self._characters[key] = view
        return view

    def entries(self, log: list[Entry], viewer: Viewer) -> list[EntryView]:
        known = self._entries[viewer.key]
        for entry in log:
            if entry.id not in known:
                known[entry.id] = entries.describe(self.table, entry, viewer)
        return [known[entry.id] for entry in log]

    def _keep_entries(self, other: "Snapshot", but: Collection[int]) -> None:
        for viewer, known in other._entries.copy().items():
            kept = self._entries[viewer] = known.copy()
            for entry_id in but:
                kept.pop(entry_id, None)

    @cached_property
    def players(self) -> list[PlayerView]:
        describe = self.table.system.describe_player
        return [
            PlayerView(one.id, one.name, describe(self.table, one), one.absent)
            for one in self.table.players
        ]

    @cached_property
    def players_by_id(self) -> dict[int | None, PlayerView]:
        return {one.id: one for one in self.players}

    @cached_property
    def in_order(self) -> list[Character]:
        """Those in the combat by their turns, then the party, then the rest."""
        slots = self.table.combat.occupied if self.table.combat else []
        places = {slot.character: index for index, slot in enumerate(slots)}
        return sorted(
            self.table.characters, key=lambda c: (places.get(c.id, len(slots)), not c.is_pc)
        )

    @cached_property
    def _turns(self) -> dict[int, object]:
        """For each character, all of the combat that its description depends on."""
        table, combat = self.table, self.table.combat
        if combat is None:
            return dict.fromkeys(character.id for character in table.characters)
        places = {
            s.character: (s.initiative, s.stance, s.visited, s.character == combat.acting)
            for s in combat.occupied
        }
        # The rounds that an effect has left count down as the turn passes its place.
        passed = [(slot.id, slot.visited) for slot in combat.slots]
        return {
            one.id: (combat.id, combat.round, places.get(one.id), table.effects_of(one) and passed)
            for one in table.characters
        }

    @cached_property
    def _masks(self) -> object:
        """All that decides how an old entry reads."""
        named = *self.table.characters, *self.table.departed.values()
        guises = [(c.id, c.kind, c.hidden, c.public_name, c.player_id, c.archived) for c in named]
        return guises, self.table.campaign.options.players_only_look
