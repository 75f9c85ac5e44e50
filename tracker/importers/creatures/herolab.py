"""Hero Lab's portfolios and XML. Only names and numbers are read: never `playername`, which is a
real person's, nor any `<description>`, which is licensed rules text."""

import re
from xml.etree.ElementTree import Element

from rules.creatures import Creature
from rules.d20.abilities import ABILITIES
from rules.refusals import Malformed
from tracker.importers import limits
from tracker.importers.creatures import attacks, fields, vocabulary
from tracker.importers.reading import Reading
from tracker.importers.source import Source
from tracker.importers.text import plain, quoted, tidy

_VALUES = {
    "hp": ("health", "hitpoints"),
    "hit_dice": ("health", "hitdice"),
    "ac": ("armorclass", "ac"),
    "touch_ac": ("armorclass", "touch"),
    "flat_footed_ac": ("armorclass", "flatfooted"),
    "initiative": ("initiative", "total"),
    "speed": ("movement/speed", "value"),
    "size": ("size", "name"),
    "level": ("classes", "level"),
    "class": ("classes/class", "name"),
    "cr": ("challengerating", "text"),
}
_NAMES = {
    "Senses": "senses/special",
    "Defensive abilities": "defensive/special",
    "DR": "damagereduction/special",
    "Immune": "immunities/special",
    "Resist": "resistances/special",
    "Weaknesses": "weaknesses/special",
    "Special attacks": "attack/special",
    "Special qualities": "otherspecials/special",
    "Feats": "feats/feat",
    "Traits": "traits/trait",
    "Spell-like abilities": "spelllike/special",
    "Spells known": "spellsknown/spell",
    "Spells prepared": "spellsmemorized/spell",
    "Languages": "languages/language",
    "Armor": "defenses/armor",
    "Magic items": "magicitems/item",
    "Gear": "gear/item",
}
_KINDS = {"B": "bludgeoning", "P": "piercing", "S": "slashing"}


def recognises(source: Source) -> bool:
    if source.shape == "zip":
        return any(name.startswith(("statblocks_xml/", "herolab/")) for name in source.members)
    return source.shape == "xml" and source.xml.find("public/character") is not None


def read(source: Source, reading: Reading) -> list[Creature]:
    reading.format = "Hero Lab"
    documents = [source]
    if source.shape == "zip":
        names = [one for one in source.members if re.fullmatch(r"statblocks_xml/.+\.xml", one)]
        if not names:
            raise Malformed("This portfolio holds no stat blocks. Save it again in Hero Lab.")
        documents = list(map(source.member, dict.fromkeys(names)))
    limits.TAGS.check(sum(document.data.count(b"<") for document in documents))
    found = []
    # Familiars and companions are characters within their master's.
    for character in (one for document in documents for one in document.xml.iter("character")):
        place = quoted(character.get("name", ""))
        with reading.at(place):
            found.append(_creature(place, character))
    return found


def _get(parent: Element, path: str, attribute: str) -> str:
    element = parent.find(path)
    return "" if element is None else tidy(element.get(attribute, "")).strip()


def _creature(place: str, character: Element) -> Creature:
    values = {key: _get(character, *where) for key, where in _VALUES.items()}
    values["name"] = _get(character, ".", "name")
    values["class"] = values["class"].partition(" (")[0]
    for key, short in fields.SAVES.items():
        # Hero Lab leaves a zero blank.
        if (save := character.find(f"saves/save[@abbr='{short}']")) is not None:
            values[key] = save.get("save") or "0"
    for score in character.iterfind("attributes/attribute"):
        if (ability := score.get("name", "")[:3].lower()) in ABILITIES:
            lacking = plain(_get(score, "attrvalue", "text")) == "-"
            values[ability] = "-" if lacking else _get(score, "attrvalue", "modified")
    notes = {
        "Class": _get(character, "classes", "summary"),
        "Race": _get(character, "race", "name"),
    }
    for label, path in _NAMES.items():
        names = (one.get("shortname") or one.get("name", "") for one in character.iterfind(path))
        notes[label] = ", ".join(dict.fromkeys(names))
    notes["Skills"] = ", ".join(
        f"{one.get('name')} {_signed(one.get('value', ''))}"
        for one in character.iterfind("skills/skill")
    )
    values |= {"resist": notes["Resist"], "immune": notes["Immune"], "skills": notes["Skills"]}
    values["qualities"] = f"DR {notes['DR']}; {notes['Defensive abilities']}"
    weapons = [
        (way, one) for way in ("melee", "ranged") for one in character.findall(f"{way}/weapon")
    ]
    notes["Attacks"] = "; ".join(_line(weapon) for _, weapon in weapons)
    made = fields.creature(place, values, notes.items())
    made.shield = _get(character, "armorclass", "fromshield") not in ("", "+0", "0")
    for way, weapon in weapons:
        kind = _KINDS.get(weapon.get("typetext", "")[:1], "")
        usual = vocabulary.recognise(weapon.get("name", "")[: vocabulary.MAX_NAME])[0]
        several = "/" in weapon.get("typetext", "")
        attacks.read(_line(weapon), made, ranged=way == "ranged", kind=several * usual or kind)
    made.attacks = vocabulary.named_apart(made.attacks)
    return made


def _signed(bonus: str) -> str:
    return f"+{bonus or 0}" if bonus[:1] not in ("+", "-") else bonus


def _line(weapon: Element) -> str:
    """As a stat block would print it."""
    name = re.sub(r"[,;]| and | or ", " ", _get(weapon, ".", "name").partition(" (")[0])
    if several := re.search(r" [x×](\d)$", name):
        name = f"{several[1]} {name[: several.start()]}"
    damage, critical = _get(weapon, ".", "damage"), _get(weapon, ".", "crit")
    if any(map(str.isdecimal, critical)):
        damage += f"/{critical}"
    return f"{name} {_get(weapon, '.', 'attack')} ({damage})"
