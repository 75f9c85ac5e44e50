"""An imported creature as an Esaene sheet."""

from math import ceil
from typing import Any

from rules import notation
from rules.creatures import Arrival, Attack, Conversion, Creature, given
from rules.d20 import converting
from rules.systems.esaene.armory import READY_MADE
from rules.systems.esaene.sheet import CLASSES

_LONGEST_FIRST = sorted(READY_MADE, key=len, reverse=True)


def convert(creature: Creature, arrival: Arrival) -> Conversion:
    done = converting.convert(creature)
    done.sheet |= given(creature, "size") | {"max_vitality": creature.max_hp}
    done.caveats.append("Hit points become vitality. Wound points follow from Con and size (E2).")
    if creature.mana is not None:
        done.sheet["max_mana"] = creature.mana
    if arrival.to_party and creature.class_name and creature.class_name.title() not in CLASSES:
        del done.sheet["class_name"]
        done.caveats.append("The class is not one of Esaene’s (E1): choose one on the sheet.")
    if attacks := [one for one in creature.attacks if not one.save]:
        done.sheet["weapons"] = [_weapon(attack, creature.size) for attack in attacks]
        done.caveats.append("Base damage comes from a weapon’s die, without its bonus (E3).")
    if any(attack.touch for attack in attacks):
        done.caveats.append("Touch attacks are rolled against the whole AC.")
    return done


def _weapon(attack: Attack, size: str) -> dict[str, Any]:
    fields = converting.weapon(attack)
    if attack.delivery == "magic":
        fields["delivery"] = "ranged"
    name, dice = f" {attack.name.lower()}", notation.parse(attack.damage)
    if like := next((one for one in _LONGEST_FIRST if f" {one}" in name), None):
        return fields | {"like": like, "damage": READY_MADE[like]["damage"]}
    if dice.handfuls and size in ("", "medium"):
        return fields | {"damage": notation.plus(attack.damage, -dice.constant)}
    # A stat block's dice allow for size already, and a plain number has none added.
    highest = dice.highest - dice.constant if dice.handfuls else dice.constant
    return fields | {"damage": str(ceil(max(highest, 0) / 4))}
