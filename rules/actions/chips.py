"""Corrections to chips (T5). Earning and spending them is each system's business."""

from rules import visibility
from rules.actions.base import Move
from rules.common import chips
from rules.fields import Id, Key, Quantity
from rules.models import Player
from rules.play import Play
from rules.refusals import Malformed
from rules.story import EVERYONE
from rules.wording import count, listed


class SetChips(Move):
    """Corrects what a player or a character holds. The ledger shows the difference."""

    verb = "set_chips"
    owner: Id
    chip: Key
    count: Quantity

    def run(self, play: Play) -> None:
        table, kind = play.table, play.system.chips.get(self.chip)
        if kind is None:
            raise Malformed(f"The chips here are {listed(play.system.chips) or 'none'}.", "chip")
        owner = table.player(self.owner) if kind.held_by_players else table.character(self.owner)
        chips.settle_at(play, self.chip, owner, self.count, "corrected by the GM")
        audience = EVERYONE if isinstance(owner, Player) else visibility.onlookers(owner)
        play.tell(owner, f" now holds {count(self.count, kind.name)}.", to=audience)


ACTIONS = (SetChips,)
