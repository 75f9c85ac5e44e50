"""An action is a typed, validated value named with a game verb."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from rules.dice import Roll
from rules.fields import Id, Typed
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Part, Play
from rules.table import Table
from rules.viewer import Viewer


@dataclass(frozen=True)
class Amendment:
    """How to work an entry out again (T27)."""

    entry: int
    fields: Mapping[str, Any] = field(default_factory=dict)
    # Results of real dice, by the key of the roll that each replaces.
    dice: Mapping[str, int] = field(default_factory=dict)
    # Picks one of the entry's rolls, and says what is being spent on it.
    twist: Callable[[list[Roll]], tuple[str, dict[str, Any]]] | None = None
    # The fields are a choice that the rules themselves leave to whoever asks.
    by_right: bool = False

    @property
    def rewrites(self) -> bool:
        """A twist or a choice is within the rules. Anything else takes the right to undo."""
        return self.twist is None and not self.by_right


class Action(Typed):
    verb: ClassVar[str]
    # Whether a player may still do it where players only look.
    open_to_onlookers: ClassVar[bool] = False

    override: bool = False

    def authorize(self, may: Permissions) -> None:
        may.gm()

    def amendment(self, table: Table) -> Amendment | None:
        return None

    def as_request(self) -> dict[str, Any]:
        return {"action": self.verb, **self.model_dump(mode="json", exclude_unset=True)}


class Move(Action):
    """An action that runs a rule."""

    # The fields that an amendment may change.
    amendable: ClassVar[tuple[str, ...]] = ()
    # False where running it again would make new characters, whom the kept rolls do not fit.
    reworkable: ClassVar[bool] = True

    def fetch(self, table: Table, actor: Viewer) -> None:
        """Load what the rule needs beyond the table. The only step here that may query."""

    def run(self, play: Play) -> None:
        raise NotImplementedError

    def outline(self, play: Play) -> Iterable[Part]:
        """What a preview says when it has to stop at a roll."""
        return ()


class OwnMove(Move):
    """A move for one character, open to its player."""

    target: Id

    def authorize(self, may: Permissions) -> None:
        may.own(self.target)

    def character(self, play: Play) -> Character:
        return play.table.character(self.target)
