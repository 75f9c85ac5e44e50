"""Conditions, and what effects do to a character's dice. All of these are our rulings."""

from rules.common import effects
from rules.models import Character
from rules.modifiers import Vocabulary
from rules.system import Condition
from rules.systems.careers.sheet import GROUP_OF, GROUPS
from rules.table import Table

STATS = Vocabulary(
    {
        "dice": "to every pool",
        **{name: f"to {name} pools" for name in (*GROUPS, *GROUP_OF)},
        "resist": "to resist magic",
        "initiative": "initiative",
    },
    "dice +1, social -2",
    "dice, physical, mental, social, an attribute, resist or initiative",
)

CONDITIONS = {
    "awed": Condition("Cowed by a presence.", {"dice": -1}),
    "blinded": Condition("Cannot see.", {"physical": -2, "perception": -2}),
    "commanded": Condition("Obeys the caster."),
    "diseased": Condition("Sick until cured.", {"physical": -1}),
    "heartened": Condition("Full of courage.", {"dice": 1}),
    "prone": Condition("On the ground.", {"speed": -1}),
    "shaken": Condition("Badly frightened.", {"dice": -1}),
    "stunned": Condition("Can take no action."),
    "warded": Condition("Under a written ward.", {"resist": 2}),
}
STATES = {"down": "At 0 health, and out of the action until healed."}

# By the name of the effect that brings them.
Shifts = dict[str, dict[str, int]]


def shifts(table: Table, character: Character) -> Shifts:
    """Effects of one name do not add up."""
    found: Shifts = {}
    for effect in effects.in_force(table, character):
        standard = CONDITIONS.get(effect.key)
        found[effect.key] = dict(effect.modifiers or (standard.modifiers if standard else {}))
    return found


def reaching(found: Shifts, *stats: str) -> tuple[tuple[str, int], ...]:
    sums = ((name, sum(shift.get(stat, 0) for stat in stats)) for name, shift in found.items())
    return tuple((name, amount) for name, amount in sums if amount)
