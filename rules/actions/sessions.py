"""Starting and ending a game session."""

from typing import Annotated

from pydantic import Field

from rules.actions.base import Move
from rules.fields import Id
from rules.play import Play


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


ACTIONS = (StartSession, EndSession)
