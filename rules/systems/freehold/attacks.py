"""One 5e attack: a roll against AC, or the target's save against a DC."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from rules import notation, visibility
from rules.decks import dealing
from rules.decks.faces import CardFace
from rules.models import Character
from rules.play import Part, Play
from rules.story import Span, working
from rules.systems.freehold import checks, harm
from rules.systems.freehold.totals import Test, Totals
from rules.systems.freehold.weapons import Weapon
from rules.wording import signed

Outcome = Literal["miss", "hit", "critical", "fumble"]

# A foe's conditions are not the attacker's to know by name (T3).
_THE_TARGET = ("the target’s state",)


@dataclass(frozen=True)
class Swing:
    attacker: Character
    target: Character
    weapon: Weapon
    # Rolls the given dice for damage. Those who save against one spell share one roll.
    damage: Callable[[str], tuple[int, str]]
    edge: str | None = None
    modifier: int = 0
    knockout: bool = False
    face: int | None = None
    table_roll: int | None = None
    # Its place among one action's swings, from 1.
    number: int = 1


def resolve(play: Play, swing: Swing) -> Outcome:
    outcome = roll_to_hit(play, swing)
    column = card_column(play, swing, outcome)
    real = None, swing.table_roll, swing.number
    card = dealing.draw(play, outcome, column, *real) if column else None
    victim = swing.target if outcome == "critical" else swing.attacker
    if card:
        dealing.show(play, outcome, card, victim, swing.attacker)
    deal_damage(play, swing, outcome, card)
    if card:
        dealing.apply(play, card, victim)
    return outcome


def multiplied(dice: str, times: int) -> str:
    """A critical rolls the dice more than once, and adds the numbers once."""
    parsed = notation.parse(dice)
    if times <= 1 or not parsed.handfuls:
        return parsed.text
    thrown = "".join(_thrown(one, times) for one in parsed.handfuls)
    try:
        return notation.parse(notation.plus(thrown, parsed.constant)).text
    except ValueError:
        # More dice than one roll may hold (T7).
        return dice


def _thrown(dice: notation.Handful, times: int) -> str:
    sign = "+" if dice.sign > 0 else "-"
    if dice.keep == dice.count:
        return f"{sign}{dice.count * times}d{dice.sides}"
    return f"{sign}{dice.count}d{dice.sides}k{'h' if dice.highest else 'l'}{dice.keep}" * times


def _test(play: Play, swing: Swing) -> Test:
    target = Totals(play.table, swing.target)
    close, far = ("prone", "") if swing.weapon.is_close else ("", "prone")
    test = Totals(play.table, swing.attacker).attack(swing.weapon).plus("situation", swing.modifier)
    return test.given(swing.edge).edged(
        _THE_TARGET if target.causes("exposed", close) else (),
        _THE_TARGET if target.causes("elusive", far) else (),
    )


def roll_to_hit(play: Play, swing: Swing) -> Outcome:
    if swing.weapon.save:
        return "miss" if _saves(play, swing) else "hit"
    attacker, weapon, target = swing.attacker, swing.weapon, Totals(play.table, swing.target)
    ac = target.ac(weapon.delivery).value
    result = checks.d20(play, attacker, "the attack", _test(play, swing), swing.face)
    face = result.face or 0
    outcome: Outcome = "miss"
    if face == 1:
        outcome = "fumble" if dealing.faces(play.table, "fumble", weapon.delivery) else "miss"
    elif face == 20 or result.total >= ac:
        helpless = weapon.is_close and target.causes("helpless")
        outcome = "critical" if face >= weapon.threat or helpless else "hit"
    verdict = Span(f"a {outcome}", style="wound" if outcome in ("critical", "fumble") else "")
    against = Span(f" against AC {ac}", visibility.holder(swing.target))
    rolled = Span(",", visibility.onlookers(attacker)), *result.told
    play.tell(*_opening(swing), *rolled, against, ": ", verdict, ".")
    return outcome


def _saves(play: Play, swing: Swing) -> bool:
    target, weapon = swing.target, swing.weapon
    dc = Totals(play.table, swing.attacker).save_dc(weapon).value
    test = Totals(play.table, target).roll(f"{weapon.save}_save")
    test = test.plus("situation", swing.modifier).given(swing.edge)
    rolled, saved = [Span(f" ({test.fails})", visibility.onlookers(target), style="quiet")], False
    if not test.fails:
        result = checks.d20(play, target, f"the {test.label}", test, swing.face)
        rolled, saved = list(result.told), result.total >= dc
    against = Span(f" against DC {dc}", visibility.holder(swing.attacker))
    verdict = ": a success." if saved else ": a failure."
    play.tell(*_opening(swing), f". {test.label}", *rolled, against, verdict)
    return saved


def _opening(swing: Swing) -> list[Part]:
    name, own = swing.weapon.name, visibility.holder(swing.attacker)
    return [swing.attacker, " attacks ", swing.target, Span(name and f" with {name}", own)]


def card_column(play: Play, swing: Swing, outcome: Outcome) -> str | None:
    """Which of a card's effects this outcome deals, if it deals a card at all."""
    column = {"critical": swing.weapon.attack_type, "fumble": swing.weapon.delivery}.get(outcome)
    return column if column and dealing.faces(play.table, outcome, column) else None


def deal_damage(play: Play, swing: Swing, outcome: Outcome, card: CardFace | None) -> None:
    weapon, critical, halved = swing.weapon, outcome == "critical", outcome in ("miss", "fumble")
    if weapon.damage == "0" or (halved and not (weapon.save and weapon.half_on_save)):
        return
    times = (card.damage_factor if card else 2) if critical else 1
    rolled, how = swing.damage(multiplied(weapon.damage, times))
    shift = Totals(play.table, swing.attacker).damage(weapon)
    steps = [f"{rolled} on {how}" if how else str(rolled)]
    steps += [f"{source} {signed(part)}" for source, part in shift.passing] + ["halved"] * halved
    hit = harm.Hit(
        max(0, rolled + shift.value) // (2 if halved else 1),
        critical=critical,
        knockout=swing.knockout and weapon.is_close,
        damage_type=weapon.attack_type,
        how=working(*steps if how or steps[1:] else (), to=visibility.holder(swing.attacker)),
    )
    harm.strike(play, swing.target, hit)
