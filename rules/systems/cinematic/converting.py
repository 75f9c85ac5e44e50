"""An imported creature as a Cinematic sheet."""

from typing import Any

from rules.creatures import Arrival, Conversion, Creature, given
from rules.d20 import converting
from rules.fields import merged, validate
from rules.models import Character
from rules.systems.cinematic import levels
from rules.systems.cinematic.formulas import Formulas
from rules.systems.cinematic.sheet import Sheet
from rules.systems.cinematic.skills import SKILLS

QUESTIONS = {
    "includes_level_bonuses": "AC, saves and attacks already include the level bonuses (C31)"
}


def convert(creature: Creature, arrival: Arrival) -> Conversion:
    done = converting.convert(creature)
    done.sheet |= given(creature, "max_hp", "evasion", "shield")
    if weapons := [
        converting.weapon(attack) | {"defense": "touch" if attack.touch else "ac"}
        for attack in creature.attacks
        if not attack.save
    ]:
        done.sheet["weapons"] = weapons
    if arrival.to_party and not arrival.answers.get("includes_level_bonuses", True):
        done.sheet = _with_level_bonuses(done.sheet, arrival.current)
    if arrival.to_party and creature.skills:
        done.sheet["skill_bonuses"] = _skill_bonuses(creature, done.sheet, arrival.current)
    if arrival.current and arrival.current.built:
        # Otherwise a new level or score would move totals that the file has given.
        done.sheet["built"] = False
        done.caveats.append("It was built here. Its totals will be as typed, and no longer follow.")
    if arrival.current and creature.level and arrival.current.pending:
        done.sheet["pending"] = 0
    return done


def _skill_bonuses(
    creature: Creature, fields: dict[str, Any], current: Sheet | None
) -> dict[str, int]:
    """A file gives totals. The sheet holds what they have beyond its own ranks and scores."""
    values = merged(current.model_dump() if current else {}, fields)
    sheet = validate(Sheet, values | {"skill_bonuses": {}})
    formulas, held = Formulas(sheet), current.skill_bonuses if current else {}
    totals = ((key, total) for key, total in creature.skills.items() if key in SKILLS)
    beyond = ((key, total - formulas.skill(key).value) for key, total in totals)
    return {key: bonus for key, bonus in beyond if bonus or key in held}


def _with_level_bonuses(fields: dict[str, Any], current: Sheet | None) -> dict[str, Any]:
    """Added to the file's numbers alone: those that it leaves out have them already."""
    kept = current.model_dump(include={"level", "shield"}) if current else {}
    sheet = validate(Sheet, kept | fields | {"includes_level_bonuses": False})
    levels.include_bonuses(Character(kind=Character.Kind.PC, sheet=sheet))
    raised = sheet.model_dump()
    return {
        name: {key: raised[name][key] for key in value} if type(value) is dict else raised[name]
        for name, value in fields.items()
    }
