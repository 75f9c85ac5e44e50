"""5e's standard conditions, and the states that follow from the sheet (T17)."""

from rules.models import Character
from rules.system import Condition
from rules.systems.freehold.sheet import sheet_of


def _condition(text: str, *traits: str) -> Condition:
    return Condition(text, traits=frozenset(traits))


# "exposed" gives attackers advantage, and "helpless" makes their melee hits critical.
_OUT_COLD = ("incapacitated", "immobile", "exposed", "fails_str_dex")

CONDITIONS = {
    "blinded": _condition(
        "Cannot see. Attacks at disadvantage, and is attacked with advantage.",
        "poor_attacks",
        "exposed",
    ),
    "charmed": _condition("Cannot attack the charmer, who has advantage on social checks."),
    "deafened": _condition("Cannot hear."),
    "dodging": _condition(
        "Is attacked at disadvantage, and has advantage on Dex saves.", "elusive", "good_dex_saves"
    ),
    "frightened": _condition(
        "Disadvantage on attacks and checks; cannot move nearer.", "poor_attacks", "poor_checks"
    ),
    "grappled": _condition("Speed 0.", "immobile"),
    "incapacitated": _condition("Takes no actions or reactions.", "incapacitated"),
    "invisible": _condition(
        "Attacks with advantage, and is attacked at disadvantage.", "good_attacks", "elusive"
    ),
    "paralyzed": _condition(
        "Cannot act or move, and fails Str and Dex saves. Melee hits are critical.",
        *_OUT_COLD,
        "helpless",
    ),
    "petrified": _condition(
        "Stone: cannot act, fails Str and Dex saves, and resists all damage.", *_OUT_COLD, "stone"
    ),
    "poisoned": _condition("Disadvantage on attacks and checks.", "poor_attacks", "poor_checks"),
    "prone": _condition(
        "Attacks at disadvantage. Attackers have advantage in melee, disadvantage at range.",
        "poor_attacks",
        "prone",
    ),
    "restrained": _condition(
        "Speed 0; disadvantage on attacks and Dex saves; is attacked with advantage.",
        "immobile",
        "poor_attacks",
        "poor_dex_saves",
        "exposed",
    ),
    "stunned": _condition(
        "Cannot act or move, fails Str and Dex saves, and is attacked with advantage.", *_OUT_COLD
    ),
    "unconscious": _condition(
        "Cannot act or move, and fails Str and Dex saves. Melee hits are critical.",
        *_OUT_COLD,
        "helpless",
    ),
}

# Each level adds its trait to those before it. The fourth halves the maximum; see the sheet.
EXHAUSTION = {1: "poor_checks", 2: "half_speed", 3: "poor_attacks", 5: "immobile"}
POOR_SAVES_FROM = 3

STATES = {
    "dead": "Dead.",
    "down": "Out of the fight.",
    "dying": "A death save each turn: three successes stabilize, three failures kill.",
    "stable": "At 0 hit points and making no death saves. Wakes with 1 in 1d4 hours.",
    "retired": "Too badly wounded to go on. Can name an heir.",
    "blaze_of_glory": "Has taken a lethal wound, and dies when this combat ends.",
    "exhausted": "By level: 1 disadvantage on checks, 2 half speed, 3 disadvantage on attacks and "
    "saves, 4 half maximum hit points, 5 speed 0, 6 death.",
}


def states(character: Character) -> list[str]:
    sheet = sheet_of(character)
    if sheet.dead:
        return ["dead"]
    found = []
    if sheet.hp == 0:
        fallen = ["stable" if sheet.stable else "dying", "unconscious"]
        found = ["down"] if character.is_foe else fallen
    flags = {"blaze_of_glory": sheet.lethal, "retired": sheet.retired}
    return found + [name for name, on in (flags | {"exhausted": sheet.exhaustion}).items() if on]


def is_down(character: Character) -> bool:
    return sheet_of(character).hp == 0


def takes_turns(character: Character) -> bool:
    sheet = sheet_of(character)
    if character.is_foe:
        return not is_down(character)
    # One who has retired still makes death saves.
    return sheet.dying or not sheet.gone
