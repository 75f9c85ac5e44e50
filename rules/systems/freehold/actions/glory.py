"""Glory and heirs (F12)."""

from typing import Annotated

from pydantic import Field

from rules.actions.base import Move, OwnMove
from rules.common import chips
from rules.fields import WHOLE, Id, Ids, Remark
from rules.permissions import Permissions
from rules.play import Play
from rules.story import Span, working
from rules.systems.freehold import glory
from rules.systems.freehold.sheet import sheet_of

Points = Annotated[int, Field(ge=1, le=1000), WHOLE]


class AwardGlory(Move):
    verb = "award_glory"
    amendable = ("amount", "reason")
    targets: Ids
    amount: Points = 1
    reason: Remark = ""

    def run(self, play: Play) -> None:
        for character in play.table.each(self.targets):
            chips.move(play, glory.GLORY, self.amount, None, character, self.reason)
            gain = Span(f" gains {self.amount} Glory", style="good")
            play.tell_of(character, character, gain, working(self.reason), ".")


class SpendGlory(OwnMove):
    """What Glory buys is for the table to say."""

    verb = "spend_glory"
    amendable = ("amount", "reason")
    amount: Points = 1
    reason: Remark = ""

    def run(self, play: Play) -> None:
        character = self.character(play)
        play.require(not sheet_of(character).dead, f"{play.name(character)} is dead.")
        glory.spend(play, character, self.amount, self.reason)
        play.tell_of(
            character, character, f" spends {self.amount} Glory", working(self.reason), "."
        )


class NameHeir(OwnMove):
    """For an `heir` already at the table. A new one is added with `replaces`."""

    verb = "name_heir"
    heir: Id

    def authorize(self, may: Permissions) -> None:
        may.own(self.target)
        may.tend(self.heir)
        if not may.table.character(self.heir).is_pc:
            may.own(self.heir)

    def run(self, play: Play) -> None:
        glory.bequeath(play, self.character(play), play.table.character(self.heir))


ACTIONS = (AwardGlory, SpendGlory, NameHeir)
