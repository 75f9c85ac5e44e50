"""The command bar's words that every system shares."""

import re
from difflib import get_close_matches
from typing import Any

from rules import durations
from rules.commands.words import Phrase, leading_amount, spaced
from rules.refusals import Malformed
from rules.table import Table
from rules.wording import MINUTE, listed

Request = dict[str, Any]

_ALONE = {
    "next": "next_turn",
    "undo": "undo",
    "redo": "redo",
    "init": "call_initiative",
    "fight": "start_combat",
    "end": "end_combat",
    "round": "pass_round",
}
_FOR_ONE = {"delay": "delay", "act": "step_in", "leave": "leave_combat", "join": "set_initiative"}
_SKIP = re.compile(r" ?(\d{1,7}) ?([a-z]+)", re.ASCII)


def without_names(table: Table, words: list[str]) -> Request | None:
    first = words[0].lower()
    if len(words) == 1 and first in _ALONE:
        return {"action": _ALONE[first]}
    if first.startswith("+"):
        return {"action": "advance_time", "minutes": _minutes(" ".join(words).lower()[1:])}
    if first in ("roll", "secret"):
        dice, reason = leading_amount(words[1:])
        secret = first == "secret"
        return {"action": "roll", "dice": dice, "reason": spaced(reason), "secret": secret}
    if first == "rest" and (party := [one.id for one in table.party]):
        if words[1:]:
            return {"action": "rest", "targets": party, "kind": " ".join(words[1:])}
        ways = {one.id: table.system.usual_rest(table, one) for one in table.party}
        kind = next(iter(table.system.rests))
        unusual = {one: way for one, way in ways.items() if way != kind}
        return {"action": "rest", "targets": party, "kind": kind, "ways": unusual}
    return None


def after_names(phrase: Phrase) -> Request | None:
    verb, rest = phrase.verb, phrase.after_verb
    if verb in _FOR_ONE and not rest:
        return {"action": _FOR_ONE[verb], "target": phrase.target}
    if verb in ("hide", "show") and not rest:
        return {"action": "set_hidden", "targets": phrase.targets, "hidden": verb == "hide"}
    if verb == "remove" and not rest:
        return {"action": "remove_characters", "targets": phrase.targets}
    if verb == "init":
        return {"action": "set_initiative", "target": phrase.target, "total": rest or None}
    if verb == "ready":
        return {"action": "ready", "target": phrase.target, "trigger": rest}
    if verb == "use":
        return {"action": "use_counter", "target": phrase.target, "name": rest}
    if verb in ("no", "not"):
        name = _condition(phrase.table, rest) or rest
        return {"action": "remove_effect", "targets": phrase.targets, "name": name}
    if verb == "bleed":
        bleed = rest or "1"
        return {"action": "add_effect", "targets": phrase.targets, "name": verb, "bleed": bleed}
    return _effect(phrase)


def _effect(phrase: Phrase) -> Request | None:
    """Reads "shaken", "shaken 3r", or any name with a duration: "bless 4m attack +1"."""
    request: Request = {"action": "add_effect", "targets": phrase.targets}
    words = phrase.words
    for start in range(1, len(words)):
        for end in (start + 2, start + 1):
            if _is_a_duration(duration := " ".join(words[start:end])):
                name = spaced(words[:start])
                if not words[end:]:
                    _check_spelling(phrase.table, name)
                return request | {
                    "name": _condition(phrase.table, name) or name,
                    "duration": duration,
                    "modifiers": " ".join(words[end:]),
                }
    condition = _condition(phrase.table, phrase.text)
    return request | {"name": condition} if condition else None


def _condition(table: Table, typed: str) -> str:
    """The standard condition that starts with at least three typed letters."""
    typed = typed.lower().replace(" ", "-")
    found = [name for name in table.system.conditions if len(typed) > 2 and name.startswith(typed)]
    if len(found) > 1 and typed not in found:
        raise Malformed(f"“{typed}” could be {listed(found, 'or')}.")
    return min(found, key=len, default="")


def _check_spelling(table: Table, name: str) -> None:
    """A mistyped condition would become an effect of one's own, which changes no number."""
    close = get_close_matches(name.lower(), table.system.conditions, n=1, cutoff=0.85)
    if close and not _condition(table, name):
        raise Malformed(f"Did you mean {close[0]}? For an effect called “{name}”, use its dialog.")


def _is_a_duration(text: str) -> bool:
    try:
        durations.parse(text)
    except ValueError:
        return False
    return True


def _minutes(text: str) -> int:
    parts = _SKIP.findall(text)
    if _SKIP.sub("", text) or not parts or any(unit not in durations.UNITS for _, unit in parts):
        raise Malformed("Skip time like this: +10m, +8h, +2d or +1h30m.")
    return sum(int(amount) * durations.UNITS[unit] for amount, unit in parts) // MINUTE
