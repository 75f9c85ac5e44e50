"""Actions on the log itself. The engine carries them out."""

from typing import Any

from pydantic import Field

from rules.actions.base import Action, Amendment
from rules.fields import Id, Signed
from rules.permissions import Permissions
from rules.refusals import Malformed
from rules.table import Table


class Undo(Action):
    """Take back an entry: by default, one's own latest. `cascade` takes its dependents too."""

    verb = "undo"
    entry: Id | None = None
    cascade: bool = False

    def authorize(self, may: Permissions) -> None:
        if self.cascade:
            may.gm()


class Redo(Action):
    """Bring back an undone entry, with the same rolls: by default, the last one undid."""

    verb = "redo"
    entry: Id | None = None

    def authorize(self, may: Permissions) -> None:
        """Whose entry it is decides; see rules.log."""


class Amend(Action):
    """Work an entry out again with other `fields`, or real `dice` by the keys of its rolls."""

    verb = "amend"
    entry: Id
    fields: dict[str, Any] = Field(default_factory=dict)
    dice: dict[str, Signed] = Field(default_factory=dict)

    def authorize(self, may: Permissions) -> None:
        """Whose entry it is decides; see rules.log."""

    def amendment(self, table: Table) -> Amendment:
        if not (self.fields or self.dice):
            raise Malformed("Change something first.")
        return Amendment(self.entry, self.fields, self.dice)
