"""An imported creature as a Freehold sheet."""

from typing import Any

from rules.creatures import Arrival, Attack, Conversion, Creature, given
from rules.d20.abilities import modifier
from rules.systems.freehold.sheet import SAVES, SKILLS, Sheet, proficiency_at
from rules.systems.freehold.weapons import DAMAGE_TYPES

_KINDS = {"electricity": "lightning", "sonic": "thunder"}
_HIGHEST_LEVEL = 30
_SAVE_BASE = 8
_TRAINING = ("proficient", "expertise")


def convert(creature: Creature, arrival: Arrival) -> Conversion:
    sheet = given(creature, "class_name", "abilities", "max_hp", "ac", "initiative", "speed")
    done = Conversion(sheet)
    # A foe's proficiency follows its challenge as a character's follows their level.
    challenge = int(creature.challenge) if creature.challenge.isdecimal() else None
    if level := (creature.level or challenge) if arrival.to_party else challenge or creature.level:
        sheet["level"] = min(level, _HIGHEST_LEVEL)
    for name in ("resistant", "immune", "vulnerable"):
        if kinds := getattr(creature, name):
            sheet[name] = list(dict.fromkeys(map(_kind, kinds)))
    if creature.attacks:
        sheet["weapons"] = [_weapon(attack) for attack in creature.attacks]
    if "fortitude" in creature.saves or "will" in creature.saves:
        done.caveats.append("Fortitude, Reflex and Will do not carry over: saves follow abilities.")
    elif creature.saves or creature.skills:
        _train(creature, done, arrival.current or Sheet.model_validate({}))
    if creature.dr or creature.resistances:
        done.caveats.append("Damage reduction and points of resistance are only in the notes.")
    if any(len(one.bonuses) > 1 or one.multiplier > 2 or one.touch for one in creature.attacks):
        done.caveats.append("An attack keeps its first bonus, and no multiplier or touch.")
    return done


def _train(creature: Creature, done: Conversion, current: Sheet) -> None:
    """The sheet holds no totals, only what is trained."""
    totals = {f"{ability}_save": bonus for ability, bonus in creature.saves.items()}
    totals |= creature.skills
    proficiency, exact = proficiency_at(done.sheet.get("level", current.level)), True
    for training in _TRAINING:
        done.sheet[training] = [one for one in getattr(current, training) if one not in totals]
    for name, total in totals.items():
        if ability := SAVES.get(name) or SKILLS.get(name):
            above = total - modifier(creature.abilities.get(ability, current.abilities[ability]))
            times = min(max(round(above / proficiency), 0), 2 if name in SKILLS else 1)
            exact &= above == times * proficiency
            for training in _TRAINING[:times]:
                done.sheet[training].append(name)
    if not exact:
        done.caveats.append(
            "A save or skill is the nearest that proficiency gives, not the file’s."
        )


def _weapon(attack: Attack) -> dict[str, Any]:
    return {
        "name": attack.name,
        "bonus": attack.dc - _SAVE_BASE if attack.save else attack.bonuses[0],
        "damage": attack.damage,
        "attack_type": _kind(attack.kind),
        "delivery": attack.delivery,
        "threat": attack.threat,
        "save": attack.save or None,
        "half_on_save": attack.half_on_save,
    }


def _kind(word: str) -> str:
    return word if word in DAMAGE_TYPES else _KINDS.get(word, "magic")
