"""The command bar's words for damage, healing, saves and attacks."""

from collections.abc import Mapping
from typing import Any

from rules.commands import names
from rules.commands.words import Phrase, leading_amount, spaced
from rules.d20.damage import DAMAGE_TYPES
from rules.refusals import Malformed
from rules.wording import listed

Request = dict[str, Any]
# The words that may follow an amount of damage, each with the field that it sets and its value.
Qualifiers = Mapping[str, tuple[str, object]]

QUALIFIERS: Qualifiers = {
    **dict.fromkeys(("crit", "critical"), ("critical", True)),
    **dict.fromkeys(("nl", "nonlethal"), ("nonlethal", True)),
    **{material: ("bypasses", material) for material in ("silver", "cold_iron", "adamantine")},
    **{kind: ("damage_type", kind) for kind in DAMAGE_TYPES},
}
_AMOUNTS = {"heal": "heal", "temp": "grant_temp_hp"}
_SAVES = {
    "fort": "fortitude",
    "fortitude": "fortitude",
    "ref": "reflex",
    "reflex": "reflex",
    "will": "will",
}


def read(phrase: Phrase, qualifiers: Qualifiers, examples: str) -> Request | None:
    """`examples` are the qualifiers that a refusal suggests."""
    verb, rest = phrase.verb, phrase.words[1:]
    if verb.startswith("+"):
        verb, rest = "heal", phrase.text[1:].split()
    if verb in _AMOUNTS:
        return {"action": _AMOUNTS[verb], "targets": phrase.targets, "amount": " ".join(rest)}
    if verb in ("stabilize", "stabilise"):
        return {"action": "stabilize", "target": phrase.target, "total": phrase.after_verb or None}
    if verb in _SAVES:
        dc = phrase.after_verb.lower().removeprefix("dc").strip() or None
        return {"action": "check", "target": phrase.target, "what": _SAVES[verb], "dc": dc}
    if verb in ("attack", "attacks", "full"):
        return _attack(phrase, rest) | {"full": verb == "full"}
    # "-9" is how many people write nine damage.
    amount, rest = leading_amount(" ".join(phrase.words).removeprefix("-").split())
    return _damage(phrase, amount, rest, qualifiers, examples) if amount else None


def saved(kept: list[str], typed: str, missing: str) -> str:
    """The name that was typed, or the only one like it. With nothing typed, the first."""
    alike = [name for name in kept if typed.casefold() == name.casefold()]
    alike = alike or [name for name in kept if typed.casefold() in name.casefold()]
    if not alike:
        raise Malformed(f"{missing}{f' like “{typed}”' * bool(typed)}.")
    if typed and len(alike) > 1:
        raise Malformed(f"“{typed}” could be {listed(alike, 'or')}.")
    return alike[0]


def _damage(
    phrase: Phrase, amount: str, words: list[str], qualifiers: Qualifiers, examples: str
) -> Request:
    request: Request = {
        "action": "damage",
        "targets": phrase.targets,
        "amount": amount,
        "halved": phrase.halved,
    }
    while words:
        word, words = _next_word(words, qualifiers)
        if word == "half":
            halved = phrase.characters
            if words and _next_word(words, qualifiers)[0] not in (*qualifiers, ","):
                halved, words = names.take(phrase.table, words, last=True)
            for field in ("targets", "halved"):
                request[field] = request[field] + [one.id for one in halved]
        elif word in qualifiers:
            request.update([qualifiers[word]])
        elif word != ",":
            raise Malformed(f"“{word}” cannot follow damage. Try {examples} or half.")
    return request


def _next_word(words: list[str], qualifiers: Qualifiers) -> tuple[str, list[str]]:
    """Takes "left leg" and "cold iron" as one word."""
    length = 2 if "_".join(words[:2]).lower() in qualifiers else 1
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
    attacker = phrase.characters[0]
    weapons, missing = attacker.sheet.weapons, f"{attacker.label} has no saved weapon"
    request["weapon"] = saved([one.name for one in weapons], spaced(words[cut + 1 :]), missing)
    ids = [target.id for target in targets]
    return request | ({"targets": ids} if ids[1:] else {"target": ids[0]})
