"""One attack roll, from the d20 to the maneuvers that it opens (E4, E5, E8)."""

from dataclasses import dataclass
from typing import Literal

from rules import visibility
from rules.d20.rolls import Result
from rules.models import Character
from rules.modifiers import Total
from rules.play import Part, Play
from rules.story import GM_ONLY, Span, working
from rules.systems.esaene import conditions, conviction, harm
from rules.systems.esaene.options import options_of
from rules.systems.esaene.sheet import sheet_of
from rules.systems.esaene.totals import Totals
from rules.systems.esaene.weapons import Weapon
from rules.wording import listed, signed

CRITICAL_MARGIN = 10
# The SRD's penalty for each range increment after the first, and how many a weapon reaches.
RANGE_PENALTY = -2
THROWN_INCREMENTS = 5
SHOT_INCREMENTS = 10

Outcome = Literal["miss", "hit", "critical"]


@dataclass(frozen=True)
class Swing:
    attacker: Character
    target: Character
    weapon: Weapon
    bonus: int
    # Its place in a full attack, from 1.
    number: int = 1
    defense: str = "ac"
    modifier: int = 0
    distance: int = 0
    nonlethal: bool = False
    face: int | None = None
    total: int | None = None


@dataclass(frozen=True)
class Blow:
    outcome: Outcome
    margin: int
    maneuvers: tuple[str, ...] = ()


def resolve(play: Play, swing: Swing) -> Blow:
    attacker, weapon = swing.attacker, swing.weapon
    now, sheet = Totals(play.table, attacker), sheet_of(attacker)
    bonus = now.swing(weapon, swing.bonus).plus("situation", swing.modifier)
    bonus = bonus.plus("range", _range_penalty(play, swing, now))
    defense = Totals(play.table, swing.target).defense(swing.defense, weapon.delivery)
    purpose = "the attack" if swing.number == 1 else f"attack {swing.number}"
    result = conviction.d20(play, attacker, purpose, bonus, swing.face, swing.total)
    margin = result.total - defense.value
    if result.face == 1 or (margin < 0 and result.face != 20):
        return _tell(play, swing, result, defense, Blow("miss", margin))

    margin, critical = max(0, margin), margin >= CRITICAL_MARGIN
    blow = _tell(play, swing, result, defense, Blow("critical" if critical else "hit", margin))
    base = now.base_damage(weapon)
    hit = harm.Hit(
        max(0, base.value + margin),
        critical=critical,
        critical_value=weapon.critical_value(sheet.size) * critical,
        nonlethal=swing.nonlethal,
        damage_type=weapon.attack_type,
        bypasses=weapon.bypasses,
        how=working(f"base {base.parts}, margin {signed(margin)}", to=GM_ONLY),
    )
    wounds = harm.strike(play, swing.target, hit)
    opened = tuple(
        maneuver.name
        for maneuver in options_of(play.table).maneuvers
        if maneuver.opened_by(sheet, weapon, margin, critical, wounds)
    )
    if opened and not conditions.is_dead(swing.target):
        choice = Span(listed(opened, "or"), style="good")
        play.tell_of(attacker, "The hit opens ", choice, ".")
    return Blow(blow.outcome, margin, opened)


def _range_penalty(play: Play, swing: Swing, now: Totals) -> int:
    if not swing.distance:
        return 0
    weapon, increment = swing.weapon, swing.weapon.range_increment(now.score("str"))
    reach = increment * (SHOT_INCREMENTS if weapon.launcher else THROWN_INCREMENTS)
    too_far = f"That weapon reaches {reach} ft." if reach else "That weapon has no range."
    play.require(swing.distance <= reach, too_far, "distance")
    return RANGE_PENALTY * ((swing.distance - 1) // increment) if increment else 0


def _tell(play: Play, swing: Swing, result: Result, defense: Total, blow: Blow) -> Blow:
    """The margin is the GM's alone: with either side's own number, it gives away the other's."""
    attacker, target, weapon = swing.attacker, swing.target, swing.weapon.name
    parts: list[Part] = [attacker, " attacks ", target]
    parts += [Span(f" with {weapon}" * bool(weapon), visibility.holder(attacker))]
    parts += [Span(",", visibility.onlookers(attacker)), *result.told]
    parts += [Span(f" against {defense.label} {defense.value}", visibility.holder(target)), ": "]
    parts += [Span(f"a {blow.outcome}", style="wound" * (blow.outcome == "critical"))]
    play.tell(*parts, Span(f" by {blow.margin}" * (blow.outcome != "miss"), GM_ONLY), ".")
    return blow
