"""Named counters (T19)."""

from rules import named, visibility
from rules.actions.base import OwnMove
from rules.common import counters
from rules.fields import Bonus, Key, Name, Quantity, validate
from rules.play import Play
from rules.refusals import Malformed
from rules.sheet import Counter
from rules.wording import listed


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
        updated = named.with_one(sheet.counters, new, "", "counter")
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


ACTIONS = (SetCounter, UseCounter, RemoveCounter)
