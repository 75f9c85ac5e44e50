"""Who stands where in the combat order (T13, T14). `turns` moves through it."""

from collections.abc import Mapping

from rules import visibility
from rules.models import Character, Combat, Slot
from rules.play import Play, names
from rules.refusals import Impossible
from rules.story import working
from rules.table import Table
from rules.wording import number


def combat_of(table: Table) -> Combat:
    if table.combat is None:
        raise Impossible("There is no combat. Start one first.")
    return table.combat


def slot_of(play: Play, character: Character) -> Slot:
    slot = combat_of(play.table).slot_of(character.id)
    if slot is None:
        raise Impossible(f"{play.name(character)} is not in this combat. Join it first.")
    return slot


def join(play: Play, character: Character) -> Slot:
    """A place at the foot of the order, until the character has an initiative."""
    combat = combat_of(play.table)
    slot = Slot(
        id=play.table.campaign.next_id(),
        character=character.id,
        name=character.plain_name,
        number=character.number,
        guise=character.public_name,
        bonus=play.system.initiative_bonus(play.table, character).value,
    )
    earlier = [place for place in combat.slots if place.character == character.id]
    if earlier:
        # Leaving and coming back buys no second turn.
        slot.visited = max(place.visited for place in earlier)
    else:
        play.system.enter_combat(play, character)
    combat.slots.append(slot)
    play.subjects.add(f"uses:{character.id}")
    return slot


def place(combat: Combat, slot: Slot, initiative: int) -> None:
    """Highest first, then the higher bonus, then whoever was there before."""
    arriving = slot.initiative is None
    combat.slots.remove(slot)
    slot.initiative = initiative
    lower = (index for index, other in enumerate(combat.slots) if other.rank < slot.rank)
    index = next(lower, len(combat.slots))
    combat.slots.insert(index, slot)
    acting = combat.slot_of(combat.acting)
    if arriving and acting and index < combat.slots.index(acting):
        # A late arrival whose count has gone by waits for the next round.
        slot.visited = combat.round


def roll(play: Play, slots: list[Slot], typed: Mapping[int, int], *, share: bool) -> None:
    """Give each slot its initiative: typed, rolled, or shared with like foes."""
    combat = combat_of(play.table)
    characters = {slot.id: play.table.character(slot.character) for slot in slots}
    kinds = {
        _kind(characters[slot.id]): typed[slot.character]
        for slot in slots
        if slot.character in typed
    }
    sharers: dict[str | int, list[Character]] = {}
    rolled = []
    for slot in slots:
        character = characters[slot.id]
        if character.id in typed:
            total = typed[character.id]
        elif share and _kind(character) in kinds:
            total = kinds[_kind(character)]
            sharers.setdefault(_kind(character), []).append(character)
        else:
            total, how = play.system.roll_initiative(play, character, None)
            kinds[_kind(character)] = total
            rolled.append((character, total, how))
        place(combat, slot, total)
    for character, total, how in rolled:
        tell_initiative(play, character, total, how, *sharers.get(_kind(character), ()))


def tell_initiative(
    play: Play, character: Character, total: int, how: str, *sharers: Character
) -> None:
    aside = working(how, to=visibility.holder(character))
    who = names([character, *sharers])
    play.tell_of(character, *who, f": initiative {number(total)}", aside, ".")


def shift(combat: Combat, slot: Slot, step: int) -> Slot:
    """Trade places with the neighbor above or below, taking its initiative."""
    occupied = [other for other in combat.occupied if other.initiative is not None]
    index = occupied.index(slot) + step if slot in occupied else -1
    if not 0 <= index < len(occupied):
        raise Impossible("There is nobody to trade places with on that side.")
    neighbor = occupied[index]
    combat.slots.remove(slot)
    combat.slots.insert(combat.slots.index(neighbor) + max(step, 0), slot)
    slot.initiative = neighbor.initiative
    return neighbor


def move_before(table: Table, slot: Slot, other: Slot) -> Slot:
    """Take a new place for good. The old one stays behind for the effects that end there."""
    combat = combat_of(table)
    moved = slot.model_copy(
        update={
            "id": table.campaign.next_id(),
            "initiative": other.initiative,
            "stance": "",
            "trigger": "",
            "interrupted": False,
        }
    )
    slot.vacated = True
    combat.slots.insert(combat.slots.index(other), moved)
    return moved


def _kind(character: Character) -> str | int:
    return character.plain_name if character.is_foe else character.id
