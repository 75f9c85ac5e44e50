"""Casting spells, and spending magic points on anything else (K9 to K15)."""

from pydantic import Field

from rules import visibility
from rules.actions.base import OwnMove
from rules.fields import Id, Line, Positive, Quantity
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Malformed
from rules.story import Span, working
from rules.systems.careers import health, magic, spells
from rules.systems.careers.options import Spell, Traits, options_of
from rules.systems.careers.sheet import Casting, sheet_of
from rules.wording import count, listed, spoken


class Cast(OwnMove):
    """`target` casts a listed `spell` `on` someone, by default on themselves.

    `blend` adds arts to the spell. With no spell it is a working of those arts alone, for the GM
    to judge, which whoever it is cast on may resist.
    """

    verb = "cast"
    amendable = ("points",)
    spell: Line = ""
    blend: Traits = Field(default_factory=list)
    on: Id | None = None
    points: Quantity | None = None

    def authorize(self, may: Permissions) -> None:
        may.own(self.target)
        spell = options_of(may.table).spell(self.spell)
        # A player's spell reaches a foe only if the GM gets to resist it (T4).
        (may.see if spell is None or spell.resisted else may.tend)(self.on)

    def run(self, play: Play) -> None:
        caster, spell = self.character(play), self._spell(play)
        subject = caster if self.on is None else play.table.character(self.on)
        if spell.resisted and self.spell and self.on is None:
            raise Malformed(f"Say whom {spell.name} is cast on.", "on")
        arts, points = list(dict.fromkeys([*spell.arts, *self.blend])), self._points(spell)
        self._check_able(play, arts)
        # An overruling lets an art that is not known count as one dot.
        rating = max(1, spells.rating(sheet_of(caster), arts))
        paid = magic.spend(play, caster, points)
        blend = f"{' + '.join(map(spoken, arts))} {rating}"
        play.tell(
            caster,
            " casts ",
            Span(spell.name, style="effect"),
            *((" on ", subject) if subject is not caster else ()),
            working(blend, paid, to=visibility.holder(caster)),
            ".",
        )
        play.reply |= {"rating": rating, "magic_points": sheet_of(caster).magic_points}
        casting = Casting(
            spell=spell,
            rating=rating,
            times=points // spell.cost if spell.repeats and spell.cost else 1,
            in_the_open=caster.is_pc and not caster.hidden,
        )
        if spell.resisted and subject is not caster:
            sheet_of(subject).threats.append(casting)
            play.tell(subject, " may resist.")
        else:
            spells.land(play, subject, casting)

    def _spell(self, play: Play) -> Spell:
        if spell := options_of(play.table).spell(self.spell):
            return spell
        if self.spell:
            raise Malformed(f"There is no spell called “{self.spell}”.", "spell")
        if not self.blend:
            raise Malformed("Choose a spell, or the arts to work with.", "spell")
        name = f"{listed(map(spoken, self.blend))[:50]} magic"
        return Spell(name=name, arts=self.blend, resisted=True)

    def _points(self, spell: Spell) -> int:
        points = spell.cost if self.points is None else self.points
        flexible = (spell.repeats or not self.spell) and spell.cost
        if points == spell.cost or (flexible and points and points % spell.cost == 0):
            return points
        more = ", or a multiple of that" if flexible else ""
        raise Malformed(f"That spell costs {count(spell.cost, 'point')}{more}.", "points")

    def _check_able(self, play: Play, arts: list[str]) -> None:
        caster = self.character(play)
        sheet, name = sheet_of(caster), play.name(caster)
        play.require(not health.is_down(caster), f"{name} is down.")
        play.require(sheet.magic_power, f"{name} has no magic power.")
        unknown = [spoken(art) for art in arts if art not in sheet.arts]
        play.require(not unknown, f"{name} knows no {listed(unknown, 'or')} magic.")


class SpendMagic(OwnMove):
    verb = "spend_magic"
    amendable = ("points", "reason")
    points: Positive
    reason: Line = ""

    def run(self, play: Play) -> None:
        character = self.character(play)
        paid = magic.spend(play, character, self.points)
        told = f" spends {count(self.points, 'magic point')}" + (self.reason and f": {self.reason}")
        play.tell(character, told, working(paid), ".", to=visibility.holder(character))
        play.reply["magic_points"] = sheet_of(character).magic_points


ACTIONS = (Cast, SpendMagic)
