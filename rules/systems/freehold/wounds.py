"""Taking a wound, curing it, and its turning permanent (F5 to F10)."""

from rules import visibility
from rules.common import effects
from rules.models import Character, Wound
from rules.play import Play
from rules.refusals import Impossible
from rules.story import Span, working
from rules.systems.freehold import harm, offers, tracks
from rules.systems.freehold.life import Event, Offer
from rules.systems.freehold.options import options_of
from rules.systems.freehold.sheet import sheet_of
from rules.systems.freehold.totals import Totals
from rules.table import Table
from rules.wording import change, listed, spoken

MOST_IN_A_COMBAT = 4


def worth(table: Table, character: Character) -> tuple[int, str]:
    """The hit points that a wound is worth now, and why."""
    now, level = Totals(table, character), sheet_of(character).level
    if options_of(table).wounds_use_modifier:
        con, name = now.modifier("con"), "Con modifier"
    else:
        con, name = now.scores["con"] or 0, "Con"
    return max(0, con + level), f"{name} {con} + level {level}"


def next_wound(table: Table, character: Character, track: str, cause: str = "") -> Wound:
    """The wound that the track would give, not yet taken."""
    step = tracks.step(track, len(tracks.steps_on(table.wounds_of(character), track)) + 1)
    modifiers = dict(step.modifiers)
    if options_of(table).wounds_cost_hp:
        modifiers["max_hp"] = modifiers.get("max_hp", 0) - 1
    return Wound(
        character_id=character.id,
        location=track,
        cause=cause,
        taken_at=table.clock,
        modifiers=modifiers,
        note=step.note,
    )


def title(wound: Wound) -> str:
    name = tracks.NAMES[wound.location]
    return f"{name} {wound.note}" if wound.note.startswith("−") else f"{name}: {wound.note}"


def soak(play: Play, character: Character, track: str, hit: Event, offer: Offer) -> None:
    """Cut a hit, and work out again all that came after it (F5)."""
    table, sheet = play.table, sheet_of(character)
    (cut, why), before, maximum = worth(table, character), sheet.life(), sheet.maximum
    wound = _take(play, character, track, f"to cut a hit of {hit.amount}")
    fight = offers.notes_to_write(table, character)
    offer.taken = True
    fight.events = offers.lessened(fight, hit, cut, maximum - sheet.maximum)
    sheet.take_up(offers.outcome(fight, fight.events))
    offers.record(table, character, Event(kind="correction"))
    told = f" The hit of {hit.amount} is cut to {max(0, hit.amount - cut)}"
    _tell(play, character, wound, maximum, told, why, *harm.changes(before, sheet))
    harm.settle(play, character, before)


def rally(play: Play, character: Character, track: str) -> None:
    """Get up from 0 hit points (F6)."""
    sheet = sheet_of(character)
    (healed, why), before, maximum = worth(play.table, character), sheet.life(), sheet.maximum
    wound = _take(play, character, track, "to get up from 0 hit points")
    offers.record(play.table, character, Event(kind="heal", amount=healed))
    told = f" It heals {sheet.hp - before.hp}"
    _tell(play, character, wound, maximum, told, why, *harm.changes(before, sheet))
    effects.stop_bleeding(play, character)
    harm.settle(play, character, before)


def inflict(play: Play, character: Character, track: str, *, permanent: bool) -> None:
    """A step that buys nothing: a character's past, or the GM's correction."""
    maximum = sheet_of(character).maximum
    wound = _add(play, character, track, "given by the GM")
    refit(play.table, character)
    _tell(play, character, wound, maximum, " It buys nothing")
    if permanent:
        set_in(play, character, track)


def cure(play: Play, character: Character, track: str, source: str = "") -> None:
    """Remove a track's latest step (F9)."""
    steps, name = tracks.steps_on(play.table.wounds_of(character), track), play.name(character)
    if not steps:
        raise Impossible(f"{name} has no {spoken(track)} wound.", "track")
    wound, sheet = steps[-1], sheet_of(character)
    play.require(not wound.permanent, f"{name}’s {spoken(track)} wound is permanent.", "track")
    wound.cured_at, maximum = play.table.clock, sheet.maximum
    refit(play.table, character)
    if wound.note == tracks.RETIREMENT:
        sheet.retired = _must_retire(play.table, character)
    cured = Span(title(wound), style="good"), source and f" by {spoken(source)}"
    play.tell_of(character, character, " is cured of ", *cured, _maximum(maximum, character), ".")


def fresh(table: Table, character: Character) -> list[Wound]:
    return [wound for wound in table.wounds_of(character) if not wound.permanent]


def set_in(play: Play, character: Character, track: str | None = None) -> None:
    """Make the fresh wounds permanent, and retire one whose track has run out (F9, F10)."""
    setting = [one for one in fresh(play.table, character) if track in (None, one.location)]
    if not setting:
        return
    for wound in setting:
        wound.permanent = True
    titles = Span(listed(map(title, setting)), style="fester")
    play.tell_of(character, "Now permanent for ", character, ": ", titles, ".")
    if _must_retire(play.table, character) and not sheet_of(character).retired:
        sheet_of(character).retired = True
        effects.stop_bleeding(play, character)
        play.tell_of(
            character, character, Span(" retires", style="wound"), ", and can name an heir."
        )


def refit(table: Table, character: Character) -> None:
    """Bring the maximum, and the hit points under it, into line with the wounds."""
    sheet = sheet_of(character)
    sheet.lost_hp = tracks.lost_hp(sheet, table.wounds_of(character))
    offers.record(table, character, Event(kind="correction"))


def _must_retire(table: Table, character: Character) -> bool:
    return any(w.permanent and w.note == tracks.RETIREMENT for w in table.wounds_of(character))


def _take(play: Play, character: Character, track: str, cause: str) -> Wound:
    fight = offers.notes_to_write(play.table, character)
    lethal = "A fifth is a lethal wound: full hit points now, and death when the combat ends."
    fifth = f"{play.name(character)} has taken four wounds in this combat. {lethal}"
    play.require(fight.wounds < MOST_IN_A_COMBAT, fifth)
    fight.wounds += 1
    return _add(play, character, track, cause)


def _add(play: Play, character: Character, track: str, cause: str) -> Wound:
    table, sheet = play.table, sheet_of(character)
    if character.is_foe:
        raise Impossible("Foes take no wounds. Run it as an npc first.")
    if tracks.is_spent(table.wounds_of(character), track):
        sentence = f"{play.name(character)}’s {spoken(track)} track has run out. Pick another."
        raise Impossible(sentence, "track")
    wound = table.add(next_wound(table, character, track, cause))
    sheet.lost_hp = tracks.lost_hp(sheet, table.wounds_of(character))
    return wound


def _maximum(before: int, character: Character) -> Span:
    after = sheet_of(character).maximum
    return working(f"maximum {change(before, after)}" * (before != after))


def _tell(
    play: Play,
    character: Character,
    wound: Wound,
    maximum: int,
    told: str,
    why: str = "",
    *notes: str,
) -> None:
    taken = " takes a wound: ", Span(title(wound), style="wound"), _maximum(maximum, character)
    reason = working(why, to=visibility.holder(character))
    play.tell_of(character, character, *taken, ".", told, reason, working(*notes), ".")
