"""Freehold's words in the command bar."""

from rules.commands.words import Phrase
from rules.d20 import commands
from rules.d20.abilities import ABILITIES
from rules.d20.commands import Qualifiers, Request
from rules.refusals import Malformed
from rules.systems.freehold.sheet import SKILLS
from rules.systems.freehold.weapons import DAMAGE_TYPES

_QUALIFIERS: Qualifiers = {
    **dict.fromkeys(("crit", "critical"), ("critical", True)),
    **dict.fromkeys(("nl", "nonlethal"), ("nonlethal", True)),
    **{kind: ("damage_type", kind) for kind in DAMAGE_TYPES},
}
_TRACKS = {"move": "movement", "speed": "movement", "limb": "limbs", "hp": "hit_points"}
_EDGES = {"adv": "advantage", "dis": "disadvantage"}
_USES = {"wound": "soak", "soak": "soak", "rally": "heal"}
# The words of other d20 systems, which name nothing in 5e.
_NOT_OURS = ("fort", "fortitude", "ref", "reflex", "will", "full")


def read(phrase: Phrase) -> Request | None:
    verb, rest = phrase.verb, phrase.after_verb.lower()
    if verb in _USES:
        return _on_track(phrase, "take_wound", rest) | {"use": _USES[verb]}
    if verb == "cure":
        return _on_track(phrase, "cure_wound", rest)
    if verb == "blaze" and not rest:
        return {"action": "lethal_wound", "target": phrase.target}
    if verb == "glory":
        return _glory(phrase)
    if verb == "hd":
        return {"action": "spend_hit_dice", "target": phrase.target, "count": rest or 1}
    if verb == "exhaustion":
        return {"action": "set_exhaustion", "target": phrase.target, "level": rest}
    if verb == "group" and not rest:
        return {"action": "group_minions", "targets": phrase.targets}
    if verb in _NOT_OURS:
        return None
    words, edge = phrase.words, {}
    if len(words) > 1 and words[-1].lower() in _EDGES:
        words, edge = words[:-1], {"edge": _EDGES[words[-1].lower()]}
    plain = Phrase(phrase.table, phrase.characters, words, phrase.halved)
    request = _check(plain) or commands.read(plain, _QUALIFIERS, "crit, nl, fire")
    if request:
        request.pop("full", None)
    return request and request | edge


def _on_track(phrase: Phrase, action: str, track: str) -> Request:
    if not track:
        raise Malformed(f"Name the track: {phrase.verb} dex, move, limbs or hp.")
    return {"action": action, "target": phrase.target, "track": _TRACKS.get(track, track)}


def _glory(phrase: Phrase) -> Request:
    """Reads "glory", "glory 2 held the gate" and "glory -1"."""
    amount, _, reason = phrase.after_verb.partition(" ")
    if not amount.lstrip("+-").isdigit():
        amount, reason = "1", phrase.after_verb
    fields = {"amount": amount.lstrip("+-"), "reason": reason}
    if amount.startswith("-"):
        return {"action": "spend_glory", "target": phrase.target, **fields}
    return {"action": "award_glory", "targets": phrase.targets, **fields}


def _check(phrase: Phrase) -> Request | None:
    """Reads "dex save 14", "str" and "stealth 12"."""
    *name, last = [word for word in phrase.text.lower().split() if word != "dc"] or [""]
    dc = last if last.isdigit() else None
    what = "_".join(name if dc else [*name, last])
    if what.removesuffix("_save") not in ABILITIES and what not in SKILLS:
        return None
    return {"action": "check", "target": phrase.target, "what": what, "dc": dc}
