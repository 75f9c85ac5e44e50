"""Cinematic's words in the command bar."""

from typing import Any

from rules.commands import names
from rules.commands.words import Phrase, leading_amount
from rules.refusals import Malformed
from rules.systems.cinematic.locations import PLACES
from rules.systems.cinematic.sheet import sheet_of
from rules.systems.cinematic.weapons import DAMAGE_TYPES

Request = dict[str, Any]

_FLAGS = {"crit": "critical", "critical": "critical", "nl": "nonlethal", "nonlethal": "nonlethal"}
_MATERIALS = ("silver", "cold_iron", "adamantine")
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
        return {
            "action": _HEAL_CHECKS[verb],
            "target": phrase.target,
            "total": "".join(rest) or None,
        }
    if verb in _SAVES:
        dc = "".join(rest).lower().removeprefix("dc") or None
        return {"action": "check", "target": phrase.target, "what": _SAVES[verb], "dc": dc}
    if verb == "hero":
        return {"action": "award_hero_point", "target": phrase.target, "reason": " ".join(rest)}
    if verb in ("attack", "attacks", "full"):
        return _attack(phrase, rest) | {"full": verb == "full"}
    # "-9" is how many people write nine damage.
    amount, rest = leading_amount(phrase.text.removeprefix("-").split())
    return _damage(phrase, amount, rest) if amount else None


def _damage(phrase: Phrase, amount: str, words: list[str]) -> Request:
    request: Request = {
        "action": "damage",
        "targets": phrase.targets,
        "amount": amount,
        "halved": phrase.halved,
    }
    while words:
        pair = "_".join(words[:2]).lower()
        length = 2 if pair in (*PLACES, *_MATERIALS) else 1
        word, words = "_".join(words[:length]).lower(), words[length:]
        if word == "half":
            halved, words = (
                names.take(phrase.table, words, last=True) if words else (phrase.characters, [])
            )
            request["halved"] = [one.id for one in halved]
            request["targets"] = phrase.targets + [one.id for one in halved]
        elif word in _FLAGS:
            request[_FLAGS[word]] = True
        elif word in DAMAGE_TYPES:
            request["damage_type"] = word
        elif word in PLACES:
            request["location"] = word
        elif word in _MATERIALS:
            request["bypasses"] = word
        else:
            raise Malformed(
                f"“{word}” cannot follow damage. Try crit, nl, fire, silver, left leg or half."
            )
    return request


def _attack(phrase: Phrase, words: list[str]) -> Request:
    """Reads "attack hob 2", "attack hob 2 with bow", and either with "roll 17" for a real die."""
    lowered = [word.lower() for word in words]
    request: Request = {"action": "attack", "attacker": phrase.target}
    if lowered[-2:-1] == ["roll"]:
        request["roll"], words, lowered = words[-1], words[:-2], lowered[:-2]
    cut = lowered.index("with") if "with" in lowered else len(words)
    targets, left_over = names.take(phrase.table, words[:cut], last=True)
    wanted = " ".join(words[cut + 1 :]).casefold()
    attacker = phrase.characters[0]
    weapons = [one.name for one in sheet_of(attacker).weapons if wanted in one.name.casefold()]
    if left_over:
        raise Malformed("Write an attack like this: bram attack hob 2 with sword roll 17")
    if not weapons:
        raise Malformed(
            f"{attacker.label} has no saved weapon{f' like “{wanted}”' * bool(wanted)}."
        )
    return request | {"targets": [target.id for target in targets], "weapon": weapons[0]}
