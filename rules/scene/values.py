"""What a viewer is shown. These are frozen, so that equal values mean an unchanged screen."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rules import visibility
from rules.dice import Roll
from rules.sheet import Counter
from rules.story import DealtCard
from rules.visibility import Line, Sight


@dataclass(frozen=True)
class Badge:
    """A state or an effect in force. Only an effect has an id, and can be ended."""

    name: str
    meaning: str
    id: int | None = None
    time_left: str = ""


@dataclass(frozen=True)
class Place:
    """Where a creature stands in the combat."""

    initiative: int | None
    acting: bool
    stance: str


@dataclass(frozen=True)
class CharacterView:
    id: int
    name: str
    kind: str
    sight: Sight
    health: str
    place: Place | None
    player: int | None = None
    conditions: tuple[str, ...] = ()
    badges: tuple[Badge, ...] = ()
    # What the system shows of it, from Sight.VITALS up.
    details: Any = None
    subtitle: str = ""
    notes: str = ""
    counters: tuple[Counter, ...] = ()
    hidden: bool = False
    public_name: str = ""
    gm_notes: str = ""

    @property
    def off_turn(self) -> "CharacterView":
        """For panels, which look the same whoever's turn it is unless it has a stance."""
        if not self.place or self.place.stance or not self.place.acting:
            return self
        return replace(self, place=replace(self.place, acting=False))


@dataclass(frozen=True)
class PlayerView:
    id: int
    name: str
    details: dict[str, Any] = field(default_factory=dict)
    absent: bool = False


@dataclass(frozen=True)
class CombatView:
    round: int
    acting: int | None
    # False for players while a hidden creature acts, though their marker stays put (T16).
    awaited: bool


@dataclass(frozen=True)
class EntryView:
    id: int
    action: str
    author: str
    clock: int
    lines: tuple[Line, ...]
    undone: bool
    amended: bool
    amends: int | None
    can_rewind: bool
    can_amend: bool
    # The pcs who made a check in it, which can still be changed after the roll.
    rollers: tuple[int, ...]
    # For the GM, who can amend them by their keys.
    rolls: tuple[Roll, ...]

    @property
    def summary(self) -> str:
        return visibility.summary(self.lines)

    @cached_property
    def cards(self) -> list[DealtCard]:
        return [line.card for line in self.lines if line.card]
