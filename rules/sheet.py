"""What every system's sheet has in common."""

from typing import Annotated, ClassVar, Self

from pydantic import Field

from rules import named
from rules.fields import ADDED, CLEARABLE, Amount, Key, Name, Quantity, Typed


class Counter(Typed):
    """Spell slots, ki, lay on hands (T19)."""

    name: Name
    left: Quantity
    maximum: Quantity
    # The kind of rest that refills it, or "" for none.
    refill: Key = ""


class Sheet(Typed):
    """What only one system knows about a character. A change of shape raises its version."""

    # The parts that a player may not write on their own sheet.
    kept_by_the_rules: ClassVar[frozenset[str]] = frozenset()
    # What the log calls a field, where its name will not do.
    words: ClassVar[dict[str, str]] = {}
    # The fields of free text. To write in one is no correction.
    prose: ClassVar[frozenset[str]] = frozenset()

    # The field that holds the main track's maximum.
    health_field: ClassVar[str] = "max_hp"

    counters: Annotated[list[Counter], Field(max_length=40, default_factory=list)]
    # In a bestiary: each foe of this kind rolls that maximum as it comes to the table.
    hp_dice: Annotated[Amount | None, CLEARABLE, ADDED] = None

    @property
    def calling(self) -> str:
        """What a character with no name goes by: the "Fighter" of "the Fighter"."""
        raise NotImplementedError

    @property
    def subtitle(self) -> str:
        raise NotImplementedError

    @property
    def health(self) -> tuple[int, int]:
        """The main track's current value and maximum."""
        raise NotImplementedError

    @property
    def track(self) -> tuple[int, int]:
        """The same, as the journal charts it."""
        return self.health

    def wounded_since(self, before: Self) -> bool:
        """For a system whose wounds are a number on the sheet."""
        return False

    def counter(self, name: str) -> Counter | None:
        return named.find(self.counters, name)
