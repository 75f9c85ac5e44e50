"""What every way of making a character has in common."""

from typing import Annotated, Any, Literal

from rules.actions.base import Move
from rules.common import roster
from rules.fields import KEY, Id, Line
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Forbidden, Impossible
from rules.sheet import Sheet

MAX_HELD_BY_A_PLAYER = 20
Kind = Annotated[Literal["pc", "npc", "foe"], KEY]


class Arrival(Move):
    reworkable = False
    kind: Kind
    name: Line = ""
    player: Id | None = None
    replaces: Id | None = None

    @property
    def is_for_the_gm(self) -> bool:
        return self.kind != "pc"

    def authorize(self, may: Permissions) -> None:
        mine = may.actor.player_id
        if mine is None:
            return
        if self.is_for_the_gm or self.player not in (None, mine):
            raise Forbidden("Players can add only a player character of their own.")
        may.own(self.replaces)
        if sum(one.player_id == mine for one in may.table.characters) >= MAX_HELD_BY_A_PLAYER:
            raise Impossible(f"You hold {MAX_HELD_BY_A_PLAYER} characters. Ask the GM for more.")

    def bring(
        self, play: Play, sheet: Sheet, count: int = 1, initiative: int | None = None, **more: Any
    ) -> list[Character]:
        """`more` are further columns of each newcomer."""
        table = play.table
        fallen = table.character(self.replaces) if self.replaces else None
        holder = self.player or play.actor.player_id or (fallen and fallen.player_id)
        newcomers = [
            Character(
                sheet=sheet.model_copy(deep=True),
                player_id=table.player(holder).id if holder else None,
                kind=self.kind,
                name=self.name,
                **more,
            )
            for _ in range(count)
        ]
        roster.arrive(play, newcomers, fallen)
        roster.introduce(play, newcomers)
        roster.join_any_combat(play, newcomers, initiative)
        play.reply |= {"created": newcomers[0].id, "characters": [one.id for one in newcomers]}
        return newcomers
