"""3.5's conditions, and the states that follow from vitality and wound points (E11, E12)."""

from dataclasses import replace

from rules.d20 import conditions as standard
from rules.models import Character
from rules.system import Condition
from rules.systems.esaene import aids
from rules.systems.esaene.sheet import sheet_of
from rules.table import Table

_UNWEARIED = "Lost wound points do not fatigue, and recovery is at least 1."

CONDITIONS = dict(
    sorted(
        {
            **standard.CONDITIONS,
            "flat-footed": replace(standard.CONDITIONS["flat-footed"], text="No Dex bonus to AC."),
            "grappled": Condition(
                "Cannot move; no Dex bonus to AC.",
                {},
                "held",
                1,
                standard.NO_DEX | standard.IMMOBILE,
            ),
            "hamstrung": Condition("Half speed.", traits=standard.HALF_SPEED),
            aids.IGNORING_TRAUMA: Condition(_UNWEARIED),
            aids.RAGE: Condition(_UNWEARIED, {"str": 4, "con": 4, "will": 2, "ac": -2}),
        }.items()
    )
)

STATES = {
    "dead": "Dead.",
    "left_for_dead": "Nothing left, but the death flag is down.",
    "dying": "Loses 1 vitality a round until stabilised (Heal DC 15).",
    "stable": "At 0 wound points, but losing no more.",
}


def states(character: Character) -> list[str]:
    sheet = sheet_of(character)
    spent = sheet.vitality == 0 and sheet.wounded
    if not (spent or sheet.wound_points == 0):
        return []
    if character.is_foe:
        return ["dead"]
    if sheet.wound_points:
        return ["unconscious"]
    if sheet.vitality:
        return ["stable" if sheet.stable else "dying", "unconscious"]
    if character.is_pc and not sheet.death_flag:
        return ["left_for_dead", "stable", "unconscious"]
    return ["dead"]


def all_states(table: Table, character: Character) -> list[str]:
    found = states(character)
    return found if "dead" in found else found + fatigue(table, character)


def fatigue(table: Table, character: Character) -> list[str]:
    sheet = sheet_of(character)
    vitality = sheet.vitality + aids.strongest(table, character, aids.MASK)
    winded = vitality * 2 <= sheet.max_vitality
    hurt = sheet.wounded and not aids.in_force(table, character).ignores_trauma
    if vitality == 0 or (winded and hurt):
        return ["exhausted"]
    return ["fatigued"] if winded or hurt else []


def is_down(character: Character) -> bool:
    return bool(states(character))


def is_dead(character: Character) -> bool:
    return "dead" in states(character)
