"""A loose roll, which no rule asks for."""

from rules import visibility
from rules.actions.base import Move
from rules.fields import Id, Line, Notation, Signed
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Malformed
from rules.story import EVERYONE, Span, gm_named, working
from rules.wording import number


class RollDice(Move):
    """Any dice, for any reason. A `secret` roll is seen by the roller and the GM alone."""

    verb = "roll"
    dice: Notation
    total: Signed | None = None
    reason: Line = ""
    secret: bool = False
    target: Id | None = None

    def authorize(self, may: Permissions) -> None:
        may.own(self.target)

    def run(self, play: Play) -> None:
        if "d" not in self.dice:
            raise Malformed("There are no dice in that. Try 2d6+3.", "dice")
        roll = play.dice.roll(self.reason or "a roll", self.dice, None, self.total, "total")
        faces = ", ".join(map(str, roll.faces)) or roll.source
        roller = play.table.character(self.target) if self.target else None
        audience = visibility.onlookers(roller) if roller else EVERYONE
        play.tell(
            roller or (gm_named(play.actor.name) if play.actor.is_gm else play.actor.name),
            f" {'secretly ' if self.secret else ''}rolls {self.dice}",
            f" for {self.reason}: " if self.reason else ": ",
            Span(number(roll.total), style="number"),
            working(faces),
            ".",
            to=visibility.only(play.actor) if self.secret else audience,
        )
        play.reply["total"] = roll.total


ACTIONS = (RollDice,)
