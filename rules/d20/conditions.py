"""The standard conditions of 3.5 and Pathfinder (T17)."""

from rules.common import effects
from rules.models import Character
from rules.system import Condition
from rules.table import Table

NO_DEX = frozenset({"no_dex"})
HALF_SPEED = frozenset({"half_speed"})
IMMOBILE = frozenset({"immobile"})
# Dex counts as 0, and the creature cannot move.
HELPLESS = frozenset({"helpless", "immobile"})

_AFRAID = {"attack": -2, "saves": -2, "checks": -2}
_OPEN_TO_BLOWS = {"ac_melee": -4}

CONDITIONS = {
    "blinded": Condition(
        "Cannot see: no Dex bonus to AC, half speed, and attacks miss half the time.",
        {"ac": -2, "str_checks": -4, "dex_checks": -4},
        traits=NO_DEX | HALF_SPEED,
    ),
    "confused": Condition("Acts at random each turn."),
    "cowering": Condition("Takes no actions; no Dex bonus to AC.", {"ac": -2}, traits=NO_DEX),
    "dazed": Condition("Takes no actions."),
    "dazzled": Condition("Half blinded by light.", {"attack": -1, "perception": -1}),
    "deafened": Condition("Cannot hear; one spoken spell in five fails.", {"initiative": -4}),
    "entangled": Condition(
        "Half speed; cannot run or charge.", {"attack": -2, "dex": -4}, traits=HALF_SPEED
    ),
    "exhausted": Condition(
        "Half speed; cannot run or charge.", {"str": -6, "dex": -6}, "fatigue", 2, HALF_SPEED
    ),
    "fascinated": Condition("Stands and stares until threatened.", {"perception": -4}),
    "fatigued": Condition("Cannot run or charge.", {"str": -2, "dex": -2}, "fatigue", 1),
    "flat-footed": Condition("No Dex bonus to AC; no attacks of opportunity.", traits=NO_DEX),
    "frightened": Condition("Flees if it can.", _AFRAID, "fear", 2),
    "grappled": Condition(
        "Cannot move or use both hands.", {"attack": -2, "dex": -4}, "held", 1, IMMOBILE
    ),
    "helpless": Condition("At a foe's mercy.", _OPEN_TO_BLOWS, "helpless", 1, HELPLESS),
    "invisible": Condition("Unseen; its targets lose their Dex bonus to AC.", {"attack": 2}),
    "nauseated": Condition("Takes only one move action a turn."),
    "panicked": Condition("Drops everything and flees.", _AFRAID, "fear", 3),
    "paralyzed": Condition("Cannot move or act.", _OPEN_TO_BLOWS, "helpless", 2, HELPLESS),
    "petrified": Condition("Turned to stone.", _OPEN_TO_BLOWS, "helpless", 4, HELPLESS),
    "pinned": Condition("Held fast; no Dex bonus to AC.", {"ac": -4}, "held", 2, NO_DEX | IMMOBILE),
    "prone": Condition("On the ground.", {"melee": -4, "ac_melee": -4, "ac_ranged": 4}),
    "shaken": Condition("Afraid, but holding.", _AFRAID, "fear", 1),
    "sickened": Condition("Queasy and weak.", {**_AFRAID, "damage": -2}),
    "staggered": Condition("One action a turn: a move or a standard."),
    "stunned": Condition(
        "Drops what it holds; no actions, and no Dex bonus to AC.", {"ac": -2}, traits=NO_DEX
    ),
    "unconscious": Condition("Knocked out.", _OPEN_TO_BLOWS, "helpless", 3, HELPLESS),
}

_NO_ATTACKS = ("cowering", "dazed", "nauseated", "paralyzed", "petrified", "stunned", "unconscious")


def barring(table: Table, character: Character) -> str:
    """The condition, if any, that keeps a character from attacking."""
    return next((key for key in _NO_ATTACKS if effects.has(table, character, key)), "")
