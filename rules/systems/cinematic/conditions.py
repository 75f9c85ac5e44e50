"""The states that follow from hit points (C25)."""

from rules.models import Character
from rules.systems.cinematic.sheet import sheet_of

STATES = {
    "dead": "Dead.",
    "down": "Out of the fight.",
    "mortally_wounded": "At or past the mortal limit: death, or weeks in bed.",
    "dying": "Each turn, a DC 10 Con check less the negative hit points, or lose 1.",
    "stable": "Below 0 hit points, but losing no more.",
    "disabled": "At 0 hit points: one action a turn, and a strenuous one costs 1.",
}


def states(character: Character) -> list[str]:
    sheet = sheet_of(character)
    if sheet.dead:
        return ["dead"]
    if sheet.mortal:
        return ["mortally_wounded"]
    if character.is_foe and sheet.hp <= 0:
        return ["down"]
    if sheet.hp < 0:
        return ["stable" if sheet.stable else "dying", "unconscious"]
    if sheet.nonlethal > sheet.hp + sheet.temp_hp:
        return ["unconscious"]
    if sheet.hp == 0:
        return ["disabled"]
    return ["staggered"] if sheet.nonlethal == sheet.hp + sheet.temp_hp else []


def is_down(character: Character) -> bool:
    return states(character) not in ([], ["disabled"], ["staggered"])
