"""A creature from its labelled values, whether a stat block, a row or a record held them."""

import re
from collections.abc import Iterable, Mapping

from rules import notation
from rules.creatures import MAX_NOTES, Creature
from rules.d20.abilities import ABILITIES, modifier
from rules.d20.sheet import MAX_LEVEL
from rules.refusals import Malformed
from rules.wording import upper_first
from tracker.importers.creatures import attacks, fifth_actions, numbers, vocabulary
from tracker.importers.text import plain, tidy

SAVES = {"fortitude": "Fort", "reflex": "Ref", "will": "Will"}
_FLAGS = re.ASCII | re.IGNORECASE
_VALUE = r"(?![a-z])[ :]{0,3}([+-]? ?[^\s,;]{1,12})"
# Values that are often written inside another: (its key, the other's, how it is labelled there).
_WITHIN = [
    (key, outer, re.compile(rf"\b(?:{label}){_VALUE}", _FLAGS))
    for key, outer, label in (
        ("touch_ac", "ac", "touch"),
        ("flat_footed_ac", "ac", "flat[- ]{0,2}footed"),
        ("fortitude", "saves", "fort|fortitude"),
        ("reflex", "saves", "ref|reflex"),
        ("will", "saves", "will"),
        *((ability, "abilities", ability) for ability in ABILITIES),
    )
]
# Six headings, then their scores, each perhaps with its modifier.
_SCORE_ROW = re.compile(
    " ".join(ABILITIES) + r" (\d{1,2}|-)(?: ?\([^()]{1,3}\))?" * 6 + r"(?!\S)", _FLAGS
)
_THREE_ACS = re.compile(r"(\d{1,2}) ?/ ?(\d{1,2}) ?/ ?(\d{1,2})", re.ASCII)
_DR = re.compile(r"(?:\bDR|damage reduction)[ :]{1,3}(\d{1,3}) ?/ ?([^;,()]{0,60})", _FLAGS)
_RESISTED = re.compile(r"\b(acid|cold|electricity|fire|sonic)(?: resistance)? (\d{1,3})\b", _FLAGS)
# A list runs to the semicolon, or to a quality with a number: "immunity to cold, fire, DR 5/-".
_IMMUNE = re.compile(
    r"\bimmun(?:e|ity|ities)\b((?:(?!resist|vulnerab|weakness)[^;\d]){0,200})(?![^,;]{0,20}\d)",
    _FLAGS,
)
_FEET = re.compile(r"(?<![\d.,])(\d{1,4})(?:\.0+)?(?: ?(?:ft|feet|')|$| ?[,(])", _FLAGS)
# "ranger 3", "rogue (scout) 2" and "cleric of the Green Mother 5".
_LEVELS = re.compile(
    r"([a-z]{3,20})(?: \([^()]{1,60}\))?(?: of [a-z' -]{1,40})? (\d{1,2})(?= ?/|,| \(|$)", _FLAGS
)
_ABILITY_SAVE = re.compile(rf"\b({'|'.join(ABILITIES)})[a-z]{{0,9}} ([+-]\d{{1,2}})", _FLAGS)
_SKILL = re.compile(
    r"(?:^|[,;] ?)([a-z][a-z _]{2,20}(?:\([a-z ]{1,20}\))?) ([+-]\d{1,2})\b", _FLAGS
)
_LABELS = {"touch_ac": "Touch AC", "flat_footed_ac": "Flat-footed AC", "initiative": "Initiative"}


def creature(place: str, written: Mapping[str, str], notes: Iterable[tuple[str, str]]) -> Creature:
    """`written` is by the keys of `spreadsheets.COLUMNS`. Only a format that has no AC lacks it."""
    name = " ".join(written.get("name", "").split())
    if not name:
        raise Malformed("The name is missing.")
    values = _spread({key: " ".join(plain(value).split()) for key, value in written.items()})
    hit_points = numbers.whole("HP", values.get("hp", ""), 1, notation.MAX_NUMBER)
    made = Creature(name, hit_points, None, place, player=written.get("player", ""))
    if "ac" in values:
        made.ac = numbers.whole("AC", values["ac"])
    for ability in ABILITIES:
        if values.get(ability):
            made.abilities[ability] = numbers.score(ability.title(), values[ability])
    if len(made.abilities) > 3 and 0 < max(one or 0 for one in made.abilities.values()) <= 5:
        raise Malformed("Its abilities are all 5 or less, like modifiers. Give scores, such as 14.")
    values = {key: value for key, value in values.items() if value.lower() not in numbers.NOTHING}
    for key, label in _LABELS.items():
        if key in values:
            setattr(made, key, numbers.whole(label, values[key]))
    made.saves = {key: numbers.whole(SAVES[key], values[key]) for key in SAVES if key in values}
    if not made.saves and (trained := _ABILITY_SAVE.findall(values.get("saves", "").lower())):
        save_by_ability(made, {ability: int(bonus) for ability, bonus in trained})
    if "mana" in values:
        made.mana = numbers.whole("Mana", values["mana"], 0, notation.MAX_NUMBER)
    _describe(made, values)
    _defend(made, values)
    if "damage" in values:
        parts = (values.get(key, "") for key in ("attacks", "to_hit", "damage", "critical"))
        values["attacks"] = attacks.assembled(*parts)
    for key in ("attacks", "melee", "ranged", "numbered_attacks"):
        attacks.read(values.get(key, ""), made, ranged=key == "ranged")
    fifth_actions.read_all(written.get("actions", ""), made)
    made.attacks = vocabulary.named_apart(made.attacks)
    made.notes = [f"CR: {made.challenge}"] if made.challenge else []
    for label, words in notes:
        if (line := " ".join(tidy(words[: MAX_NOTES + 1]).split())).strip("-–— "):
            made.notes.append(f"{' '.join(tidy(label[:80]).split())}: {line}")
    return made


def save_by_ability(made: Creature, stated: Mapping[str, int]) -> None:
    """5e states only the saves that are better than their abilities."""
    made.saves = {ability: modifier(score) for ability, score in made.abilities.items()}
    made.saves |= {ability: stated[ability] for ability in ABILITIES if ability in stated}


def _spread(values: dict[str, str]) -> dict[str, str]:
    if three := _THREE_ACS.fullmatch(values.get("ac", "")):
        values |= zip(("ac", "touch_ac", "flat_footed_ac"), three.groups(), strict=True)
    if row := _SCORE_ROW.match(values.get("abilities", "")):
        values |= zip(ABILITIES, row.groups(), strict=True)
    for key, outer, pattern in _WITHIN:
        if not values.get(key) and (found := pattern.search(values.get(outer, ""))):
            values[key] = found[1].partition("(")[0].rstrip(").*") or found[1]
    return values


def _describe(made: Creature, values: dict[str, str]) -> None:
    made.challenge = numbers.challenge(values.get("cr", ""))
    if "cr" in values and not made.challenge:
        made.caveats.append("A CR that is not a number or a fraction is left out.")
    hit_dice = values.get("hit_dice") or values.get("hp", "").partition("(")[2]
    made.hit_dice = numbers.dice(hit_dice.rpartition("HD; ")[2].lstrip("("))[0]
    words = re.findall("[a-z]+", values.get("size", "").lower())
    made.size = next((word for word in words if word in vocabulary.SIZES), "")
    if feet := _FEET.search(values.get("speed", "")):
        made.speed = int(feet[1])
    elif "speed" in values:
        made.caveats.append("A speed that is not in feet is only in the notes.")
    classes = _LEVELS.findall(values.get("class", ""))
    made.class_name = upper_first(classes[0][0] if classes else values.get("class", "")[:60])
    if "level" in values:
        made.level = numbers.whole("Level", values["level"], 0, MAX_LEVEL) or None
    elif classes:
        made.level = min(sum(int(level) for _, level in classes), MAX_LEVEL) or None
    skills = _SKILL.findall(values.get("skills", "").partition("Racial Mod")[0])
    made.skills = {
        "_".join(re.findall("[a-z]+", name.lower())): int(bonus) for name, bonus in skills
    }


def _defend(made: Creature, values: dict[str, str]) -> None:
    qualities = "; ".join(values.get(key, "") for key in ("hp", "saves", "qualities"))
    if found := _DR.search(f"DR {values.get('dr', '').removeprefix('DR ')}; {qualities}"):
        made.dr, made.dr_bypass = int(found[1]), found[2].strip(" -.")
        if " and " in made.dr_bypass:
            made.caveats.append("DR that takes two qualities yields to either of them.")
    elif "dr" in values:
        made.dr = numbers.whole("DR", values["dr"], 0)
    resisted = values.get("resist", "")
    made.resistances = {
        kind.lower(): int(points) for kind, points in _RESISTED.findall(f"{resisted}; {qualities}")
    }
    if not made.resistances:
        made.resistant = vocabulary.kinds_in(resisted)
    made.immune = vocabulary.kinds_in(values.get("immune") or ";".join(_IMMUNE.findall(qualities)))
    made.vulnerable = vocabulary.kinds_in(values.get("vulnerable", ""))
    if vocabulary.is_qualified(resisted + values.get("immune", "")):
        made.caveats.append("Resistance or immunity with an exception is only in the notes.")
    if "evasion" in qualities.lower():
        made.evasion = True
    if "shield" in values.get("ac", ""):
        made.shield = True
