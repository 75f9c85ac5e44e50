"""Attacks by margin, and the maneuver that follows (E4 to E8)."""

from typing import Annotated, Literal

from pydantic import Field

from rules import durations, named
from rules.actions.base import OwnMove
from rules.common import effects
from rules.d20.aiming import Aimed
from rules.d20.checks import Check
from rules.d20.damage import DamageType
from rules.d20.rolls import RealDie
from rules.d20.weapons import Multiplier, Threat
from rules.fields import KEY, WHOLE, Bonus, Face, Id, Line, Name, Quantity, validate
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible, Malformed, Unseen
from rules.story import Span
from rules.systems.esaene import attacks, conditions, conviction
from rules.systems.esaene.armory import READY_MADE
from rules.systems.esaene.options import options_of
from rules.systems.esaene.sheet import Opening, sheet_of
from rules.systems.esaene.weapons import Delivery, Die, Weapon
from rules.wording import count

_OF_A_WEAPON = {"damage", "attack_type", "delivery", "threat", "multiplier", "bypasses"}


class Attack(Aimed, RealDie):
    """With a saved `weapon`, a ready-made one and a `bonus`, or a `bonus` and a `damage` die.

    `full` makes every swing that the weapon has, and `rolls` holds their real faces, from 1.
    `extra_dice` are bought with Conviction for the first. A `distance` in feet makes it ranged.
    """

    amendable = ("modifier", "target", "bonus", "distance", "roll", "total")
    weapon: Name | None = None
    full: bool = False
    bonus: Bonus | None = None
    damage: Die | None = None
    attack_type: DamageType | None = None
    delivery: Delivery | None = None
    threat: Threat | None = None
    multiplier: Multiplier | None = None
    bypasses: Line | None = None
    defense: Annotated[Literal["ac", "touch", "flat_footed"], KEY] = "ac"
    modifier: Bonus = 0
    distance: Quantity = 0
    nonlethal: bool = False
    extra_dice: Annotated[int, Field(ge=0, le=50), WHOLE] = 0
    rolls: Annotated[dict[Id, Face], Field(max_length=10, default_factory=dict)]

    def run(self, play: Play) -> None:
        attacker, target, *others = play.table.each([self.attacker, *self.aimed_at])
        if others:
            raise Malformed("An attack has one target. An evocation can strike several.", "targets")
        name, weapon = play.name(attacker), self._weapon(attacker)
        play.require(not conditions.is_down(attacker), f"{name} is in no state to attack.")
        if self.extra_dice:
            conviction.buy_dice(play, attacker, self.extra_dice)
        # A typed bonus is the first swing's, and the later ones move with it.
        shift = 0 if self.bonus is None else self.bonus - weapon.bonus[0]
        bonuses = weapon.bonus if self.full else weapon.bonus[:1]
        blows: list[attacks.Blow] = []
        for number, bonus in enumerate(bonuses, start=1):
            if blows and conditions.is_down(target):
                left = count(len(bonuses) - len(blows), "attack")
                play.tell_of(attacker, attacker, f" has {left} left.")
                break
            swing = attacks.Swing(
                attacker,
                target,
                weapon,
                bonus + shift,
                number,
                self.defense,
                self.modifier,
                self.distance,
                self.nonlethal,
                face=self.rolls.get(number, None if blows else self.roll),
                total=None if blows else self.total,
            )
            blows.append(attacks.resolve(play, swing))
        opened = list(dict.fromkeys(name for blow in blows for name in blow.maneuvers))
        until = play.table.clock + play.system.round_seconds
        on_offer = opened and not conditions.is_dead(target)
        sheet_of(attacker).opening = (
            Opening(target=target.id, maneuvers=opened, until=until) if on_offer else None
        )
        outcomes = [blow.outcome for blow in blows]
        play.reply |= {"outcome": outcomes[0], "outcomes": outcomes, "maneuvers": opened}
        if (play.listener or play.actor).is_gm:
            play.reply["margin"] = blows[0].margin

    def _weapon(self, attacker: Character) -> Weapon:
        typed = self.model_dump(include=_OF_A_WEAPON, exclude_none=True)
        typed |= {"delivery": "ranged"} if self.distance else {}
        if self.weapon is not None and (saved := sheet_of(attacker).weapon(self.weapon)):
            return saved.model_copy(update=typed)
        if self.weapon is not None and self.weapon.lower() not in READY_MADE:
            raise Unseen(f"There is no weapon called “{self.weapon}” on that sheet.", "weapon")
        if self.bonus is None and self.total is None:
            raise Malformed("Choose a saved weapon, or type an attack bonus.", "bonus")
        if self.weapon is not None:
            return validate(Weapon, {"name": self.weapon, **typed})
        if self.damage is None:
            raise Malformed("Type the weapon’s die, or its base damage.", "damage")
        return Weapon.model_construct(name="", **typed)


class TakeManeuver(OwnMove):
    """`target` takes one of the maneuvers that their latest attack opened."""

    verb = "maneuver"
    amendable = ("name",)
    name: Name

    def run(self, play: Play) -> None:
        attacker = self.character(play)
        sheet = sheet_of(attacker)
        maneuver = named.one_of(options_of(play.table).maneuvers, self.name, "maneuver")
        opening = sheet.opening_at(play.table.clock)
        victim = play.table.find(Character, opening.target) if opening else None
        if opening is None or victim is None or not victim.in_play:
            raise Impossible(f"{play.name(attacker)} has no hit to follow up. Attack first.")
        fallen = f"{play.name(attacker)} is in no state to follow up."
        play.require(not conditions.is_down(attacker), fallen)
        closed = f"That hit did not open {maneuver.name}, which takes {maneuver.needs}."
        play.require(maneuver.name in opening.maneuvers, closed, "name")
        sheet.opening = None
        taken = Span(maneuver.name, style="good")
        play.tell(attacker, " uses ", taken, " on ", victim, f". {maneuver.text}".strip())
        if maneuver.condition:
            lasting = durations.parse(maneuver.duration)
            effects.announce(play, victim, effects.begin(play, victim, maneuver.condition, lasting))


ACTIONS = (Attack, TakeManeuver, Check)
