"""One attack roll, from the d20 to the last wound (C9 to C13)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from rules import visibility
from rules.d20.rolls import Result
from rules.decks import dealing
from rules.decks.faces import CardFace
from rules.models import Character
from rules.modifiers import Total
from rules.play import Part, Play
from rules.story import Span, working
from rules.systems.cinematic import checks, criticals, hits, wounds
from rules.systems.cinematic.locations import Place
from rules.systems.cinematic.options import options_of
from rules.systems.cinematic.totals import Totals
from rules.systems.cinematic.weapons import Weapon
from rules.wording import signed

Outcome = Literal["miss", "hit", "critical", "fumble"]

# C12: what a weapon's own multiple adds on top of a card's factor.
_WITH_A_CARD = {2: 1, 3: 2, 4: 4}
_TOLD = {
    "miss": Span("a miss"),
    "hit": Span("a hit"),
    "critical": Span("a critical", style="wound"),
    "fumble": Span("a fumble", style="wound"),
}


@dataclass(frozen=True)
class Swing:
    attacker: Character
    target: Character
    weapon: Weapon
    bonus: int
    # Rolls the weapon's damage. An area's targets share one roll.
    damage: Callable[[], tuple[int, str]]
    # Its place among the rolls of one full or area attack, from 1.
    number: int = 1
    modifier: int = 0
    # By default, only an attack on Reflex does half damage on a miss.
    half_on_miss: bool | None = None
    nonlethal: bool = False
    may_fumble: bool = True
    location: Place | None = None
    # The target has a card in place of a critical's wound (C34).
    carded: bool = False
    # From real dice and a real deck.
    face: int | None = None
    confirm_face: int | None = None
    card: int | None = None
    table_roll: int | None = None


def nth(purpose: str, number: int) -> str:
    """Each swing names its own rolls, so that amending one hands it none of another's (T27)."""
    return purpose if number == 1 else f"{purpose} of attack {number}"


def resolve(play: Play, swing: Swing) -> Outcome:
    outcome = roll_to_hit(play, swing)
    column = card_column(play, swing, outcome)
    real = swing.card, swing.table_roll, swing.number
    card = dealing.draw(play, outcome, column, *real) if column else None
    victim = swing.target if outcome == "critical" else swing.attacker
    if card:
        dealing.show(play, outcome, card, victim, swing.attacker)
    deal_damage(play, swing, outcome, card)
    if card:
        criticals.afflict(play, card, victim)
    return outcome


def _defense(target: Totals, weapon: Weapon) -> Total:
    """With a note where the kind of attack makes it other than the sheet shows."""
    met = target.defense(weapon.defense, weapon.delivery)
    if met.value == target.defense(weapon.defense).value:
        return met
    return replace(met, note="at range" if weapon.delivery == "ranged" else "in melee")


def roll_to_hit(play: Play, swing: Swing) -> Outcome:
    weapon, attacker = swing.weapon, swing.attacker
    defense = _defense(Totals(play.table, swing.target), weapon)
    first = _d20(play, swing, "the attack", swing.face)
    second, confirmation = None, nth("the confirmation", swing.number)
    outcome: Outcome = "hit" if _hits(first, defense, weapon.threat) else "miss"
    fumbles = swing.may_fumble and (options_of(play.table).foes_fumble or not attacker.is_foe)
    if (first.face or 0) >= weapon.threat:
        second = _d20(play, swing, confirmation, swing.confirm_face)
        outcome = "critical" if _hits(second, defense) else "hit"
    elif first.face == 1 and fumbles:
        second = _d20(play, swing, confirmation, swing.confirm_face)
        outcome = "miss" if _hits(second, defense) else "fumble"
    _tell(play, swing, defense, [first, second] if second else [first], outcome)
    return outcome


def _d20(play: Play, swing: Swing, purpose: str, face: int | None) -> Result:
    bonus = Totals(play.table, swing.attacker).swing(swing.weapon, swing.bonus)
    return checks.d20(play, swing.attacker, purpose, bonus.plus("situation", swing.modifier), face)


def _hits(result: Result, defense: Total, always_from: int = 20) -> bool:
    face = result.face or 0
    return face != 1 and (face >= always_from or result.total >= defense.value)


def card_column(play: Play, swing: Swing, outcome: Outcome) -> str | None:
    """Which of a card's effects this outcome deals, if it deals a card at all."""
    if outcome == "fumble":
        column: str = swing.weapon.delivery
    elif outcome == "critical":
        column = swing.weapon.attack_type
        if swing.carded:
            return column
        could_wound = swing.weapon.deals_damage and not swing.nonlethal
        if swing.attacker.is_foe or (could_wound and wounds.chooses(play.table, swing.target)):
            return None
    else:
        return None
    return column if dealing.faces(play.table, outcome, column) else None


def deal_damage(play: Play, swing: Swing, outcome: Outcome, card: CardFace | None) -> None:
    weapon, landed = swing.weapon, outcome in ("hit", "critical")
    evades = weapon.defense == "reflex" and Totals(play.table, swing.target).evades
    halves = weapon.defense == "reflex" if swing.half_on_miss is None else swing.half_on_miss
    if not weapon.deals_damage or (not landed and (evades or not halves)):
        return
    rolled, how = swing.damage()
    shift = Totals(play.table, swing.attacker).damage(weapon)
    amount = max(0, rolled + shift.value)
    steps = [f"{rolled} on {how}" if how else str(rolled)]
    steps += [f"{source} {signed(part)}" for source, part in shift.passing]
    if outcome == "critical":
        times = card.damage_factor * _WITH_A_CARD[weapon.multiplier] if card else weapon.multiplier
        amount *= times
        steps.append(f"×{times}")
    if evades or not landed:
        amount //= 2
        steps.append("halved")
    seen_as = "" if swing.attacker.hidden else swing.attacker.public_label
    hit = hits.Hit(
        amount,
        critical=outcome == "critical",
        nonlethal=swing.nonlethal,
        damage_type=weapon.attack_type,
        bypasses=weapon.bypasses,
        location=swing.location,
        how=working(*steps if how or steps[1:] else (), to=visibility.holder(swing.attacker)),
        attacker=seen_as,
        carded=swing.carded,
    )
    hits.strike(play, swing.target, hit)


def _tell(play: Play, swing: Swing, defense: Total, rolls: list[Result], outcome: Outcome) -> None:
    attacker, target = swing.attacker, swing.target
    own, near = visibility.holder(attacker), visibility.onlookers(attacker)
    parts: list[Part] = [attacker, " attacks ", target]
    parts += [Span(f" with {swing.weapon.name}" * bool(swing.weapon.name), own), Span(",", near)]
    parts += rolls[0].told
    for second in rolls[1:]:
        parts += [Span(" then", near), *second.told]
    met = f"{defense.label} {defense.value} {defense.note}".strip()
    against = Span(f" against {met}", visibility.holder(target))
    play.tell(*parts, against, ": ", _TOLD[outcome], ".")
