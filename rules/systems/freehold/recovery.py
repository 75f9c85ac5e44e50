"""What a rest gives, and spending hit dice (F3, F4)."""

from rules.common.rests import Sleeper
from rules.models import Character
from rules.play import Play
from rules.story import working
from rules.system import RestKind
from rules.systems.freehold import harm, wounds
from rules.systems.freehold.options import options_of
from rules.systems.freehold.sheet import Rested, sheet_of
from rules.systems.freehold.totals import Totals
from rules.table import Table
from rules.visibility import holder
from rules.wording import DAY, HOUR, change, count, signed

RESTS = {
    "long": RestKind("Long rest", 8 * HOUR, ("short", "long")),
    "short": RestKind("Short rest", HOUR, ("short",)),
}


def may_sleep_at(character: Character) -> int:
    """The earliest start of a long rest that ends a full day after the last one did (F4)."""
    slept_at = sheet_of(character).slept_at
    return 0 if slept_at is None else slept_at + DAY - RESTS["long"].seconds


def wake(play: Play, sleeper: Sleeper) -> None:
    table, character = play.table, sleeper.character
    sheet, options = sheet_of(character), options_of(table)
    if character.is_foe or sheet.dead:
        return
    sheet.rested, sheet.magic_healed = Rested(at=table.clock, spendable=sheet.hit_dice), False
    if sleeper.kind != "long":
        return
    due = sheet.level if options.rest_returns_all_hit_dice else max(1, sheet.level // 2)
    returned = min(due, sheet.level - sheet.hit_dice)
    sheet.hit_dice_spent = sheet.level - sheet.hit_dice - returned
    sheet.rested.spare, sheet.slept_at, sheet.temp_hp = due - returned, table.clock, 0
    if returned:
        told = f" regains {count(returned, 'hit die', 'hit dice')}."
        play.tell(character, told, to=holder(character))
    if options.rest_heals_level and sheet.hp < sheet.maximum:
        harm.heal(play, character, sheet.level, "a long rest")
    wounds.set_in(play, character)


def set_exhaustion(play: Play, character: Character, level: int) -> None:
    sheet = sheet_of(character)
    before, sheet.exhaustion = sheet.exhaustion, level
    play.tell_of(character, character, f": exhaustion {change(before, level)}.")
    wounds.refit(play.table, character)


def spendable(table: Table, character: Character) -> int:
    """Hit dice are spent at the end of a rest, before any time passes."""
    sheet = sheet_of(character)
    resting = sheet.rested and sheet.rested.at == table.clock and not table.combat
    return min(sheet.rested.spendable, sheet.level) if sheet.rested and resting else 0


def close_hit_dice(table: Table) -> None:
    """A combat that ends in its first round has not moved the clock, but the rest is over."""
    for sheet in map(sheet_of, table.characters):
        if sheet.rested and sheet.rested.at == table.clock:
            sheet.rested = None


def spend_hit_dice(play: Play, character: Character, dice: int, typed: int | None = None) -> None:
    """The dice count as spent before a long rest returned any (F3)."""
    sheet, name = sheet_of(character), play.name(character)
    harm.check_alive(play, character)
    left = spendable(play.table, character)
    just_rested = sheet.rested and sheet.rested.at == play.table.clock and not play.table.combat
    play.require(just_rested, "Hit dice are spent at the end of a rest. Rest first.")
    lacking = f"{name} has {count(left, 'hit die', 'hit dice')} to spend."
    play.require(dice <= left or not just_rested, lacking, "count")
    refund = 0
    if sheet.rested and just_rested:
        refund = min(dice, sheet.rested.spare)
        sheet.rested.spare -= refund
        sheet.rested.spendable = max(0, left - dice)
    sheet.hit_dice_spent = min(sheet.level, sheet.hit_dice_spent + dice - refund)
    con = Totals(play.table, character).modifier("con") * dice
    rolled, how = play.amount(
        "hit dice", f"{dice}d{sheet.hit_die_sides}", character, typed, "total"
    )
    spent = f" spends {count(dice, 'hit die', 'hit dice')}"
    aside = working(f"{rolled} on {how}", f"Con {signed(con)}", to=holder(character))
    play.tell_of(character, character, spent, aside, ".")
    harm.heal(play, character, max(0, rolled + con))
