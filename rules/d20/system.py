"""What the shared 3.5 and Pathfinder actions ask of a system."""

from abc import abstractmethod

from rules.d20.rolls import Result
from rules.d20.totals import Totals
from rules.models import Character
from rules.modifiers import Total
from rules.play import Play
from rules.system import System
from rules.table import Table


class D20System(System):
    @abstractmethod
    def totals(self, table: Table, character: Character) -> Totals: ...

    @abstractmethod
    def d20(
        self,
        play: Play,
        who: Character,
        purpose: str,
        bonus: Total,
        face: int | None = None,
        total: int | None = None,
    ) -> Result:
        """A character's d20, with whatever the system lets them spend on it."""

    def initiative_bonus(self, table: Table, character: Character) -> Total:
        return self.totals(table, character).initiative()

    def roll_initiative(
        self, play: Play, character: Character, face: int | None
    ) -> tuple[int, str]:
        bonus = self.initiative_bonus(play.table, character)
        result = self.d20(play, character, "initiative", bonus, face)
        return result.total, result.how


def system_of(play: Play) -> D20System:
    assert isinstance(play.system, D20System)
    return play.system
