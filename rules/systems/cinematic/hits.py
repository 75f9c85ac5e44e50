"""What a hit and a healing do to hit points (C15, C25, C33)."""

from dataclasses import dataclass

from rules import visibility
from rules.common import effects
from rules.common.health import tell
from rules.d20.damage import PHYSICAL, qualities
from rules.models import Character
from rules.play import Play
from rules.story import NO_WORKING, Span, working
from rules.systems.cinematic import conditions, falling, wounds
from rules.systems.cinematic.locations import Place
from rules.systems.cinematic.sheet import Sheet, sheet_of
from rules.wording import change

# C33: reduction that is tied only to these, or to nothing, does not count.
_NOT_MATERIALS = {*PHYSICAL, "magic", "epic", "good", "evil", "lawful", "chaotic", "none"}


@dataclass(frozen=True)
class Hit:
    amount: int
    critical: bool = False
    nonlethal: bool = False
    damage_type: str | None = None
    bypasses: str = ""
    location: Place | None = None
    # How the amount came about, and who may read that besides the GM.
    how: Span = NO_WORKING
    attacker: str = ""
    # The target took a card in place of the critical's wound (C34).
    carded: bool = False

    def blow(self, taken: int) -> str:
        damage = f"{taken} {self.damage_type or 'damage'}"
        return f"{damage} from {self.attacker}" if self.attacker else damage


def reduction(sheet: Sheet, hit: Hit) -> tuple[int, str]:
    """What the target shrugs off, and its name."""
    if resisted := next((n for kind, n in sheet.resistances.items() if kind == hit.damage_type), 0):
        return resisted, f"{hit.damage_type} resistance"
    tied_to = materials(sheet.dr_bypass)
    if not tied_to or tied_to & materials(hit.bypasses) or hit.damage_type not in (None, *PHYSICAL):
        return 0, ""
    return sheet.dr, f"DR/{sheet.dr_bypass}"


def materials(text: str) -> set[str]:
    return qualities(text) - _NOT_MATERIALS


def strike(play: Play, target: Character, hit: Hit) -> None:
    sheet, states_before = sheet_of(target), conditions.states(target)
    shrugged, shrug = reduction(sheet, hit)
    damage, hp_before = max(0, hit.amount - shrugged), sheet.hp
    notes = []
    lethal = damage
    if hit.nonlethal:
        # Pathfinder: once the tally reaches maximum hit points, the rest is lethal.
        bruising = min(damage, max(0, sheet.max_hp - sheet.nonlethal))
        notes.append(f"nonlethal {change(sheet.nonlethal, sheet.nonlethal + bruising)}")
        sheet.nonlethal += bruising
        lethal -= bruising
    if absorbed := min(sheet.temp_hp, lethal):
        notes.append(f"temporary {change(sheet.temp_hp, sheet.temp_hp - absorbed)}")
        sheet.temp_hp -= absorbed
    if lethal > absorbed:
        sheet.lose(lethal - absorbed)
        notes.append(change(hp_before, sheet.hp))

    kinds = "critical" * hit.critical, "nonlethal" * hit.nonlethal, hit.damage_type
    taken = " ".join(filter(None, [str(damage), *kinds, "damage"]))
    lessened = f"{hit.amount} less {shrugged} {shrug}" if shrugged else ""
    asides = hit.how, working(lessened, to=visibility.holder(target))
    tell(play, target, "is hit", f" takes {taken}", notes, *asides)

    harm = 0 if hit.nonlethal else damage
    reasons = wounds.earned(play.table, target, harm, hp_before, hit.critical and not hit.carded)
    for reason in reasons:
        wounds.take(play, target, reason, hit.location, hit.blow(damage))
    falling.settle(play, target, states_before)
    if reasons:
        wounds.stagger(play, target)


def heal(play: Play, target: Character, amount: int, how: str = "") -> None:
    """Any healing stabilizes and stops bleeding, and takes off as much nonlethal damage."""
    falling.check_can_be_healed(play, target)
    sheet, states_before = sheet_of(target), conditions.states(target)
    hp_before, sheet.hp = sheet.hp, min(sheet.max_hp, sheet.hp + amount)
    notes = [how, change(hp_before, sheet.hp)]
    if soothed := min(sheet.nonlethal, amount):
        notes.append(f"nonlethal {change(sheet.nonlethal, sheet.nonlethal - soothed)}")
        sheet.nonlethal -= soothed
    tell(play, target, "is healed", f" heals {sheet.hp - hp_before}", notes)
    if amount:
        sheet.stable = True
        effects.stop_bleeding(play, target)
        falling.lift_mortal_wound(play.table, target)
    falling.settle(play, target, states_before)
