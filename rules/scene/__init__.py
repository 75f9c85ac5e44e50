"""The table as one viewer sees it: plain values, for the screens and the API alike."""

from functools import cached_property

from rules import visibility
from rules.common import clock
from rules.models import Character, Entry, Pile
from rules.scene import entries
from rules.scene.snapshot import Snapshot
from rules.scene.values import CharacterView, CombatView, EntryView, PlayerView
from rules.viewer import Viewer
from rules.visibility import Sight
from rules.wording import HOUR

__all__ = ["Scene", "Snapshot"]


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
        return [view for view in self._snapshot.entries(log, self.viewer) if view.lines]

    def character(self, character_id: int | None) -> CharacterView | None:
        return next((one for one in self.characters if one.id == character_id), None)

    def player(self, player_id: int | None) -> PlayerView | None:
        return self._snapshot.players_by_id.get(player_id)

    def _sees(self, character_id: int | None) -> bool:
        character = self._table.find(Character, character_id)
        return bool(character and visibility.sight(character, self.viewer))
