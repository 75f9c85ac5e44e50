"""Esaene's words in the command bar."""

from dataclasses import replace

from rules import named
from rules.commands import names
from rules.commands.words import Phrase, leading_amount, spaced
from rules.d20 import commands
from rules.d20.commands import Request
from rules.d20.damage import DAMAGE_TYPES
from rules.refusals import Malformed
from rules.systems.esaene.options import options_of
from rules.systems.esaene.sheet import sheet_of

_USES = {
    "d20": "extra_die",
    "move": "extra_move",
    "standard": "extra_standard",
    "full": "full_round",
    "daily": "daily_ability",
}


def read(phrase: Phrase) -> Request | None:
    verb, (amount, after) = phrase.verb, _amount(phrase)
    lasting = {"duration": spaced(after)} if after else {}
    if verb == "cast":
        return _cast(phrase)
    if verb == "charm":
        return {"action": "give_charm", "target": phrase.target, "mp": amount} | lasting
    if verb in ("temp", "mask"):
        action = "grant_temp_hp" if verb == "temp" else "mask_vitality"
        return {"action": action, "targets": phrase.targets, "amount": amount} | lasting
    if verb == "exert":
        return {"action": "exert", "targets": phrase.targets, "amount": phrase.after_verb}
    if verb == "breather":
        hours = phrase.after_verb.lower().removesuffix("h") or 1
        return {"action": "breather", "targets": phrase.targets, "hours": hours}
    if verb == "focus":
        return {"action": "focus", "target": phrase.target, "total": phrase.after_verb or None}
    if verb == "flag" and phrase.after_verb.lower() in ("", "up", "down"):
        raised = phrase.after_verb.lower() != "down"
        return {"action": "death_flag", "target": phrase.target, "raised": raised}
    if verb == "spend":
        if (use := _USES.get(phrase.after_verb.lower())) is None:
            raise Malformed("Spend Conviction on d20, move, standard, full or daily.")
        return {"action": "spend_conviction", "target": phrase.target, "use": use}
    if maneuver := named.find(options_of(phrase.table).maneuvers, phrase.text):
        return {"action": "maneuver", "target": phrase.target, "name": maneuver.name}
    return _with_critical_value(phrase)


def _amount(phrase: Phrase) -> tuple[str, list[str]]:
    """The one word after the verb, since a duration such as "2d" can look like more of a sum."""
    return "".join(phrase.words[1:2]), phrase.words[2:]


def _with_critical_value(phrase: Phrase) -> Request | None:
    """Reads "12 crit 8": 12 damage, from a weapon whose critical value is 8."""
    words, value = list(phrase.words), None
    for place, word in enumerate(words[:-1]):
        if word.lower() in ("crit", "critical") and words[place + 1].isdecimal():
            value = words.pop(place + 1)
            break
    request = commands.read(replace(phrase, words=words), commands.QUALIFIERS, "crit 8, nl, fire")
    if request and request.get("critical"):
        if value is None:
            raise Malformed("Add the weapon’s critical value, such as: 12 crit 8")
        request["critical_value"] = value
    return request


def _cast(phrase: Phrase) -> Request:
    """Reads "cast 4", "cast 6 fire at orc 1-3" and "cast fireball at orc 1-3 half orc 2"."""
    request: Request = {"action": "cast", "target": phrase.target}
    words = phrase.words[1:]
    for word, field in (("half", "halved"), ("at", "targets")):
        if word in (lowered := [one.lower() for one in words]):
            cut = lowered.index(word)
            struck, left_over = names.take(phrase.table, words[cut + 1 :], last=True)
            if left_over:
                raise Malformed("Write a spell like this: ysa cast fireball at orc 1-3 half orc 2")
            request[field], words = [one.id for one in struck], words[:cut]
    mp, rest = leading_amount(words)
    if not mp:
        caster = phrase.characters[0]
        if not rest:
            raise Malformed("Give the spell’s MP or its name, such as: cast 4")
        known = [spell.name for spell in sheet_of(caster).spells]
        missing = f"{caster.label} has no saved spell"
        return request | {"spell": commands.saved(known, spaced(rest), missing)}
    kind = spaced(rest).lower()
    if kind and kind not in DAMAGE_TYPES:
        raise Malformed(f"“{kind}” is not a kind of damage. Try fire, cold or force.")
    evocation = {"evocation_mp": mp} if "targets" in request else {}
    return request | {"mp": mp, "damage_type": kind or None} | evocation
