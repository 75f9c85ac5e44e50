"""Paying for a spell (E22)."""

from rules import visibility
from rules.common import effects
from rules.models import Character
from rules.play import Part, Play
from rules.story import Span, working
from rules.systems.esaene import conditions, harm
from rules.systems.esaene.sheet import sheet_of
from rules.wording import change

CANTRIP_OUT_OF_FOCUS = 1


def pay(play: Play, caster: Character, mp: int, *spell: Part) -> None:
    """Mana first, then vitality, then wound points. A spell of 0 MP is a cantrip."""
    sheet, name = sheet_of(caster), play.name(caster)
    play.require(not conditions.is_down(caster), f"{name} is in no state to cast.")
    focused = effects.has(play.table, caster, harm.FOCUS)
    cost = mp or (0 if focused else CANTRIP_OUT_OF_FOCUS)
    left = sheet.mana + sheet.vitality + harm.hardness(play.table, caster)
    short = f"{name} has {left} in mana, vitality and wound points together, and this takes {cost}."
    play.require(cost <= left, short, "mp")
    paid, near = min(cost, sheet.mana), visibility.onlookers(caster)
    price = f" for {cost} MP" if cost else ", free in mystic focus"
    mana = f"mana {change(sheet.mana, sheet.mana - paid)}" * bool(paid)
    sheet.mana -= paid
    own = working(mana, to=visibility.holder(caster))
    play.tell(caster, " casts ", *spell, Span(price, near), own, ".")
    if drained := cost - paid:
        harm.drain(play, caster, drained, f"is drained of {drained}")
