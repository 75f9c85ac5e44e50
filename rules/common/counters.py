"""Using up a character's named counters (T19)."""

from rules import visibility
from rules.models import Character
from rules.play import Play
from rules.refusals import Unseen
from rules.sheet import Counter


def named(character: Character, name: str) -> Counter:
    counter: Counter | None = character.sheet.counter(name)
    if counter is None:
        raise Unseen(f"There is no counter called “{name}” on that sheet.", "name")
    return counter


def use(play: Play, character: Character, counter: Counter, amount: int) -> None:
    name = play.name(character)
    play.require(amount <= counter.left, f"{name} has {counter.left} of {counter.name} left.")
    counter.left = max(0, min(counter.left - amount, max(counter.left, counter.maximum)))
    did = f"uses {amount}" if amount >= 0 else f"regains {-amount}"
    told = f" {did} of {counter.name}: {counter.left} left."
    play.tell(character, told, to=visibility.holder(character))
