"""An imported creature's numbers on a 3.5 or Pathfinder sheet."""

from typing import Any

from rules.creatures import Attack, Conversion, Creature, given
from rules.d20.damage import DAMAGE_TYPES, PHYSICAL

_KINDS = {"lightning": "electricity", "thunder": "sonic"}
_SAVES = {"fortitude": "con", "reflex": "dex", "will": "wis"}
_MOST_MULTIPLIED = 4


def convert(creature: Creature) -> Conversion:
    """All but its hit points and its attacks."""
    sheet = given(creature, "class_name", "level", "abilities", "speed", "initiative")
    sheet |= given(creature, "ac", "touch_ac", "flat_footed_ac", "dr", "dr_bypass")
    done = Conversion(sheet)
    if saves := {name: creature.saves[name] for name in _SAVES if name in creature.saves}:
        sheet["saves"] = saves
    elif creature.saves:
        sheet["saves"] = {a: creature.saves[b] for a, b in _SAVES.items() if b in creature.saves}
        done.caveats.append("Fortitude, Reflex and Will are the 5e Con, Dex and Wis saves.")
    elements = {_kind(kind): points for kind, points in creature.resistances.items()}
    if elements := {kind: n for kind, n in elements.items() if kind not in (*PHYSICAL, "magic")}:
        sheet["resistances"] = elements
    if "heal" in creature.skills:
        sheet["heal_skill"] = creature.skills["heal"]
    if creature.immune or creature.vulnerable or creature.resistant:
        done.caveats.append("Immunities, weaknesses and halved damage are only in the notes.")
    if any(attack.save for attack in creature.attacks):
        done.caveats.append("Attacks that call for a 5e saving throw are only in the notes.")
    if any(attack.multiplier > _MOST_MULTIPLIED for attack in creature.attacks):
        done.caveats.append("A critical multiplier above ×4 counts as ×4.")
    return done


def weapon(attack: Attack) -> dict[str, Any]:
    return {
        "name": attack.name,
        "bonus": attack.bonuses,
        "damage": attack.damage,
        "attack_type": _kind(attack.kind),
        "delivery": attack.delivery,
        "threat": attack.threat,
        "multiplier": min(attack.multiplier, _MOST_MULTIPLIED),
        "bypasses": attack.bypasses,
    }


def _kind(word: str) -> str:
    return word if word in DAMAGE_TYPES else _KINDS.get(word, "magic")
