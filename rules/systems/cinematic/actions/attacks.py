"""Attacks, saves and checks."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.common import effects
from rules.d20.aiming import Dealing
from rules.d20.checks import NamedCheck
from rules.d20.conditions import barring
from rules.d20.damage import DamageType
from rules.d20.weapons import Multiplier, Threat
from rules.fields import Amount, Bonus, CardId, Face, Id, Ids, Key, Line, Name, Signed
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Malformed, Unseen
from rules.systems.cinematic import attacks, conditions, criticals
from rules.systems.cinematic.locations import Place
from rules.systems.cinematic.sheet import sheet_of
from rules.systems.cinematic.totals import ROLLS
from rules.systems.cinematic.weapons import Defense, Delivery, Weapon
from rules.table import Table
from rules.wording import count

_OF_A_WEAPON = {"damage", "attack_type", "delivery", "threat", "multiplier", "defense", "bypasses"}


class Attack(Dealing):
    """With a saved `weapon`, typed numbers, or a weapon with some of its numbers replaced.

    Several `targets` make an area attack, and `full` makes every swing that the weapon has. A
    save `dc` stands in for the bonus. `rolls` holds real faces by target id in an area, and by
    swing from 1 in a full attack; so does `confirm_rolls`, and `damage_rolls` by swing. Where
    a critical gives a wound or a card, the targets in `takes_card` have the card.
    """

    amendable = (
        "modifier",
        "target",
        "targets",
        "bonus",
        "dc",
        "damage",
        "damage_roll",
        "roll",
        "confirm_roll",
        "location",
        "card",
        "takes_card",
    )
    weapon: Name | None = None
    full: bool = False
    bonus: Bonus | None = None
    dc: Bonus | None = None
    damage: Amount | None = None
    attack_type: DamageType | None = None
    delivery: Delivery | None = None
    threat: Threat | None = None
    multiplier: Multiplier | None = None
    defense: Defense | None = None
    bypasses: Line | None = None
    modifier: Bonus = 0
    # By default, only an attack on Reflex does half damage on a miss.
    half_on_miss: bool | None = None
    nonlethal: bool = False
    location: Place | None = None
    roll: Face | None = None
    confirm_roll: Face | None = None
    damage_roll: Signed | None = None
    rolls: Annotated[dict[Id, Face], Field(max_length=500, default_factory=dict)]
    confirm_rolls: Annotated[dict[Id, Face], Field(max_length=500, default_factory=dict)]
    damage_rolls: Annotated[dict[Id, Signed], Field(max_length=500, default_factory=dict)]
    card: CardId | None = None
    takes_card: Ids | None = None

    def authorize(self, may: Permissions) -> None:
        super().authorize(may)
        if self.card is not None:
            may.gm()

    def run(self, play: Play) -> None:
        attacker, targets = play.table.character(self.attacker), play.table.each(self.aimed_at)
        name = play.name(attacker)
        play.require(not conditions.is_down(attacker), f"{name} is in no state to attack.")
        if not play.actor.is_gm and (held_by := barring(play.table, attacker)):
            play.require(False, f"{name} is {held_by}, and cannot attack.")
        if self.full and len(targets) > 1:
            raise Malformed("A full attack has one target. Untick the others.", "targets")
        swings = list(self._swings(attacker))
        if minutes := swings[0][0].casting_minutes:
            slow = f"{swings[0][0].name} takes {count(minutes, 'minute')} to cast: not in combat."
            play.require(not play.table.combat, slow)
        if len(swings) > 1:
            one_action = f"{name} has one action only, and a full attack takes two."
            play.require(not _has_one_action(play.table, attacker), one_action, "full")
        outcomes: list[str] = []
        for number, (weapon, bonus) in enumerate(swings, start=1):
            if outcomes and conditions.is_down(targets[0]):
                left = count(len(swings) - len(outcomes), "attack")
                play.tell_of(attacker, attacker, f" has {left} left.")
                break
            self._swing_at_each(play, attacker, targets, number, weapon, bonus, outcomes)
        play.reply |= {"outcome": outcomes[0], "outcomes": outcomes}

    def _swings(self, attacker: Character) -> Iterator[tuple[Weapon, int]]:
        """A typed bonus is the first swing's, and the later ones move with it."""
        weapon, typed = self._weapon(attacker), self.bonus if self.dc is None else self.dc - 10
        shift = 0 if typed is None else typed - weapon.bonus[0]
        if not self.full:
            yield weapon, weapon.bonus[0] + shift
            return
        for one in sheet_of(attacker).full_attack(weapon):
            yield from ((one, bonus + shift) for bonus in one.bonus)

    def _weapon(self, attacker: Character) -> Weapon:
        typed = self.model_dump(include=_OF_A_WEAPON, exclude_none=True)
        if self.weapon is not None:
            saved = sheet_of(attacker).weapon(self.weapon)
            if saved is None:
                raise Unseen(f"There is no weapon called “{self.weapon}” on that sheet.", "weapon")
            return saved.model_copy(update=typed)
        if self.bonus is None and self.dc is None:
            raise Malformed("Choose a weapon, or type an attack bonus or a save DC.", "bonus")
        if self.damage is None:
            raise Malformed("Type the damage, or 0 for none.", "damage")
        if self.dc is not None:
            typed = {"attack_type": "magic", "delivery": "magic", "defense": "reflex"} | typed
        return Weapon.model_construct(name="", bonus=[self.bonus or 0], **typed)

    def _swing_at_each(
        self,
        play: Play,
        attacker: Character,
        targets: list[Character],
        number: int,
        weapon: Weapon,
        bonus: int,
        outcomes: list[str],
    ) -> None:
        typed_damage = self.damage_rolls.get(number, self.damage_roll if number == 1 else None)
        field = f"damage_rolls.{number}" if number in self.damage_rolls else "damage_roll"
        purpose = attacks.nth("damage", number)
        damage = cache(partial(play.amount, purpose, weapon.damage, attacker, typed_damage, field))
        for target in targets:
            first = not outcomes
            which = number if self.full else target.id
            swing = attacks.Swing(
                attacker,
                target,
                weapon,
                bonus,
                damage,
                number=len(outcomes) + 1,
                modifier=self.modifier,
                half_on_miss=self.half_on_miss,
                nonlethal=self.nonlethal,
                # An area is one casting, however many it catches, so it fumbles once at most.
                may_fumble=self.full or "fumble" not in outcomes,
                location=self.location,
                carded=criticals.takes_card(play, target, target.id in (self.takes_card or ())),
                face=self.rolls.get(which, self.roll if first else None),
                confirm_face=self.confirm_rolls.get(which, self.confirm_roll if first else None),
                card=None if {"critical", "fumble"} & set(outcomes) else self.card,
                table_roll=self.table_roll_after(outcomes),
            )
            outcomes.append(attacks.resolve(play, swing))


def _a_roll(name: str) -> str:
    if name not in ROLLS:
        raise ValueError("Roll a save, an ability or a skill, such as will, str or stealth.")
    return name


class Check(NamedCheck):
    """A save, an ability check, a skill check or a combat maneuver (`cmb`)."""

    what: Annotated[Key, AfterValidator(_a_roll)]


def _has_one_action(table: Table, character: Character) -> bool:
    slowed = {"staggered", "disabled"} & set(conditions.states(character))
    return bool(slowed) or effects.has(table, character, "staggered")


ACTIONS = (Attack, Check)
