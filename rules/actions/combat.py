"""Starting, running and ending a combat (T13 to T16)."""

from typing import Annotated, Literal

from pydantic import Field

from rules import visibility
from rules.actions.base import Move, OwnMove
from rules.common import effects, order, turns
from rules.fields import Bonus, Face, Id, Ids, Positive, Remark
from rules.models import Character, Combat, Slot
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Forbidden, Impossible
from rules.story import GM_ONLY, Span
from rules.wording import count, listed

TURN_IS_OVER = "That turn is already over."


def open_combat(play: Play, chosen: list[Character] | None = None) -> list[Slot]:
    table = play.table
    fighters = chosen or table.ready_to_fight
    if table.combat:
        raise Impossible("A combat is already running. End it first.")
    if not fighters:
        raise Impossible("There is nobody to fight. Add characters or foes first.")
    table.add(Combat(began_at=table.clock))
    return [order.join(play, character) for character in fighters]


def call_for_initiative(play: Play, chosen: list[Character] | None = None) -> None:
    slots = open_combat(play, chosen)
    play.tell("Roll for initiative.")
    unheld = [slot for slot in slots if not play.table.character(slot.character).player_id]
    order.roll(play, unheld, {}, share=True)


class CallInitiative(Move):
    """Rolls for the GM's creatures, and asks each phone for its own."""

    verb = "call_initiative"
    targets: Ids | None = None

    def run(self, play: Play) -> None:
        call_for_initiative(play, play.table.each(self.targets or []))


class StartCombat(Move):
    """Begins round 1, rolling for all who have no initiative yet.

    Those in `targets` take part; failing that, those in `initiative`; failing that, everyone.
    """

    verb = "start_combat"
    initiative: Annotated[dict[Id, Bonus], Field(max_length=500, default_factory=dict)]
    targets: Ids | None = None
    share_rolls: bool = True

    def run(self, play: Play) -> None:
        table = play.table
        named = table.each(dict.fromkeys([*(self.targets or []), *self.initiative]))
        if table.fight or not table.combat:
            open_combat(play, named)
        combat = order.combat_of(table)
        for character in named:
            if not combat.slot_of(character.id):
                order.join(play, character)
        if not combat.occupied:
            raise Impossible("Everyone has left this combat. End it, or let someone join.")
        play.tell("Combat begins.")
        unplaced = [
            s for s in combat.occupied if s.initiative is None or s.character in self.initiative
        ]
        order.roll(play, unplaced, self.initiative, share=self.share_rolls)
        turns.begin(play, combat)


class SetInitiative(OwnMove):
    """Enters or corrects a character's initiative, joining the combat if need be."""

    verb = "set_initiative"
    amendable = ("total", "roll")
    total: Bonus | None = None
    roll: Face | None = None

    def authorize(self, may: Permissions) -> None:
        may.own(self.target)
        slot = order.combat_of(may.table).slot_of(self.target)
        if slot and slot.initiative is not None and not may.actor.is_gm:
            raise Forbidden("Your initiative is in. Ask the GM to change it.")

    def run(self, play: Play) -> None:
        combat, character = order.combat_of(play.table), self.character(play)
        slot = combat.slot_of(character.id)
        if slot is None:
            slot = order.join(play, character)
            play.tell(character, " joins the combat.")
        if self.total is None:
            total, how = play.system.roll_initiative(play, character, self.roll)
        else:
            total, how = self.total, ""
        order.place(combat, slot, total)
        order.tell_initiative(play, character, total, how)


class Reorder(Move):
    verb = "reorder"
    target: Id
    direction: Literal["earlier", "later"]

    def run(self, play: Play) -> None:
        character, earlier = play.table.character(self.target), self.direction == "earlier"
        slot = order.slot_of(play, character)
        passed = order.shift(order.combat_of(play.table), slot, -1 if earlier else 1)
        side = " now acts before " if earlier else " now acts after "
        play.tell(character, side, play.table.character(passed.character), ".", to=GM_ONLY)


class NextTurn(Move):
    """Ends the turn. With `acting` (and `round`), only if it is still that turn."""

    verb = "next_turn"
    acting: Id | None = None
    round: Positive | None = None

    def authorize(self, may: Permissions) -> None:
        may.own(self.acting)
        if self.acting is None and not may.actor.is_gm:
            acting = may.table.find(Character, turns.fight_of(may.table).acting)
            if acting is None or acting.player_id != may.actor.player_id:
                raise Forbidden("You can end only your own turn.")

    def run(self, play: Play) -> None:
        fight = turns.fight_of(play.table)
        if self.acting not in (None, fight.acting) or self.round not in (None, fight.round):
            raise Impossible(TURN_IS_OVER)
        turns.finish(play, fight)


class Delay(OwnMove):
    verb = "delay"

    def run(self, play: Play) -> None:
        turns.delay(play, turns.fight_of(play.table), self.character(play))


class Ready(OwnMove):
    verb = "ready"
    trigger: Remark = ""

    def run(self, play: Play) -> None:
        fight, character = turns.fight_of(play.table), self.character(play)
        slot = order.slot_of(play, character)
        slot.stance, slot.stance_round, slot.trigger = "ready", fight.round, self.trigger
        trigger = Span(self.trigger and f": {self.trigger}", visibility.onlookers(character))
        play.tell(character, " readies an action", trigger, ".")
        if fight.acting == character.id:
            turns.finish(play, fight)


class StepIn(OwnMove):
    """Stops delaying, or takes a readied action."""

    verb = "step_in"

    def run(self, play: Play) -> None:
        turns.step_in(play, turns.fight_of(play.table), self.character(play))


class LeaveCombat(OwnMove):
    verb = "leave_combat"

    def run(self, play: Play) -> None:
        character = self.character(play)
        order.slot_of(play, character)
        play.tell(character, " leaves the combat.")
        turns.leave(play, [character])


class EndCombat(Move):
    """`clear` says which of this combat's foes come off the table."""

    verb = "end_combat"
    acting: Id | None = None
    clear: Literal["down", "all", "none"] = "down"

    def run(self, play: Play) -> None:
        table, combat = play.table, order.combat_of(play.table)
        if self.acting not in (None, combat.acting):
            raise Impossible(TURN_IS_OVER)
        rounds = f" after {count(combat.round, 'round')}" if combat.round else ""
        play.tell(f"Combat ends{rounds}.")
        fought = {slot.character for slot in combat.slots}
        gone = [one for one in table.characters if one.id in fought and self._clears(play, one)]
        for foe in gone:
            foe.archived = True
        if combat.round:
            effects.end_fight(play, combat)
        play.system.end_combat(play)
        table.remove(combat)
        if gone:
            play.tell(f"Off the table: {listed(foe.label for foe in gone)}.", to=GM_ONLY)

    def _clears(self, play: Play, character: Character) -> bool:
        beaten = self.clear == "down" and play.system.is_down(character)
        return character.is_foe and not character.player_id and (beaten or self.clear == "all")


ACTIONS = (
    CallInitiative,
    StartCombat,
    SetInitiative,
    Reorder,
    NextTurn,
    Delay,
    Ready,
    StepIn,
    LeaveCombat,
    EndCombat,
)
