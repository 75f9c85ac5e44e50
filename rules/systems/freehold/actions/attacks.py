"""Attacks, and the weapons that they are made with."""

from functools import cache, partial
from typing import Annotated

from pydantic import Field

from rules import named
from rules.d20 import arming
from rules.d20.aiming import Dealing
from rules.fields import Amount, Bonus, Face, Id, Name, Signed
from rules.models import Character
from rules.play import Play
from rules.refusals import Malformed
from rules.systems.freehold import attacks, conditions
from rules.systems.freehold.actions.checks import Edge
from rules.systems.freehold.sheet import sheet_of
from rules.systems.freehold.totals import Totals
from rules.systems.freehold.weapons import AnyAbility, DamageType, Delivery, Threat, Weapon

_OF_A_WEAPON = {"bonus", "damage", "attack_type", "delivery", "threat", "save", "half_on_save"}


class Attack(Dealing):
    """With a saved `weapon`, typed numbers, or a weapon with some of its numbers replaced.

    With a `save`, each target rolls against the `dc`. `roll` is the first target's real die,
    and `rolls` holds real faces by target id.
    """

    amendable = ("modifier", "edge", "target", "targets", "bonus", "damage", "damage_roll", "roll")
    weapon: Name | None = None
    bonus: Bonus | None = None
    damage: Amount | None = None
    attack_type: DamageType | None = None
    delivery: Delivery | None = None
    threat: Threat | None = None
    save: AnyAbility | None = None
    dc: Bonus | None = None
    half_on_save: bool | None = None
    edge: Edge | None = None
    modifier: Bonus = 0
    nonlethal: bool = False
    roll: Face | None = None
    rolls: Annotated[dict[Id, Face], Field(max_length=500, default_factory=dict)]
    damage_roll: Signed | None = None

    def run(self, play: Play) -> None:
        attacker, targets = play.table.character(self.attacker), play.table.each(self.aimed_at)
        name, now, weapon = (
            play.name(attacker),
            Totals(play.table, attacker),
            self._weapon(attacker),
        )
        able = not (conditions.is_down(attacker) or now.causes("incapacitated"))
        play.require(able and not now.sheet.retired, f"{name} is in no state to attack.")
        play.require(
            now.can_wield(weapon), f"{name} has lost a hand, and that takes two.", "weapon"
        )

        @cache
        def damage(dice: str, number: int) -> tuple[int, str]:
            purpose = f"damage of attack {number}" if number > 1 else "damage"
            typed = None if number > 1 else self.damage_roll
            return play.amount(purpose, dice, attacker, typed, "damage_roll")

        outcomes: list[str] = []
        for number, target in enumerate(targets, start=1):
            swing = attacks.Swing(
                attacker,
                target,
                weapon,
                partial(damage, number=1 if weapon.save else number),
                self.edge,
                self.modifier,
                self.nonlethal,
                self.rolls.get(target.id, None if outcomes else self.roll),
                self.table_roll_after(outcomes),
                number,
            )
            outcomes.append(attacks.resolve(play, swing))
        play.reply |= {"outcome": outcomes[0], "outcomes": outcomes}

    def _weapon(self, attacker: Character) -> Weapon:
        typed = self.model_dump(include=_OF_A_WEAPON, exclude_none=True)
        if self.dc is not None:
            typed["bonus"] = self.dc - 8
        if self.weapon is not None:
            saved = named.one_of(sheet_of(attacker).weapons, self.weapon, "weapon", "weapon")
            return saved.model_copy(update=typed)
        if "bonus" not in typed:
            raise Malformed("Choose a weapon, or type an attack bonus or a save DC.", "bonus")
        if self.damage is None:
            raise Malformed("Type the damage, or 0 for none.", "damage")
        if self.dc is not None:
            typed = {"attack_type": "magic", "delivery": "magic", "save": "dex"} | typed
        return Weapon.model_construct(name="", **typed)


class SetWeapon(arming.SetWeapon):
    weapon: Weapon

    def numbers(self, character: Character) -> str:
        return self.weapon.damage


ACTIONS = (Attack, SetWeapon, arming.RemoveWeapon)
