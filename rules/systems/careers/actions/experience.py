"""Earning experience and spending it (K5 to K8)."""

from typing import Annotated, Literal

from rules import visibility
from rules.actions.base import Move, OwnMove
from rules.fields import KEY, Ids, Key, Line, Positive
from rules.play import Play
from rules.refusals import Impossible, Malformed
from rules.story import working
from rules.systems.careers import ledger
from rules.systems.careers.buying import Buyer, Plan
from rules.systems.careers.options import Trait, options_of
from rules.systems.careers.sheet import MAGIC, Row, sheet_of


class AwardXp(Move):
    """Each of the `targets` gets the whole amount. With none, each pc does."""

    verb = "award_xp"
    amendable = ("amount", "reason")
    amount: Positive
    targets: Ids | None = None
    reason: Line = ""

    def run(self, play: Play) -> None:
        earners = play.table.each(self.targets) if self.targets else play.table.party
        if not earners:
            raise Impossible("There is no party to award experience to yet.")
        for character in earners:
            sheet = sheet_of(character)
            row = Row(kind="award", what=self.reason or "Awarded", xp=self.amount)
            ledger.enter(play, sheet, row)
            told = f" earns {self.amount} experience" + (self.reason and f": {self.reason}")
            unspent = working(f"{sheet.xp} to spend", to=visibility.holder(character))
            play.tell_of(character, character, told, unspent, ".")


class _Purchase(OwnMove):
    def run(self, play: Play) -> None:
        character = self.character(play)
        buyer = Buyer(options_of(play.table), sheet_of(character), play.require)
        self.choose(buyer)
        if not buyer.rows:
            raise Impossible("That adds nothing to the sheet. Choose a dot first.")
        ledger.pay(play, character, buyer)

    def choose(self, buyer: Buyer) -> None:
        raise NotImplementedError


class Buy(_Purchase):
    """One dot. A `specialty` or `magic` dot is turned from the skill that `name` gives."""

    verb = "buy"
    trait: Annotated[Literal["skill", "specialty", "magic", "element", "magic_power"], KEY]
    name: Key = ""
    aspect: Line = ""

    def choose(self, buyer: Buyer) -> None:
        if self.trait == "magic_power":
            buyer.magic_power()
        elif not self.name:
            raise Malformed("Name the skill or the element.", "name")
        elif self.trait == "skill":
            buyer.skill(self.name)
        elif self.trait == "element":
            buyer.element(self.name)
        else:
            buyer.turn(self.name, MAGIC if self.trait == MAGIC else self.aspect)


class Build(_Purchase, Plan):
    """A whole plan at once, or none of it."""

    verb = "build"

    def choose(self, buyer: Buyer) -> None:
        buyer.follow(self)


class Unspecialise(_Purchase):
    verb = "unspecialise"
    name: Trait

    def choose(self, buyer: Buyer) -> None:
        buyer.turn_back(self.name)


ACTIONS = (AwardXp, Buy, Build, Unspecialise)
