"""Cinematic's words in the command bar."""

from typing import Any

from rules.commands import names
from rules.commands.words import Phrase, leading_amount, spaced
from rules.models import Character
from rules.refusals import Malformed
from rules.systems.cinematic.locations import PLACES
from rules.systems.cinematic.sheet import sheet_of
from rules.systems.cinematic.weapons import DAMAGE_TYPES
from rules.wording import listed

Request = dict[str, Any]

_FLAGS = {"crit": "critical", "critical": "critical", "nl": "nonlethal", "nonlethal": "nonlethal"}
_MATERIALS = ("silver", "cold_iron", "adamantine")
_AFTER_DAMAGE = {*_FLAGS, *_MATERIALS, *DAMAGE_TYPES, *PLACES, ","}
_AMOUNTS = {"heal": "heal", "temp": "grant_temp_hp"}
_HEAL_CHECKS = {"stabilize": "stabilize", "stabilise": "stabilize", "bind": "bind_wounds"}
_SAVES = {
    "fort": "fortitude",
    "fortitude": "fortitude",
    "ref": "reflex",
    "reflex": "reflex",
    "will": "will",
}


def read(phrase: Phrase) -> Request | None:
    verb, rest = phrase.verb, phrase.words[1:]
    if verb.startswith("+"):
        verb, rest = "heal", phrase.text[1:].split()
    if verb in _AMOUNTS:
        return {"action": _AMOUNTS[verb], "targets": phrase.targets, "amount": " ".join(rest)}
    if verb in _HEAL_CHECKS:
        total = phrase.after_verb or None
        return {"action": _HEAL_CHECKS[verb], "target": phrase.target, "total": total}
    if verb in _SAVES:
        dc = phrase.after_verb.lower().removeprefix("dc").strip() or None
        return {"action": "check", "target": phrase.target, "what": _SAVES[verb], "dc": dc}
    if verb == "hero":
        return {"action": "award_hero_point", "target": phrase.target, "reason": phrase.after_verb}
    if verb in ("attack", "attacks", "full"):
        return _attack(phrase, rest) | {"full": verb == "full"}
    # "-9" is how many people write nine damage.
    amount, rest = leading_amount(" ".join(phrase.words).removeprefix("-").split())
    return _damage(phrase, amount, rest) if amount else None


def _damage(phrase: Phrase, amount: str, words: list[str]) -> Request:
    request: Request = {
        "action": "damage",
        "targets": phrase.targets,
        "amount": amount,
        "halved": phrase.halved,
    }
    while words:
        word, words = _next_word(words)
        if word == "half":
            halved = phrase.characters
            if words and _next_word(words)[0] not in _AFTER_DAMAGE:
                halved, words = names.take(phrase.table, words, last=True)
            for field in ("targets", "halved"):
                request[field] = request[field] + [one.id for one in halved]
        elif word in _FLAGS:
            request[_FLAGS[word]] = True
        elif word in DAMAGE_TYPES:
            request["damage_type"] = word
        elif word in PLACES:
            request["location"] = word
        elif word in _MATERIALS:
            request["bypasses"] = word
        elif word != ",":
            raise Malformed(
                f"“{word}” cannot follow damage. Try crit, nl, fire, silver, left leg or half."
            )
    return request


def _next_word(words: list[str]) -> tuple[str, list[str]]:
    """Takes "left leg" and "cold iron" as one word."""
    length = 2 if "_".join(words[:2]).lower() in (*PLACES, *_MATERIALS) else 1
    return "_".join(words[:length]).lower(), words[length:]


def _attack(phrase: Phrase, words: list[str]) -> Request:
    """Reads "attack hob 2", "attack hob 2 with bow", and either with "roll 17" for a real die."""
    lowered = [word.lower() for word in words]
    request: Request = {"action": "attack", "attacker": phrase.target}
    if lowered[-2:-1] == ["roll"]:
        request["roll"], words, lowered = words[-1], words[:-2], lowered[:-2]
    cut = lowered.index("with") if "with" in lowered else len(words)
    targets, left_over = names.take(phrase.table, words[:cut], last=True)
    if left_over:
        raise Malformed("Write an attack like this: bram attack hob 2 with sword roll 17")
    request["weapon"] = _weapon(phrase.characters[0], spaced(words[cut + 1 :]))
    ids = [target.id for target in targets]
    return request | ({"targets": ids} if ids[1:] else {"target": ids[0]})


def _weapon(attacker: Character, typed: str) -> str:
    """The weapon of that name, or the only one like it. With nothing typed, the first."""
    sheet = sheet_of(attacker)
    if named := sheet.weapon(typed):
        return named.name
    alike = [one.name for one in sheet.weapons if typed.casefold() in one.name.casefold()]
    if not alike:
        raise Malformed(f"{attacker.label} has no saved weapon{f' like “{typed}”' * bool(typed)}.")
    if typed and len(alike) > 1:
        raise Malformed(f"“{typed}” could be {listed(alike, 'or')}.")
    return alike[0]
