"""Dying, the mortal wound, and the way back (C25 to C27)."""

from rules.common import effects
from rules.d20 import healing
from rules.models import Character
from rules.play import Play
from rules.story import Span, working
from rules.systems.cinematic import checks, conditions, wounds
from rules.systems.cinematic.options import options_of
from rules.systems.cinematic.sheet import MortalWound, sheet_of
from rules.systems.cinematic.totals import Totals
from rules.table import Table
from rules.wording import change, count, number, spoken

STAY_ALIVE_DC = 10
NIGHTS_A_WOUND = 7


def mortal_limit(table: Table, character: Character, *, after_combat: bool = False) -> int:
    """C26: −10, one closer for each wound, and never closer than −1."""
    carried = table.wounds_of(character) if after_combat else wounds.counted(table, character)
    con = sheet_of(character).abilities["con"]
    depth = con if options_of(table).mortal_limit_from_con and con is not None else 10
    return min(-1, len(carried) - depth)


def settle(play: Play, character: Character, states_before: list[str]) -> None:
    """After any change to hit points or wounds: check the mortal limit, and tell what changed."""
    sheet = sheet_of(character)
    sheet.stable &= sheet.hp < 0
    limit = mortal_limit(play.table, character)
    if sheet.hp <= limit and not (character.is_foe or sheet.mortal or sheet.dead):
        carried = len(wounds.counted(play.table, character))
        sheet.mortal = MortalWound(nights_left=max(1, NIGHTS_A_WOUND * carried))
        sheet.may_scar = True
        effects.stop_bleeding(play, character)
        play.tell_of(
            character,
            character,
            " is ",
            Span("mortally wounded", style="wound"),
            f" at {number(sheet.hp)} hit points with {count(carried, 'wound')}: "
            f"death, or {count(sheet.mortal.nights_left, 'night')} in bed.",
        )
    elif (now := conditions.states(character)[:1]) != states_before[:1] and now:
        state = Span(spoken(now[0]), style="good" if now == ["stable"] else "wound")
        play.tell_of(character, character, " is ", state, ".")


def start_turn(play: Play, character: Character) -> None:
    sheet, before = sheet_of(character), conditions.states(character)
    if bleed := effects.worst_bleed(play.table, character):
        lost, how = play.amount("bleeding", bleed, character)
        absorbed = min(sheet.temp_hp, lost)
        sheet.temp_hp -= absorbed
        _lose(play, character, lost - absorbed, f"bleeds for {lost}", how)
    if "dying" in before and sheet.hp > mortal_limit(play.table, character):
        _fight_for_life(play, character)
    settle(play, character, before)


def check_can_be_healed(play: Play, character: Character) -> None:
    if sheet_of(character).dead:
        healing.refuse(play, character)
    elif sheet_of(character).mortal:
        healing.refuse(play, character, "mortally wounded: only bed rest helps")


def lift_mortal_wound(table: Table, character: Character) -> None:
    """When the GM has raised the hit points of one mortally wounded back inside the limit."""
    sheet = sheet_of(character)
    if sheet.mortal and sheet.hp > mortal_limit(table, character):
        sheet.mortal = None


def night_in_bed(play: Play, character: Character, mortal: MortalWound) -> None:
    """C27: when the last night is over, the character returns whole."""
    mortal.in_bed = True
    mortal.nights_left -= 1
    if mortal.nights_left > 0:
        return
    sheet = sheet_of(character)
    sheet.mortal, sheet.stable, sheet.hp, sheet.nonlethal = None, False, sheet.max_hp, 0
    for wound in play.table.wounds_of(character):
        wound.cured_at = play.table.clock
    effects.stop_bleeding(play, character)
    play.tell_of(character, character, Span(" rises from bed, whole.", style="good"))


def _fight_for_life(play: Play, character: Character) -> None:
    sheet = sheet_of(character)
    bonus = Totals(play.table, character).ability_check("con").plus("hit points", sheet.hp)
    result = checks.d20(play, character, "the check to stabilize", bonus)
    held_on = result.face == 20 or result.total >= STAY_ALIVE_DC
    against = f" against DC {STAY_ALIVE_DC}."
    play.tell_of(character, character, " fights for life:", *result.told, against)
    if held_on:
        sheet.stable = True
    else:
        _lose(play, character, 1, "loses 1 hit point")


def _lose(play: Play, character: Character, amount: int, told: str, how: str = "") -> None:
    sheet = sheet_of(character)
    before = sheet.hp
    sheet.lose(amount)
    play.tell_of(character, character, f" {told}", working(how, change(before, sheet.hp)), ".")
