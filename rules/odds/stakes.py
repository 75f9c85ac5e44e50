"""What the odds ask of a system whose foes attack."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from rules.models import Character
from rules.odds.duel import Duel
from rules.odds.enumeration import Chances
from rules.table import Table


class Fate(NamedTuple):
    """What one attack did to its target."""

    hit: bool = False
    # How many, in a system that counts them.
    wound: int = 0
    drop: bool = False
    doom: bool = False


@dataclass(frozen=True)
class Words:
    """One part of a `Fate`, as a system says it."""

    label: str
    # Finishes "12 of 100 attacks …".
    verb: str
    meaning: str


@dataclass(frozen=True)
class Choice:
    """Something that the rules leave to the target, and that moves the odds."""

    question: str
    usual: str
    other: str


class Stakes(ABC):
    """For a system whose sheets keep their attacks as `weapons`."""

    # For each part of a Fate, in its order.
    words: ClassVar[tuple[Words, Words, Words, Words]]

    @abstractmethod
    def numbers(self, table: Table, foe: Character, weapon: Any) -> str:
        """Such as "+9, 1d8+4, ×3"."""

    def choice(self, table: Table, options: Any) -> Choice | None:
        return None

    @abstractmethod
    def fates(self, duel: Duel, weapon: Any, *, chosen: bool) -> Chances[Fate]:
        """Of one attack, by playing the system's own rule. `chosen` takes the other choice."""
