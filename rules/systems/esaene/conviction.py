"""The pool of Conviction, and every d20 that it can add to (E19 to E21)."""

from dataclasses import replace

from rules import visibility
from rules.common import effects
from rules.d20 import rolls
from rules.d20.rolls import Result
from rules.durations import Duration
from rules.models import Character, Effect
from rules.modifiers import Total
from rules.play import Play
from rules.refusals import Impossible
from rules.story import working
from rules.systems.esaene import conditions
from rules.systems.esaene.sheet import sheet_of
from rules.table import Table
from rules.wording import change, count, listed, number

BASE_POOL = 6
BEFORE_THE_ROLL = 1
AFTER_THE_ROLL = 2
DEATH_FLAG = 4
EXTRA_DIE = "extra d20"


def pool(table: Table, character: Character) -> int:
    if not character.is_pc:
        return 0
    living = [one for one in table.party if not conditions.is_dead(one)]
    level = sheet_of(character).level
    return BASE_POOL + max(sheet_of(one).level for one in (character, *living)) - level


def size_pools(table: Table) -> None:
    """After levels have changed. A pool that was full stays so."""
    for character in table.characters:
        sheet, size = sheet_of(character), pool(table, character)
        if sheet.conviction == sheet.conviction_pool:
            sheet.conviction = size
        sheet.conviction_pool = size


def refill(table: Table, character: Character) -> str:
    """Returns what changed."""
    sheet = sheet_of(character)
    before, sheet.conviction_pool = sheet.conviction, pool(table, character)
    sheet.conviction = max(before, sheet.conviction_pool)
    return f"Conviction {change(before, sheet.conviction)}" if sheet.conviction > before else ""


def check_holder(play: Play, character: Character) -> None:
    if not character.is_pc:
        raise Impossible("Only a player character has Conviction.")
    play.require(not conditions.is_dead(character), f"{play.name(character)} is dead.")


def spend(play: Play, hero: Character, cost: int, on: str) -> None:
    check_holder(play, hero)
    sheet = sheet_of(hero)
    before = sheet.conviction
    short = f"{play.name(hero)} has {before} Conviction, and this takes {cost}."
    play.require(cost <= before, short)
    sheet.conviction = max(0, before - cost)
    left = working(f"{sheet.conviction} left")
    play.tell_of(hero, hero, f" spends {cost} Conviction on {on}", left, ".")


def buy_dice(play: Play, hero: Character, dice: int) -> None:
    """Each waits, as an effect, for the hero's next d20."""
    spend(play, hero, dice * BEFORE_THE_ROLL, count(dice, EXTRA_DIE))
    for _ in range(dice):
        effects.begin(play, hero, EXTRA_DIE, Duration("roll"))


def d20(
    play: Play,
    who: Character,
    purpose: str,
    bonus: Total,
    face: int | None = None,
    total: int | None = None,
) -> Result:
    """A typed face or total is the best of all the dice bought before the roll."""
    first = rolls.roll(play, who, purpose, bonus, face, total)
    waiting = [one for one in effects.in_force(play.table, who) if one.until == Effect.Until.ROLL]
    for effect in waiting:
        play.table.remove(effect)
    bought = sum(effect.key == EXTRA_DIE for effect in waiting)
    faces: list[int | None] = [None] * (bought if face is None and total is None else 0)
    for twist in first.roll.twists:
        spend(play, who, AFTER_THE_ROLL, f"an {EXTRA_DIE} after the roll")
        faces.append(twist["face"])
    results = [first]
    for typed in faces:
        extra = play.dice.roll(f"an {EXTRA_DIE} for {purpose}", rolls.D20, who.id, typed, "roll")
        results.append(replace(first, roll=extra))
    if faces:
        shown = listed(str(one.face or f"a total of {number(one.total)}") for one in results)
        play.tell(f"The best of {shown} counts.", to=visibility.holder(who), about=who)
    return max(results, key=lambda one: (one.total, one.face or 0))
