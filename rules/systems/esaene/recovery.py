"""What rest gives back, and how long it will take (E13, E14, E16, E18)."""

from dataclasses import dataclass

from rules.common.rests import Sleeper
from rules.d20.abilities import modifier
from rules.models import Character
from rules.modifiers import Total
from rules.play import Play
from rules.story import Span, working
from rules.system import RestKind
from rules.systems.esaene import aids, conditions, conviction
from rules.systems.esaene.sheet import Aid, Sheet, sheet_of
from rules.table import Table
from rules.wording import DAY, HOUR, change, count

NIGHT = 8 * HOUR
RESTS = {
    "night": RestKind("Night’s rest", NIGHT, ("night",)),
    "bed": RestKind("Day in bed", DAY, ("night", "bed")),
}


@dataclass(frozen=True)
class Forecast:
    """How long until whole. Nights alone never mend one whose recovery is 0 or less."""

    days_in_bed: int
    nights: int | None
    text: str


def recovery(wound_points: int, aid: Aid) -> Total:
    standing = (
        ("", 1),
        (f"modifier of {count(wound_points, 'wound point')}", modifier(wound_points)),
    )
    total = Total("Recovery", standing).plus("charm", aid.charm)
    return total.plus(aids.IGNORING_TRAUMA, max(0, 1 - total.value) * aid.ignores_trauma)


def mended(wound_points: int, days_abed: int, aid: Aid, *, in_bed: bool) -> tuple[int, int]:
    """E14: the wound points after one rest, and the days in bed towards the next."""
    rate = recovery(wound_points, aid).value
    if rate >= 1:
        return wound_points + (2 * rate if in_bed else rate), 0
    if in_bed and days_abed + 1 >= 1 - rate:
        return wound_points + 1, 0
    return wound_points, days_abed + in_bed


def forecast(table: Table, character: Character) -> Forecast | None:
    sheet = sheet_of(character)
    if not sheet.wounded or conditions.is_dead(character):
        return None
    aid = aids.in_force(table, character)
    days = _rests_needed(sheet, Aid(), in_bed=True) or 0
    nights = _rests_needed(sheet, Aid(), in_bed=False)
    aided = _rests_needed(sheet, aid, in_bed=False) if aid != Aid() else None
    text = f"Whole in {count(days, 'day')} in bed"
    if aided and aid.charm:
        text += f", or {count(aided, 'night')} {_charmed(table, character, aided, NIGHT)}"
    elif aided and aided != nights:
        text += f", or {count(aided, 'night')} {aids.IGNORING_TRAUMA}"
    elif aid.charm and (abed := _rests_needed(sheet, aid, in_bed=True)):
        text += f", or {abed} {_charmed(table, character, abed, DAY)}"
    elif nights:
        text += f", or {count(nights, 'night')}"
    return Forecast(days, nights, text)


def usual_rest(table: Table, character: Character) -> str:
    """A night does nothing for one whose recovery is 0 or less."""
    rate = recovery(sheet_of(character).wound_points, aids.in_force(table, character))
    return "bed" if rate.value < 1 and forecast(table, character) else "night"


def catch_breath(character: Character, hours: int) -> str:
    """E18. Returns what changed."""
    sheet = sheet_of(character)
    before = sheet.vitality
    sheet.vitality = min(sheet.max_vitality, before + sheet.level * hours)
    return f"vitality {change(before, sheet.vitality)}" if sheet.vitality > before else ""


def wake(play: Play, sleeper: Sleeper, *, disturbed: bool) -> None:
    character, sheet = sleeper.character, sheet_of(sleeper.character)
    if conditions.is_dead(character):
        return
    notes = [catch_breath(character, RESTS[sleeper.kind].seconds // HOUR)]
    was_wounded, before, mending = sheet.wounded, sheet.wound_points, ""
    if not disturbed:
        mending = _mend(play.table, sleeper)
        notes += [_refill_mana(sheet), conviction.refill(play.table, character)]
    # A morning that changes nothing goes untold, or a month in bed would fill the log.
    if any(notes) or sheet.wound_points > before:
        notes.insert(1, mending)
        whole = Span(" whole" * (was_wounded and not sheet.wounded), style="good")
        rests = " wakes" if sheet.wound_points else " lies still"
        play.tell_of(character, character, rests, whole, working(*notes), ".")


def _charmed(table: Table, character: Character, rests: int, seconds: int) -> str:
    until = table.clock + (rests - 1) * DAY + seconds
    lasts = aids.charm_lasts(table, character, rests, until)
    return "under this charm" if lasts else "if this charm is renewed"


def _mend(table: Table, sleeper: Sleeper) -> str:
    sheet, aid = sheet_of(sleeper.character), aids.for_this_rest(table, sleeper.character)
    if not sheet.wounded:
        return ""
    before = sheet.wound_points
    after, sheet.days_abed = mended(before, sheet.days_abed, aid, in_bed=sleeper.kind == "bed")
    rate = recovery(before, aid).text
    if after == before:
        return f"no wound points at recovery {rate}"
    sheet.wound_points, sheet.stable = min(after, sheet.max_wound_points), False
    return f"wound points {change(before, sheet.wound_points)} at recovery {rate}"


def _refill_mana(sheet: Sheet) -> str:
    before, sheet.mana = sheet.mana, sheet.max_mana
    return f"mana {change(before, sheet.mana)}" if sheet.mana > before else ""


def _rests_needed(sheet: Sheet, aid: Aid, *, in_bed: bool) -> int | None:
    if not in_bed and recovery(sheet.wound_points, aid).value < 1:
        return None
    rests, wound_points, days_abed = 0, sheet.wound_points, sheet.days_abed
    while wound_points < sheet.max_wound_points:
        wound_points, days_abed = mended(wound_points, days_abed, aid, in_bed=in_bed)
        rests += 1
    return rests
