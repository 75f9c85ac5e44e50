"""Casting, evocations and mystic focus (E22 to E25)."""

from typing import Annotated, Literal

from pydantic import Field

from rules import named, visibility
from rules.actions.base import OwnMove
from rules.common import effects
from rules.d20 import checks
from rules.d20.abilities import modifier
from rules.d20.damage import DamageType
from rules.d20.rolls import RealDie
from rules.durations import Duration
from rules.fields import KEY, Bonus, Id, Name, validate
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Impossible, Malformed
from rules.story import Span, working
from rules.systems.esaene import conditions, conviction, harm, mana
from rules.systems.esaene.options import options_of
from rules.systems.esaene.sheet import sheet_of
from rules.systems.esaene.spells import Mp, Spell
from rules.systems.esaene.totals import Totals
from rules.wording import listed

Several = Annotated[list[Id], Field(max_length=500, default_factory=list)]


class Cast(OwnMove):
    """`target` casts a saved `spell`, or one of `mp`, of which `evocation_mp` do damage.

    An evocation strikes `targets`. Those in `halved` have saved, and with a `dc` the rest roll to.
    """

    verb = "cast"
    amendable = ("mp", "evocation_mp", "dc", "targets", "halved")
    spell: Name | None = None
    mp: Mp | None = None
    evocation_mp: Mp | None = None
    damage_type: DamageType | None = None
    targets: Several
    halved: Several
    dc: Bonus | None = None
    save: Annotated[Literal["fortitude", "reflex", "will"], KEY] = "reflex"

    def authorize(self, may: Permissions) -> None:
        may.own(self.target)
        may.see(*self.targets, *self.halved)
        may.own(*(one.id for one in may.table.each(self._struck) if one.is_pc))

    def run(self, play: Play) -> None:
        caster, struck = self.character(play), play.table.each(self._struck)
        spell = self._spell(caster)
        if struck and not spell.damage:
            raise Malformed("Only an evocation strikes. Give its evocation MP.", "evocation_mp")
        _check_list(play, caster, spell)
        pierces = 1 + modifier(Totals(play.table, caster).score("cha"))
        pierces = max(0, pierces) * options_of(play.table).magic_pierces
        name = Span(spell.name, visibility.onlookers(caster), "a spell", "effect")
        mana.pay(play, caster, spell.mp, name)
        if spell.damage:
            play.reply["damage"] = spell.damage
            play.tell_of(caster, f"It does {spell.damage} damage, or half on a save.")
        for target in struck:
            half = target.id in self.halved or self._saves(play, target)
            hit = harm.Hit(
                spell.damage // 2 if half else spell.damage,
                damage_type=spell.damage_type,
                pierces=pierces,
                how=working(f"half of {spell.damage}" * half, to=visibility.onlookers(target)),
            )
            harm.strike(play, target, hit)

    @property
    def _struck(self) -> list[int]:
        return list(dict.fromkeys([*self.targets, *self.halved]))

    def _spell(self, caster: Character) -> Spell:
        typed = self.model_dump(include={"mp", "evocation_mp", "damage_type"}, exclude_none=True)
        if self.spell is None:
            if (mp := self.evocation_mp if self.mp is None else self.mp) is None:
                raise Malformed("Give the spell’s MP, or 0 for a cantrip.", "mp")
            return validate(Spell, {"name": "a spell" if mp else "a cantrip", "mp": mp, **typed})
        saved = named.one_of(sheet_of(caster).spells, self.spell, "spell", "spell")
        return validate(Spell, saved.model_dump() | typed)

    def _saves(self, play: Play, target: Character) -> bool:
        if self.dc is None:
            return False
        bonus = Totals(play.table, target).save(self.save)
        result = conviction.d20(play, target, f"the {bonus.label}", bonus)
        saved = checks.saves(result, self.dc)
        play.tell(target, " saves" if saved else " fails to save", *result.told, ".")
        return saved


class Focus(OwnMove, RealDie):
    """The concentration check for mystic focus, which lasts until its holder rests or falls."""

    verb = "focus"
    amendable = ("roll", "total")

    def run(self, play: Play) -> None:
        mage = self.character(play)
        name, dc = play.name(mage), options_of(play.table).focus_dc
        if effects.has(play.table, mage, harm.FOCUS):
            raise Impossible(f"{name} is already in mystic focus.")
        play.require(not conditions.is_down(mage), f"{name} is in no state to concentrate.")
        bonus = Totals(play.table, mage).concentration()
        result = conviction.d20(play, mage, "the concentration check", bonus, self.roll, self.total)
        focused = play.reply["success"] = result.total >= dc
        verdict = Span("in mystic focus", style="good") if focused else "a failure"
        play.tell_of(
            mage, mage, " concentrates:", *result.told, f" against DC {dc}, ", verdict, "."
        )
        if focused:
            effects.begin(play, mage, harm.FOCUS, Duration("rest"))


def _check_list(play: Play, caster: Character, spell: Spell) -> None:
    sheet = sheet_of(caster)
    if spell_list := named.find(sheet.spell_lists, spell.spell_list):
        unmet = [need for need, met in sheet.requirements(spell_list) if not met]
        play.require(not unmet, f"{spell_list.name} takes {listed(unmet)}.", "spell")


ACTIONS = (Cast, Focus)
