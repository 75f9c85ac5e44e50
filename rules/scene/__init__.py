"""The table as one viewer sees it: plain values, for the screens and the API alike."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from rules import store, visibility
from rules.common import clock
from rules.models import Character, Entry, Pile
from rules.scene import characters, entries
from rules.scene.values import CharacterView, CombatView, EntryView, PlayerView
from rules.table import Table
from rules.viewer import Viewer
from rules.visibility import Sight
from rules.wording import HOUR


class Snapshot:
    """A table and its latest entries at one revision. It describes each thing only once."""

    def __init__(self, table: Table, log: list[Entry]) -> None:
        self.table = table
        self.log = log
        # The players whose characters the last change reached, where that is known.
        self.concerned: set[int | None] = set()
        self._characters: dict[tuple[int, Sight, bool], CharacterView] = {}
        self._entries: dict[tuple[int, str, int], EntryView] = {}
        # What the system said of each character a revision ago. Where it says the same again, the
        # old value is kept, so that screens find it unchanged without looking into it.
        self._details: dict[tuple[int, Sight], object] = {}

    @classmethod
    def read(cls, campaign_id: int) -> "Snapshot":
        return cls(*store.read(campaign_id))

    @property
    def revision(self) -> int:
        return self.table.campaign.revision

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
            kept = set(latest) - {entry.id for entry in changed}
            following._entries = {
                key: view for key, view in self._entries.items() if key[0] in kept
            }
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

    def entry(self, entry: Entry, viewer: Viewer) -> EntryView:
        key = entry.id, viewer.role, viewer.id
        if key not in self._entries:
            self._entries[key] = entries.describe(self.table, entry, viewer)
        return self._entries[key]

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


class Scene:
    def __init__(self, snapshot: Snapshot, viewer: Viewer) -> None:
        self._snapshot = snapshot
        self._table = snapshot.table
        self.viewer = viewer
        self.campaign = snapshot.table.campaign
        self.system = snapshot.table.system
        self.players = snapshot.players
        self.may_act = entries.may_act(snapshot.table, viewer)

    @cached_property
    def combat(self) -> CombatView | None:
        combat = self._table.combat
        if combat is None:
            return None
        if self._sees(combat.acting):
            return CombatView(combat.round, combat.acting, awaited=True)
        shown = combat.shown_acting if self._sees(combat.shown_acting) else None
        return CombatView(combat.round, shown, awaited=False)

    @cached_property
    def characters(self) -> list[CharacterView]:
        acting = self.combat.acting if self.combat else None
        return [
            self._snapshot.character(character, sight, character.id == acting)
            for character in self._snapshot.in_order
            if (sight := visibility.sight(character, self.viewer))
        ]

    @cached_property
    def own(self) -> list[CharacterView]:
        """The characters whose sheets the viewer holds, oldest first."""
        return sorted((c for c in self.characters if c.sight >= Sight.SHEET), key=lambda c: c.id)

    @cached_property
    def decks(self) -> tuple[str, ...]:
        """The kinds of deck that this campaign plays with."""
        return tuple(pile.kind for pile in self._table.all(Pile) if pile.in_use)

    def table_die(self, deck: str) -> str:
        """What is rolled, where a roll table stands in for that deck."""
        return self._table.pile(deck).die

    @property
    def quiet_for_an_hour(self) -> bool:
        """For the GM: whether an hour can be skipped with nothing to see first (T11)."""
        return not clock.next_deadlines(self._table, self._table.clock + HOUR)

    @cached_property
    def log(self) -> list[EntryView]:
        return self.read(self._snapshot.log)

    def read(self, log: list[Entry]) -> list[EntryView]:
        """An entry with nothing in it for this viewer is left out."""
        views = (self._snapshot.entry(entry, self.viewer) for entry in log)
        return [view for view in views if view.lines]

    def character(self, character_id: int | None) -> CharacterView | None:
        return next((one for one in self.characters if one.id == character_id), None)

    def player(self, player_id: int | None) -> PlayerView | None:
        return self._snapshot.players_by_id.get(player_id)

    def _sees(self, character_id: int | None) -> bool:
        character = self._table.find(Character, character_id)
        return bool(character and visibility.sight(character, self.viewer))
