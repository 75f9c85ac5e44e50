"""A combat's record of one character's hit points, and the wounds that its hits offer (F5)."""

from rules.models import Character, Combat
from rules.systems.freehold import life
from rules.systems.freehold.life import Event, Life, Offer
from rules.systems.freehold.sheet import FightNotes, sheet_of
from rules.table import Table

# Older events are folded into the record's start, so that a long combat keeps a small sheet.
MAX_EVENTS = 60


def notes(table: Table, character: Character) -> FightNotes:
    """A redo can bring back the notes of a combat that is over; those do not count."""
    fight, combat = sheet_of(character).fight, table.combat
    return fight if combat and fight.combat == combat.id else FightNotes()


def notes_to_write(table: Table, character: Character) -> FightNotes:
    fight = notes(table, character)
    if table.combat:
        fight.combat, sheet_of(character).fight = table.combat.id, fight
    return fight


def record(table: Table, character: Character, event: Event, *, offering: bool = False) -> None:
    """Apply an event, and keep it for as long as a hit before it may be worked out again."""
    sheet, combat = sheet_of(character), table.combat
    event.maximum = sheet.maximum
    keeping = bool(notes(table, character).events)
    if combat and not character.is_foe and (keeping or (offering and not sheet.dead)):
        fight = notes_to_write(table, character)
        fight.start = fight.start or sheet.life()
        for offer in (earlier.offer for earlier in fight.events if earlier.offer):
            offer.lapsed = not is_open(table, character, offer)
        if offering:
            event.offer = _offer(table, combat, character)
        fight.events.append(event)
        if len(fight.events) > MAX_EVENTS:
            life.apply(fight.start, fight.events.pop(0))
    was_dead = sheet.dead
    life.apply(sheet, event)
    if character.is_foe and event.kind == "hit" and not was_dead:
        sheet.failures, sheet.stable, sheet.dead = 0, False, False


def close_all(character: Character) -> None:
    fight = sheet_of(character).fight
    fight.start, fight.events = None, []


def hits(table: Table, character: Character) -> list[tuple[Event, Offer]]:
    """Oldest first."""
    return [(event, event.offer) for event in notes(table, character).events if event.offer]


def open_hits(table: Table, character: Character) -> list[tuple[Event, Offer]]:
    return [
        (event, offer)
        for event, offer in hits(table, character)
        if not offer.taken and is_open(table, character, offer)
    ]


def is_open(table: Table, character: Character, offer: Offer) -> bool:
    """Read off the order, so that passing the turn changes no sheet and blocks no undo."""
    combat = table.combat
    if combat is None or offer.lapsed:
        return False
    slot = combat.slot_of(character.id)
    if slot is None or sheet_of(character).dead or slot.visited < offer.closes:
        return True
    # Nobody is acting while a turn starts, which is when a death save is made.
    under_way = combat.acting in (None, character.id) or slot.interrupted or slot.stance == "delay"
    return slot.visited == offer.closes and under_way


def lessened(fight: FightNotes, hit: Event, cut: int, maximum_lost: int = 0) -> list[Event]:
    """The events, had that hit been `cut` and the maximum been lower ever since."""
    index = next(index for index, event in enumerate(fight.events) if event is hit)
    later = [
        event.model_copy(update={"maximum": max(1, event.maximum - maximum_lost)})
        for event in fight.events[index + 1 :]
    ]
    softer = hit.model_copy(update={"amount": max(0, hit.amount - cut)})
    return [*fight.events[:index], softer, *later]


def outcome(fight: FightNotes, events: list[Event]) -> Life:
    assert fight.start
    return life.replay(fight.start, events)


def _offer(table: Table, combat: Combat, character: Character) -> Offer:
    slot, now = combat.slot_of(character.id), max(1, combat.round)
    begun = slot is not None and slot.visited >= now
    return Offer(id=table.campaign.next_id(), round=now, closes=now + begun)
