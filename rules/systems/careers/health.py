"""Losing and regaining health (K1), and what a rest brings back (K13)."""

from rules import visibility
from rules.common import effects
from rules.common.health import tell
from rules.common.rests import Sleeper
from rules.models import Character
from rules.play import Play
from rules.story import NO_WORKING, Span
from rules.system import RestKind
from rules.systems.careers.sheet import sheet_of
from rules.wording import DAY, HOUR, change

RESTS = {
    "night": RestKind("A night’s rest", 8 * HOUR, ("night",)),
    "bed": RestKind("A day in bed", DAY, ("night", "bed")),
}
# Health regained for each dot of stamina.
_MENDING = {"night": 1, "bed": 2}


def is_down(character: Character) -> bool:
    return sheet_of(character).hp == 0


def hurt(play: Play, target: Character, amount: int, *notes: str, how: Span = NO_WORKING) -> None:
    sheet, before = sheet_of(target), sheet_of(target).hp
    sheet.hp = max(0, before - amount)
    tell(play, target, "is hit", f" takes {amount} damage", [*notes, change(before, sheet.hp)], how)
    if before and is_down(target):
        play.tell_of(target, target, " is ", Span("down", style="wound"), ".")


def heal(play: Play, target: Character, amount: int, *notes: str) -> None:
    """Any healing stops bleeding."""
    sheet, before = sheet_of(target), sheet_of(target).hp
    sheet.hp = min(sheet.max_hp, before + amount)
    moved = change(before, sheet.hp)
    tell(play, target, "is healed", f" heals {sheet.hp - before}", [*notes, moved])
    if amount:
        effects.end_all(play, target, lambda effect: effect.bleed)


def bleed(play: Play, character: Character) -> None:
    if (dice := effects.worst_bleed(play.table, character)) and not is_down(character):
        amount, how = play.amount("bleeding", dice, character)
        hurt(play, character, amount, "bleeding", how)


def wake(play: Play, sleeper: Sleeper, *, disturbed: bool) -> None:
    character, sheet = sleeper.character, sheet_of(sleeper.character)
    if disturbed:
        return
    before = sheet.hp
    sheet.hp = min(sheet.max_hp, before + sheet.attributes.stamina * _MENDING[sleeper.kind])
    if sheet.hp > before:
        play.tell_of(character, character, f" mends: health {change(before, sheet.hp)}.")
    if sheet.willpower_spent:
        sheet.willpower_spent -= 1
        told = f"’s willpower returns to {sheet.willpower_left} of {sheet.willpower}."
        play.tell(character, told, to=visibility.holder(character))
