"""Effects on a character, and when they end (T17 to T19)."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import ceil

from rules import notation, visibility
from rules.durations import OPEN_ENDED, Duration
from rules.models import Character, Combat, Effect, Slot
from rules.play import Play, names
from rules.refusals import Impossible
from rules.story import EVERYONE, Span
from rules.system import Due
from rules.table import Table
from rules.wording import count, span, upper_first

Until = Effect.Until
BLEED = "bleed"
MAX_ON_A_CHARACTER = 100


def begin(
    play: Play,
    character: Character,
    name: str,
    duration: Duration,
    modifiers: Mapping[str, int] | None = None,
    bleed: str = "",
) -> Effect:
    table = play.table
    if len(table.effects_of(character)) >= MAX_ON_A_CHARACTER:
        raise Impossible(f"A character can carry {MAX_ON_A_CHARACTER} effects. Remove some first.")
    amount, _ = play.amount(f"the length of {name.lower()}", duration.amount, character)
    amount = max(1, amount) if duration.until != Until.TURNS else amount
    effect = Effect(
        character_id=character.id,
        name=upper_first(name),
        modifiers=dict(modifiers or {}),
        bleed=bleed,
        until=duration.until,
        began_at=table.clock,
    )
    if duration.until == Until.CLOCK:
        effect.ends_at = table.clock + amount * duration.unit
    elif duration.until == Until.TURNS:
        effect.turns_left = amount
    elif duration.until == Until.ROUNDS:
        effect.ends_at = table.clock + amount * play.system.round_seconds
        if (fight := table.fight) and fight.slots:
            place = fight.slot_of(fight.acting) or fight.slots[0]
            effect.ends_round, effect.ends_slot = fight.round + amount, place.id
    return table.add(effect)


def announce(play: Play, character: Character, effect: Effect) -> None:
    announce_all(play, [(character, effect)])


def announce_all(play: Play, begun: list[tuple[Character, Effect]]) -> None:
    """Party members who got the same share one sentence. Anyone else may be hidden alone."""
    sentences: defaultdict[tuple[str, str, int], list[Character]] = defaultdict(list)
    for character, effect in begun:
        numbers = play.system.stats.describe(effect.modifiers)
        name = f"{effect.name} {effect.bleed}".strip() + (f" ({numbers})" if numbers else "")
        alone = 0 if visibility.onlookers(character) is EVERYONE else character.id
        sentences[name, lasting(play.table, effect), alone].append(character)
    for (name, lasts, _), bearers in sentences.items():
        play.tell_of(bearers[0], *names(bearers), ": ", Span(name, style="effect"), f" {lasts}.")


def end(play: Play, effect: Effect) -> None:
    character = play.table.character(effect.character_id)
    play.table.remove(effect)
    play.tell_of(character, effect.name, " ends on ", character, ".")


def end_all(play: Play, character: Character, over: Callable[[Effect], object]) -> None:
    for effect in play.table.effects_of(character):
        if over(effect):
            end(play, effect)


def stop_bleeding(play: Play, character: Character) -> None:
    end_all(play, character, lambda effect: effect.bleed)


def in_force(table: Table, character: Character) -> list[Effect]:
    """An undo can bring back an effect whose time has passed; that one does not count."""
    return [
        effect
        for effect in table.effects_of(character)
        if not (_on_the_clock(table, effect) and _run_out(table, effect))
    ]


def has(table: Table, character: Character, key: str) -> bool:
    return any(effect.key == key for effect in in_force(table, character))


def worst_bleed(table: Table, character: Character) -> str:
    """Bleeds do not add up: the worst one counts."""
    bleeds = [effect.bleed for effect in in_force(table, character) if effect.bleed]
    return max(bleeds, key=lambda dice: notation.parse(dice).highest, default="")


def lasting(table: Table, effect: Effect) -> str:
    if effect.until == Until.TURNS:
        return _turns(effect.turns_left or 0)
    if effect.ends_at is None:
        return OPEN_ENDED[effect.until]
    left = time_left(table, effect)
    if effect.until == Until.ROUNDS:
        return f"for {count(_rounds_left(table, effect), 'round')}"
    return f"for this {left}" if left.startswith("combat") else f"for {left}"


def time_left(table: Table, effect: Effect) -> str:
    """For a badge: "2", "combat + 4 min", "3 h", or nothing."""
    if effect.ends_at is None:
        return "combat" if effect.until == Until.COMBAT else ""
    if effect.until == Until.ROUNDS:
        return str(_rounds_left(table, effect))
    if (fight := table.fight) and _stands_still(table, effect):
        after = _left_after(table, fight, effect)
        return f"combat + {span(after)}" if after > 0 else "combat"
    return span(effect.ends_at - table.clock)


def due(table: Table) -> Iterator[Due]:
    for effect in _all(table):
        if effect.ends_at is not None and _on_the_clock(table, effect):
            yield Due(effect.ends_at, partial(end, effect=effect))


def start_fight(play: Play, fight: Combat) -> None:
    """Rounds that were running on the clock now end at the top of a round."""
    for effect in _all(play.table):
        if _run_out(play.table, effect):
            end(play, effect)
        elif effect.until == Until.ROUNDS:
            effect.ends_round = 1 + _rounds_left(play.table, effect)
            effect.ends_slot = fight.slots[0].id


def reach(play: Play, fight: Combat, slot: Slot) -> None:
    """End what was to last until the turn came to this place."""
    for effect in _all(play.table):
        if effect.ends_round is not None and _in_the_order(play.table, effect):
            at_this_place = effect.ends_slot == slot.id and effect.ends_round == fight.round
            if at_this_place or effect.ends_round < fight.round:
                end(play, effect)


def start_turn(play: Play, character: Character) -> None:
    end_turn(play, character)
    for effect in play.table.effects_of(character):
        if effect.turns_left:
            effect.turns_left -= 1


def end_turn(play: Play, character: Character) -> None:
    end_all(play, character, lambda effect: effect.turns_left == 0)


def end_fight(play: Play, combat: Combat) -> None:
    table = play.table
    for effect in _all(table):
        if _stands_still(table, effect):
            effect.ends_at = table.clock + _left_after(table, combat, effect)
        if _run_out(table, effect) or effect.until in (Until.COMBAT, Until.TURNS):
            end(play, effect)


def _all(table: Table) -> list[Effect]:
    return [effect for character in table.characters for effect in table.effects_of(character)]


def _turns(turns: int) -> str:
    if turns == 0:
        return "until the next turn"
    return "through the next turn" if turns == 1 else f"through the next {turns} turns"


def _in_the_order(table: Table, effect: Effect) -> bool:
    fight = table.fight
    return bool(fight and any(slot.id == effect.ends_slot for slot in fight.slots))


def _stands_still(table: Table, effect: Effect) -> bool:
    timed = effect.until == Until.CLOCK and table.system.fight_seconds is not None
    fight = table.fight
    return timed and fight is not None and (effect.ends_at or 0) > fight.began_at


def _run_out(table: Table, effect: Effect) -> bool:
    return effect.ends_at is not None and effect.ends_at <= table.clock


def _on_the_clock(table: Table, effect: Effect) -> bool:
    timed = effect.ends_at is not None
    return timed and not _stands_still(table, effect) and not _in_the_order(table, effect)


def _left_after(table: Table, fight: Combat, effect: Effect) -> int:
    left = (effect.ends_at or 0) - max(effect.began_at, fight.began_at)
    return left - (table.system.fight_seconds or 0)


def _rounds_left(table: Table, effect: Effect) -> int:
    fight = table.fight
    if fight and effect.ends_round is not None and _in_the_order(table, effect):
        place = next(slot for slot in fight.slots if slot.id == effect.ends_slot)
        return max(1, effect.ends_round - max(place.visited, fight.round - 1))
    return ceil(((effect.ends_at or 0) - table.clock) / table.system.round_seconds)
