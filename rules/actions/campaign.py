"""Game sessions, house rules and loose rolls."""

from typing import Annotated

from pydantic import ConfigDict, Field

from rules import visibility
from rules.actions.base import Move
from rules.fields import Id, Key, Line, Name, Notation, Signed
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Malformed
from rules.story import EVERYONE, Span, gm_named, working
from rules.wording import number


class StartSession(Move):
    verb = "start_session"

    def run(self, play: Play) -> None:
        campaign = play.table.campaign
        running = f"Session {campaign.session} is still running. End it first."
        play.require(not campaign.in_session, running)
        campaign.session += 1
        campaign.in_session = True
        play.tell(f"Session {campaign.session} begins.")
        play.system.start_session(play)


class EndSession(Move):
    """`winners` are the players whom the GM picks from a tie."""

    verb = "end_session"
    winners: Annotated[list[Id], Field(max_length=100)] | None = None

    def run(self, play: Play) -> None:
        campaign = play.table.campaign
        play.require(campaign.in_session, "No session is running. Start one first.")
        campaign.in_session = False
        play.tell(f"Session {campaign.session} ends.")
        picked = None if self.winners is None else [play.table.player(w) for w in self.winners]
        play.system.end_session(play, picked)


class RenameCampaign(Move):
    verb = "rename_campaign"
    name: Name

    def run(self, play: Play) -> None:
        play.table.campaign.name = self.name
        play.tell(f"The campaign is now called {self.name}.")


class SetOptions(Move):
    """Its fields are the system's options, laid over those of a `preset` if one is named."""

    model_config = ConfigDict(extra="allow")
    verb = "set_options"
    preset: Key = ""

    def run(self, play: Play) -> None:
        campaign = play.table.campaign
        before = campaign.options
        preset = before.preset(self.preset).values if self.preset else {}
        campaign.options = before.changed({**preset, **(self.model_extra or {})})
        for title, setting in campaign.options.differences(before):
            play.tell(f"House rule “{title}”: {setting}.")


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


ACTIONS = (StartSession, EndSession, RenameCampaign, SetOptions, RollDice)
