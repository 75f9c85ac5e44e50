"""What a level brings in place of magic items (C31), and the replacement character (C28)."""

from contextlib import suppress
from typing import NamedTuple

from rules import notation
from rules.d20.sheet import MAX_LEVEL
from rules.models import Character
from rules.play import Play
from rules.systems.cinematic.sheet import MAX_BONUS, Sheet, sheet_of


class LevelBonuses(NamedTuple):
    attack: int
    armor: int
    deflection: int
    resistance: int
    natural_armor: int


def bonuses(level: int) -> LevelBonuses:
    return LevelBonuses(
        (level + 3) // 4, (level + 3) // 4, (level + 2) // 4, (level + 1) // 4, level // 4
    )


def start_as_replacement(play: Play, character: Character) -> None:
    sheet = sheet_of(character)
    others = (sheet_of(other) for other in play.table.party if other is not character)
    level = min(MAX_LEVEL, max((other.level + other.behind for other in others), default=1))
    sheet.level, sheet.behind = max(1, level - 1), level > 1


def level_up(play: Play, character: Character) -> None:
    sheet = sheet_of(character)
    _raise_to(sheet, min(MAX_LEVEL, sheet.level + 1 + sheet.behind))
    caught_up = ", level with the party" * sheet.behind
    sheet.behind = False
    play.tell_of(character, character, f" reaches level {sheet.level}{caught_up}.")


def _raise_to(sheet: Sheet, level: int) -> None:
    gain = LevelBonuses(
        *(new - old for new, old in zip(bonuses(level), bonuses(sheet.level), strict=True))
    )
    sheet.level = level
    armor_class = gain.armor * (1 + sheet.shield) + gain.deflection + gain.natural_armor
    sheet.ac = _raised(sheet.ac, armor_class)
    if sheet.flat_footed_ac is not None:
        sheet.flat_footed_ac = _raised(sheet.flat_footed_ac, armor_class)
    if sheet.touch_ac is not None:
        sheet.touch_ac = _raised(sheet.touch_ac, gain.deflection)
    for save, bonus in sheet.saves:
        setattr(sheet.saves, save, _raised(bonus, gain.resistance))
    for weapon in sheet.weapons:
        if weapon.delivery != "magic" and gain.attack:
            weapon.bonus = [_raised(bonus, gain.attack) for bonus in weapon.bonus]
            if weapon.deals_damage:
                # Damage that would outgrow the notation stays as it is.
                with suppress(ValueError):
                    weapon.damage = notation.parse(notation.plus(weapon.damage, gain.attack)).text


def _raised(total: int, gain: int) -> int:
    return min(MAX_BONUS, total + gain)
