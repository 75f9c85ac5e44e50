"""What a hit or a drain does to vitality and wound points (E9, E10, E12, E24)."""

from dataclasses import dataclass

from rules import visibility
from rules.common import effects
from rules.common.health import tell
from rules.d20 import healing
from rules.d20.damage import PHYSICAL, qualities
from rules.models import Character
from rules.play import Play
from rules.story import NO_WORKING, Span, working
from rules.systems.esaene import aids, conditions
from rules.systems.esaene.sheet import Sheet, sheet_of
from rules.table import Table
from rules.wording import change, count, spoken

FOCUS = "mystic focus"


@dataclass(frozen=True)
class Hit:
    amount: int
    critical: bool = False
    critical_value: int = 0
    nonlethal: bool = False
    damage_type: str | None = None
    bypasses: str = ""
    # How much of the target's reduction or resistance it ignores (E24).
    pierces: int = 0
    # How the amount came about, and who may read that besides the GM.
    how: Span = NO_WORKING


def hardness(table: Table, character: Character) -> int:
    return sheet_of(character).wound_points + aids.strongest(table, character, aids.FALSE_LIFE)


def wound_points_lost(damage: int, critical_value: int, vitality: int, wound_points: int) -> int:
    """E9."""
    past_hardness = damage + critical_value - wound_points
    past_vitality = damage + critical_value - vitality if damage > vitality else 0
    return max(0, min(wound_points, max(past_hardness, past_vitality)))


def reduction(sheet: Sheet, hit: Hit) -> tuple[int, str]:
    """What the target shrugs off, and its name. Damage of no stated type is physical."""
    if hit.damage_type not in (None, *PHYSICAL):
        resisted = next((n for kind, n in sheet.resistances.items() if kind == hit.damage_type), 0)
        return max(0, resisted - hit.pierces), f"{hit.damage_type} resistance"
    needed = qualities(sheet.dr_bypass)
    met = needed & qualities(f"{hit.bypasses}, {hit.damage_type or ''}")
    bypassed = met == needed if " and " in sheet.dr_bypass.lower() else met
    return 0 if met and bypassed else max(0, sheet.dr - hit.pierces), "DR"


def strike(play: Play, target: Character, hit: Hit) -> int:
    """Returns the wound points that it cost."""
    sheet, before = sheet_of(target), conditions.all_states(play.table, target)
    shrugged, shrug = reduction(sheet, hit)
    damage, vitality = max(0, hit.amount - shrugged), sheet.vitality
    body, extra = hardness(play.table, target), 0 if hit.nonlethal else hit.critical_value
    if hit.nonlethal:
        lost = min(body, max(0, damage - vitality))
    else:
        lost = wound_points_lost(damage, extra, vitality, body)
    spent = damage > vitality and (hit.nonlethal or vitality < body)
    why = f"{damage}{f' + critical {extra}' * bool(extra)} − "
    why += f"vitality {vitality}" if spent else f"hardness {body}"

    kinds = "critical" * hit.critical, "nonlethal" * hit.nonlethal, hit.damage_type
    taken = " ".join(filter(None, [str(damage), *kinds, "damage"]))
    lessened = f"{hit.amount} less {shrugged} {shrug}" if shrugged else ""
    asides = hit.how, working(lessened, to=visibility.holder(target))
    notes = _lose(play.table, target, damage, lost)
    tell(play, target, "is hit", f" takes {taken}", notes[:1], *asides)
    _tell_wound(play, target, lost, why, *notes[1:])
    settle(play, target, before)
    return lost


def drain(play: Play, character: Character, amount: int, told: str, how: str = "") -> None:
    """E10: off vitality, and off wound points only once that is gone."""
    sheet, before = sheet_of(character), conditions.all_states(play.table, character)
    lost = min(hardness(play.table, character), max(0, amount - sheet.vitality))
    notes = _lose(play.table, character, amount, lost)
    play.tell_of(character, character, f" {told}", working(how, notes[0]), ".")
    _tell_wound(play, character, lost, "no vitality left", *notes[1:])
    settle(play, character, before)


def settle(play: Play, character: Character, states_before: list[str]) -> None:
    """After any change to the two tracks: tell what it has come to."""
    sheet = sheet_of(character)
    sheet.stable = sheet.wound_points == 0 and (sheet.stable or sheet.vitality == 0)
    now = conditions.all_states(play.table, character)
    if now and now[0] != next(iter(states_before), None):
        play.tell_of(character, character, " is ", Span(spoken(now[0]), style="wound"), ".")
    if conditions.is_down(character):
        gone = not takes_turns(character)
        effects.end_all(play, character, lambda one: one.key == FOCUS or (gone and one.bleed))


def takes_turns(character: Character) -> bool:
    return not {"dead", "left_for_dead"} & set(conditions.states(character))


def start_turn(play: Play, character: Character) -> None:
    sheet, dying = sheet_of(character), "dying" in conditions.states(character)
    sheet.extra_actions, sheet.opening = [], None
    if bleed := effects.worst_bleed(play.table, character):
        amount, how = play.amount("bleeding", bleed, character)
        drain(play, character, amount, f"bleeds for {amount}", how)
    if dying and sheet.vitality:
        before = conditions.all_states(play.table, character)
        (note,) = _lose(play.table, character, 1, 0)
        play.tell_of(character, character, " is slipping away", working(note), ".")
        settle(play, character, before)


def check_alive(play: Play, character: Character) -> None:
    if conditions.is_dead(character):
        healing.refuse(play, character)


def _lose(table: Table, character: Character, vitality: int, wound_points: int) -> list[str]:
    """Returns what became of vitality, and then of wound points if any were lost."""
    sheet = sheet_of(character)
    notes = [f"vitality {change(sheet.vitality, max(0, sheet.vitality - vitality))}"]
    sheet.vitality = max(0, sheet.vitality - vitality)
    sheet.stable &= vitality == 0
    false_life = aids.strongest(table, character, aids.FALSE_LIFE)
    if absorbed := min(false_life, wound_points):
        notes.append(f"false life {change(false_life, false_life - absorbed)}")
    if real := wound_points - absorbed:
        notes.append(change(sheet.wound_points, sheet.wound_points - real))
        sheet.wound_points -= real
        sheet.days_abed = 0
    return notes


def _tell_wound(play: Play, character: Character, lost: int, *notes: str) -> None:
    if lost:
        wound = Span(f"Loses {count(lost, 'wound point')}", style="wound")
        play.tell_of(character, wound, working(*notes), ".")
        aids.lose_false_life(play, character, lost)
