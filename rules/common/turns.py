"""The turn's way through the order (T9, T14, T16).

A place is due its turn until the turn has visited it this round. So however the GM reorders
the list, nobody loses a turn or gains one.
"""

from rules.common import clock, effects, order
from rules.models import Character, Combat, Slot
from rules.play import Play
from rules.refusals import Impossible
from rules.story import GM_ONLY
from rules.table import Table


def fight_of(table: Table) -> Combat:
    combat = order.combat_of(table)
    if combat.round == 0:
        raise Impossible("Initiative is still being gathered. Begin the combat first.")
    return combat


def begin(play: Play, combat: Combat) -> None:
    combat.round, combat.began_at = 1, play.table.clock
    effects.start_fight(play, combat)
    pass_on(play, combat)


def finish(play: Play, fight: Combat) -> None:
    """End the acting creature's turn, and start the next."""
    if fight.acting is not None:
        character = play.table.character(fight.acting)
        effects.end_turn(play, character)
        play.system.end_turn(play, character)
    pass_on(play, fight)


def pass_on(play: Play, fight: Combat) -> None:
    fight.acting = None
    while fight.acting is None and any(_takes_turns(play, slot) for slot in fight.occupied):
        slot = next((slot for slot in fight.slots if _is_due(fight, slot)), None)
        if slot is None:
            fight.round += 1
            play.tell(f"Round {fight.round}.")
            clock.advance(play, play.system.round_seconds)
            _tend_bystanders(play, fight)
        else:
            _visit(play, fight, slot)
    if fight.acting is None:
        fight.shown_acting = None
        play.tell("Nobody is left to act.", to=GM_ONLY)


def leave(play: Play, leaving: list[Character]) -> None:
    combat, ids = order.combat_of(play.table), {character.id for character in leaving}
    play.subjects |= {f"uses:{one}" for one in ids}
    for slot in combat.slots:
        slot.vacated = slot.vacated or slot.character in ids
    if combat.shown_acting in ids:
        combat.shown_acting = None
    if combat.acting in ids:
        finish(play, combat)


def delay(play: Play, fight: Combat, character: Character) -> None:
    """Hold the turn that is under way or, failing that, the character's next."""
    slot, acting = order.slot_of(play, character), fight.acting == character.id
    if slot.stance == "delay":
        raise Impossible(f"{play.name(character)} is already delaying.")
    slot.stance, slot.trigger = "delay", ""
    slot.stance_round = fight.round if acting or _is_due(fight, slot) else fight.round + 1
    play.tell(character, " delays.")
    if acting:
        pass_on(play, fight)


def step_in(play: Play, fight: Combat, character: Character) -> None:
    """One who delayed or readied acts now, and from then on just before whoever was acting."""
    slot, acting = order.slot_of(play, character), fight.slot_of(fight.acting)
    if not slot.stance or acting is None or acting is slot:
        raise Impossible(f"{play.name(character)} is not delaying and has no action readied.")
    name = play.name(character)
    play.require(_takes_turns(play, slot), f"{name} is in no state to act.")
    play.require(slot.stance_round <= fight.round, f"{name} has already acted this round.")
    moved = order.move_before(play.table, slot, acting)
    first_this_round, moved.visited = moved.visited < fight.round, fight.round
    if slot.stance == "ready":
        play.tell(character, " takes the readied action.")
    else:
        acting.interrupted = True
        play.tell(character, " stops delaying.")
        _give_turn(play, fight, character)
    if first_this_round:
        start_turn(play, character)


def start_turn(play: Play, character: Character) -> None:
    effects.start_turn(play, character)
    play.system.start_turn(play, character)


def _tend_bystanders(play: Play, fight: Combat) -> None:
    """Leaving the combat does not stop anyone dying or bleeding."""
    for character in play.table.characters:
        if clock.urgent(play.table, character) and not fight.slot_of(character.id):
            start_turn(play, character)


def _is_due(fight: Combat, slot: Slot) -> bool:
    return slot.visited < fight.round or slot.interrupted


def _takes_turns(play: Play, slot: Slot) -> bool:
    return not slot.vacated and play.system.takes_turns(play.table.character(slot.character))


def _visit(play: Play, fight: Combat, slot: Slot) -> None:
    resuming, slot.interrupted, slot.visited = slot.interrupted, False, fight.round
    if not resuming:
        effects.reach(play, fight, slot)
    if not _takes_turns(play, slot):
        return
    character = play.table.character(slot.character)
    if slot.stance_round < fight.round:
        slot.stance, slot.trigger = "", ""
    if not resuming:
        start_turn(play, character)
    if slot.stance != "delay" and _takes_turns(play, slot):
        _give_turn(play, fight, character)


def _give_turn(play: Play, fight: Combat, character: Character) -> None:
    fight.acting = character.id
    if not character.hidden:
        fight.shown_acting = character.id
    play.tell(character, "’s turn.")
