"""Damage, healing and dying, as the table hears them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rules import visibility
from rules.common import effects
from rules.common.health import tell
from rules.d20 import healing
from rules.models import Character
from rules.play import Play
from rules.story import NO_WORKING, Span, working
from rules.system import Due
from rules.systems.freehold import checks, offers
from rules.systems.freehold.life import DEATH_SAVE_DC, Event, Life
from rules.systems.freehold.sheet import FATAL_EXHAUSTION, sheet_of
from rules.systems.freehold.totals import Totals
from rules.table import Table
from rules.wording import HOUR, change, count


@dataclass(frozen=True)
class Hit:
    amount: int
    critical: bool = False
    knockout: bool = False
    damage_type: str | None = None
    # How the amount came about, and who may read that besides the GM.
    how: Span = NO_WORKING
    # False for a loss that is no blow, such as bleeding.
    offers_a_wound: bool = True


def strike(play: Play, target: Character, hit: Hit) -> None:
    sheet = sheet_of(target)
    before, (damage, altered) = sheet.life(), _after_defenses(play.table, target, hit)
    event = Event(
        kind="hit",
        amount=damage,
        critical=hit.critical,
        knockout=hit.knockout,
        damage_type=hit.damage_type or "",
    )
    offers.record(play.table, target, event, offering=hit.offers_a_wound and damage > 0)
    taken = " ".join(filter(None, [str(damage), "critical" * hit.critical, hit.damage_type]))
    asides = hit.how, working(altered, to=visibility.holder(target))
    tell(play, target, "is hit", f" takes {taken} damage", changes(before, sheet), *asides)
    massive = sheet.dead and damage - before.temp_hp - before.hp >= event.maximum
    settle(play, target, before, "massive damage" if massive else "three failed death saves")


def heal(play: Play, target: Character, amount: int, how: str = "") -> None:
    sheet = sheet_of(target)
    before = sheet.life()
    offers.record(play.table, target, Event(kind="heal", amount=amount))
    tell(
        play, target, "is healed", f" heals {sheet.hp - before.hp}", [how, *changes(before, sheet)]
    )
    if amount:
        effects.stop_bleeding(play, target)
    settle(play, target, before)


def happen(play: Play, character: Character, event: Event, cause: str = "") -> None:
    before = sheet_of(character).life()
    offers.record(play.table, character, event)
    settle(play, character, before, cause)


def check_alive(play: Play, character: Character) -> None:
    if sheet_of(character).dead:
        healing.refuse(play, character)
        revive(character, 0)


def revive(character: Character, hp: int) -> None:
    sheet = sheet_of(character)
    sheet.take_up(Life(hp=hp, stable=hp == 0))
    sheet.exhaustion = min(sheet.exhaustion, FATAL_EXHAUSTION - 1)
    offers.close_all(character)


def changes(before: Life, after: Life) -> list[str]:
    found = []
    if before.temp_hp != after.temp_hp:
        found.append(f"temporary {change(before.temp_hp, after.temp_hp)}")
    if before.hp != after.hp:
        found.append(change(before.hp, after.hp))
    if before.failures != after.failures and after.dying:
        found.append(count(after.failures, "failed death save"))
    return found


def settle(play: Play, character: Character, before: Life, cause: str = "") -> None:
    """Tell what has become of a character, and time a stable one's waking."""
    sheet = sheet_of(character)
    if character.is_foe:
        if before.hp and not sheet.hp:
            play.tell_of(character, character, " is down.")
        return
    if (fate := _fate(sheet)) != _fate(before):
        because = f": {cause}" if cause and sheet.dead else ""
        style = "wound" if sheet.dead or sheet.dying else "good"
        play.tell_of(character, character, " ", Span(fate, style=style), f"{because}.")
    if not sheet.stable:
        sheet.wakes_at = None
    elif sheet.wakes_at is None:
        hours, _ = play.amount("the hours until waking", "1d4", character)
        sheet.wakes_at = play.table.clock + hours * HOUR


def start_turn(play: Play, character: Character, *, own_roll: bool) -> None:
    """With `own_roll`, a death save waits for the player until the turn is over."""
    sheet = sheet_of(character)
    end_turn(play, character)
    if (bleed := effects.worst_bleed(play.table, character)) and not sheet.dead:
        amount, how = play.amount("bleeding", bleed, character)
        aside = working("bleeding", how, to=visibility.onlookers(character))
        strike(play, character, Hit(amount, how=aside, offers_a_wound=False))
    if not sheet.dying or character.is_foe:
        return
    if own_roll:
        offers.notes_to_write(play.table, character).death_save_due = True
    else:
        death_save(play, character)


def end_turn(play: Play, character: Character) -> None:
    fight = offers.notes(play.table, character)
    if fight.death_save_due and sheet_of(character).dying:
        death_save(play, character)
    fight.death_save_due = False


def death_save(
    play: Play, character: Character, face: int | None = None, total: int | None = None
) -> None:
    sheet, test = sheet_of(character), Totals(play.table, character).death_save()
    result, before = checks.d20(play, character, "the death save", test, face, total), sheet.life()
    # With nothing to add, a typed total is the die's face.
    face = result.total if result.face is None and not test.passing else result.face
    offers.notes(play.table, character).death_save_due = False
    offers.record(play.table, character, Event(kind="death_save", amount=result.total, face=face))
    verdict = {20: "1 hit point", 1: "two failures"}.get(face or 0) or (
        "a success" if result.total >= DEATH_SAVE_DC else "a failure"
    )
    tally = f"{sheet.successes} made, {sheet.failures} failed" if sheet.dying else ""
    told = result.told
    play.tell_of(character, character, "’s death save:", *told, f", {verdict}", working(tally), ".")
    settle(play, character, before, "three failed death saves")


def due(table: Table) -> Iterator[Due]:
    for character in table.characters:
        if (wakes_at := sheet_of(character).wakes_at) is not None:
            yield Due(wakes_at, partial(_wake, character=character))


def _wake(play: Play, character: Character) -> None:
    sheet = sheet_of(character)
    sheet.wakes_at = None
    if sheet.stable:
        happen(play, character, Event(kind="heal", amount=1))


def _fate(life: Life) -> str:
    if life.dead:
        return "dies"
    return "is conscious" if life.hp else "is stable" if life.stable else "is dying"


def _after_defenses(table: Table, target: Character, hit: Hit) -> tuple[int, str]:
    sheet, amount, notes = sheet_of(target), hit.amount, []
    if hit.damage_type in sheet.immune:
        return 0, f"immune to {hit.damage_type}"
    if hit.damage_type in sheet.resistant or Totals(table, target).causes("stone"):
        amount //= 2
        notes.append("halved by resistance")
    if hit.damage_type in sheet.vulnerable:
        amount *= 2
        notes.append("doubled by vulnerability")
    return amount, f"{hit.amount} {' and '.join(notes)}" if notes else ""
