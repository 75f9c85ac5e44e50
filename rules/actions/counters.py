"""Named counters, and corrections to chips (T5, T19)."""

from rules import visibility
from rules.actions.base import Move, OwnMove
from rules.common import chips, counters
from rules.fields import Bonus, Id, Key, Name, Quantity, validate
from rules.models import Player
from rules.play import Play
from rules.refusals import Malformed
from rules.sheet import Counter
from rules.wording import count, listed


class SetCounter(OwnMove):
    """Adds a counter, or changes the one of that name."""

    verb = "set_counter"
    name: Name
    maximum: Quantity
    left: Quantity | None = None
    refill: Key = ""

    def run(self, play: Play) -> None:
        character, rests = self.character(play), play.system.rests
        if self.refill and self.refill not in rests:
            raise Malformed(f"A counter refills on {listed(rests, 'or')}, or never.", "refill")
        sheet, old = character.sheet, character.sheet.counter(self.name)
        kept = min(old.left, self.maximum) if old else self.maximum
        left = kept if self.left is None else self.left
        new = Counter(name=self.name, left=left, maximum=self.maximum, refill=self.refill)
        updated = [new if one is old else one for one in sheet.counters] + ([] if old else [new])
        character.sheet = validate(type(sheet), sheet.model_dump() | {"counters": updated})
        to = visibility.holder(character)
        play.tell(character, f" has {new.name}: {left} of {new.maximum}.", to=to)


class UseCounter(OwnMove):
    """A negative `amount` gives uses back."""

    verb = "use_counter"
    amendable = ("amount",)
    name: Name
    amount: Bonus = 1

    def run(self, play: Play) -> None:
        character = self.character(play)
        counters.use(play, character, counters.named(character, self.name), self.amount)


class RemoveCounter(OwnMove):
    verb = "remove_counter"
    name: Name

    def run(self, play: Play) -> None:
        character = self.character(play)
        character.sheet.counters.remove(counters.named(character, self.name))
        play.tell(character, f" no longer counts {self.name}.", to=visibility.holder(character))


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
        audience = None if isinstance(owner, Player) else visibility.onlookers(owner)
        play.tell(owner, f" now holds {count(self.count, kind.name)}.", to=audience)


ACTIONS = (SetCounter, UseCounter, RemoveCounter, SetChips)
