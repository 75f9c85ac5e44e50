"""What every system's sheet and options have in common."""

from typing import Annotated, ClassVar

from pydantic import Field

from rules.fields import Key, Name, Quantity, Typed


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

    counters: Annotated[list[Counter], Field(max_length=40, default_factory=list)]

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

    def counter(self, name: str) -> Counter | None:
        return next((c for c in self.counters if c.name.casefold() == name.casefold()), None)


class Options(Typed):
    """A campaign's house rules. Each field's title is how the log and the screens name it."""

    players_only_look: bool = Field(False, title="Players may only look")
