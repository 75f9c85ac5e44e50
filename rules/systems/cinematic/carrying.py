"""Carrying a change of level, score or armor through to a sheet's stored totals."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rules import notation
from rules.d20.totals import SAVES
from rules.d20.weapons import MAX_SWINGS
from rules.systems.cinematic.formulas import Formula, Formulas
from rules.systems.cinematic.sheet import MAX_BONUS, Sheet
from rules.systems.cinematic.weapons import Weapon

_ARMOR_CLASSES = {"ac": "ac", "touch_ac": "touch", "flat_footed_ac": "flat_footed"}
# Each further swing of a full attack is this much worse.
_STEP = 5


@contextmanager
def carried(sheet: Sheet) -> Iterator[None]:
    """Change the sheet inside this, and its totals follow."""
    before = sheet.model_copy(deep=True)
    yield
    carry(before, sheet)


def carry(before: Sheet, sheet: Sheet) -> None:
    """Move each total as far as its formula has moved, unless it has just been typed."""
    was, now = Formulas(before), Formulas(sheet)

    def gain(formula: Callable[..., Formula], *of: object) -> int:
        return formula(now, *of).value - formula(was, *of).value

    for field, name in _ARMOR_CLASSES.items():
        _move(before, sheet, field, gain(Formulas.armor_class, name))
    for save in SAVES:
        _move(before.saves, sheet.saves, save, gain(Formulas.save, save))
    _move(before, sheet, "max_hp", gain(Formulas.max_hp), 1, notation.MAX_NUMBER)
    _move(before, sheet, "speed", gain(Formulas.speed), 0, notation.MAX_NUMBER)
    _move(before, sheet, "initiative", sheet.modifier("dex") - before.modifier("dex"))
    _move(before, sheet, "heal_skill", gain(Formulas.skill, "heal"))
    if now.evasion != was.evasion:
        sheet.evasion = now.evasion
    for weapon in filter(before.weapons.__contains__, sheet.weapons):
        attack, damage = gain(Formulas.attack, weapon), gain(Formulas.damage, weapon)
        _improve(weapon, attack, damage, was.swings(weapon), now.swings(weapon))


def in_hand(sheet: Sheet, bare: Weapon) -> Weapon:
    """A weapon of the armory, with this character's numbers."""
    formulas, weapon = Formulas(sheet), bare.model_copy(deep=True)
    attack, damage = formulas.attack(weapon).value, formulas.damage(weapon).value
    _improve(weapon, attack, damage, 1, formulas.swings(weapon))
    return weapon


def _improve(weapon: Weapon, attack: int, damage: int, swings_before: int, swings: int) -> None:
    further = [weapon.bonus[0] - _STEP * number for number in range(swings_before, swings)]
    kept = max(1, min(MAX_SWINGS, len(weapon.bonus) + swings - swings_before))
    weapon.bonus = [_within(bonus + attack) for bonus in (weapon.bonus + further)[:kept]]
    if damage and weapon.deals_damage:
        # Damage that the notation or the sheet could not hold stays as it is.
        with suppress(ValueError):
            dice = notation.parse(notation.plus(weapon.damage, damage))
            weapon.damage = dice.text if dice.highest > 0 else weapon.damage


def _move(before: object, holder: object, field: str, gain: int, *limits: int) -> None:
    total = getattr(holder, field)
    if total is not None and total == getattr(before, field):
        setattr(holder, field, _within(total + gain, *limits))


def _within(total: int, lowest: int = -MAX_BONUS, highest: int = MAX_BONUS) -> int:
    return max(lowest, min(highest, total))
