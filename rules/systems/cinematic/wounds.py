"""Taking wounds, their festering, and being rid of them (C15 to C19, C23)."""

from collections.abc import Iterator
from functools import partial

from rules import visibility
from rules.common import effects
from rules.durations import Duration
from rules.models import Character, Wound
from rules.play import Play
from rules.refusals import Impossible
from rules.story import Span, working
from rules.system import Due
from rules.systems.cinematic import locations
from rules.systems.cinematic.options import options_of
from rules.systems.cinematic.sheet import sheet_of
from rules.table import Table
from rules.wording import DAY, HOUR, spoken

BOUND = "wounds bound"
MAX_CARRIED = 200
_OR_A_CARD = "a critical hit, in place of a card"


def earned(
    table: Table, character: Character, damage: int, hp_before: int, critical: bool
) -> list[str]:
    """C15: one reason for each wound that a hit gives."""
    options, sheet = options_of(table), sheet_of(character)
    if damage == 0 or not _can_be_wounded(table, character):
        return []
    con = sheet.abilities["con"]
    reasons = []
    if options.wound_on_half and hp_before * 2 > sheet.max_hp >= sheet.hp * 2:
        if not options.half_needs_one_hit:
            reasons.append("fell to half hit points")
        elif (hp_before - sheet.hp) * 2 >= sheet.max_hp:
            reasons.append("lost half the maximum in one hit")
    if options.wound_on_critical and critical:
        reasons.append(_OR_A_CARD if options.critical_wound_or_card else "a critical hit")
    if options.wound_on_big_hit and con is not None and damage > con:
        reasons.append("more damage than the Con score")
    return reasons[:1] if options.one_wound_per_hit else reasons


def chooses(table: Table, character: Character) -> bool:
    """C34: whether a critical leaves this character the choice of its wound or a card."""
    return options_of(table).criticals_give_a_choice and _can_be_wounded(table, character)


def can_have_a_card(table: Table, character: Character) -> bool:
    return chooses(table, character) and table.pile("critical").in_use is not None


def may_trade(table: Table, wound: Wound) -> bool:
    """C34: a critical's wound can be traded for a card in its own round and the next."""
    just_taken = table.clock - wound.taken_at <= table.system.round_seconds
    offered = just_taken and wound.cause.endswith(_OR_A_CARD)
    return offered and can_have_a_card(table, table.character(wound.character_id))


def take(
    play: Play, character: Character, reason: str, place: locations.Place | None, blow: str = ""
) -> None:
    """C16: the location is chosen or rolled, and the wound keeps its cause and its time."""
    table, options = play.table, options_of(play.table)
    if len(table.wounds_of(character)) >= MAX_CARRIED:
        raise Impossible(f"A character can carry {MAX_CARRIED} wounds. Cure some first.")
    wound = Wound(
        character_id=character.id,
        cause=f"{blow}: {reason}" if blow else reason,
        taken_at=table.clock,
        festers_at=table.clock + options.fester_hours * HOUR,
    )
    how = ""
    if place is None and not play.previewing:
        roll = play.dice.roll("the wound's location", "1d20", character.id)
        place = locations.by_face(options.wound_locations)[roll.total - 1]
        how = f"d20: {roll.total}, {roll.source}"
    if place:
        locate(table, wound, place)
    table.add(wound)
    title = Span(f"Wound, {spoken(place)}:" if place else "Wound:", style="wound")
    aside = working(how, to=visibility.holder(character))
    play.tell_of(character, title, f" {reason}", aside, ".")


def locate(table: Table, wound: Wound, place: locations.Place) -> None:
    location = options_of(table).wound_locations[place]
    wound.location, wound.modifiers, wound.note = place, dict(location.modifiers), location.note


def counted(table: Table, character: Character) -> list[Wound]:
    """The wounds carried, less any that a hero point has set aside (C22)."""
    return [wound for wound in table.wounds_of(character) if not wound.ignored]


def felt(table: Table, character: Character) -> list[Wound]:
    """The wounds whose penalties apply now: none while they are bound (C21)."""
    wounds = counted(table, character)
    return [] if wounds and effects.has(table, character, BOUND) else wounds


def d20_penalty(table: Table, character: Character) -> int:
    """C17: −1 for each fresh wound."""
    return -sum(not wound.festered(table.clock) for wound in felt(table, character))


def festered_penalty(wound: Wound) -> str:
    return locations.penalty(wound.modifiers, wound.note)


def stagger(play: Play, character: Character) -> None:
    """C18, after new wounds: once in a combat, until the end of the character's next turn."""
    sheet = sheet_of(character)
    out_of_it = sheet.mortal or sheet.dead or (character.is_foe and sheet.hp <= 0)
    if not play.table.fight or sheet.fight.staggered or out_of_it:
        return
    if sheet.fight.came_wounded:
        why = "a new wound on top of an old one"
    elif len(counted(play.table, character)) >= max(1, sheet.modifier("con")):
        why = "as many wounds as the Con modifier"
    else:
        return
    sheet.fight.staggered = True
    effects.begin(play, character, "staggered", Duration("turns", "1"))
    staggered = Span("staggered", style="effect")
    play.tell_of(character, character, " is ", staggered, f" through the next turn: {why}.")


def due(table: Table) -> Iterator[Due]:
    """C19: a wound festers at its deadline."""
    for character in table.characters:
        for wound in table.wounds_of(character):
            if not wound.festered(table.clock) and not sheet_of(character).dead:
                yield Due(wound.festers_at, partial(_fester, character=character, wound=wound))


def age_in_days(table: Table, wound: Wound) -> int:
    return (table.clock - wound.taken_at) // DAY


def treat_dc(table: Table, character: Character, wound: Wound) -> int:
    """C20."""
    return 10 + len(counted(table, character)) + 5 * age_in_days(table, wound)


def bind_dc(table: Table, character: Character) -> int:
    """C21."""
    return 15 + len(counted(table, character))


def cure(play: Play, wound: Wound, how: str) -> None:
    character = play.table.character(wound.character_id)
    wound.cured_at = play.table.clock
    mended = Span(f"{spoken(wound.location)} wound is healed", style="good")
    play.tell_of(character, character, "’s ", mended, f" by {how}.")


def _can_be_wounded(table: Table, character: Character) -> bool:
    spared = character.is_foe and not options_of(table).foes_take_wounds
    return not (spared or sheet_of(character).dead)


def _fester(play: Play, character: Character, wound: Wound) -> None:
    play.subjects.add(character.subject(""))
    festers = Span(f"{spoken(wound.location)} festers:", style="fester")
    play.tell_of(
        character, character, "’s ", festers, f" {festered_penalty(wound) or 'no penalty'}."
    )
