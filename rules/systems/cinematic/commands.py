"""Cinematic's words in the command bar."""

from rules.commands.words import Phrase
from rules.d20 import commands
from rules.systems.cinematic.locations import PLACES

_QUALIFIERS: commands.Qualifiers = {
    **commands.QUALIFIERS,
    **{place: ("location", place) for place in PLACES},
}


def read(phrase: Phrase) -> commands.Request | None:
    if phrase.verb == "bind":
        total = phrase.after_verb or None
        return {"action": "bind_wounds", "target": phrase.target, "total": total}
    if phrase.verb == "hero":
        return {"action": "award_hero_point", "target": phrase.target, "reason": phrase.after_verb}
    return commands.read(phrase, _QUALIFIERS, "crit, nl, fire, silver, left leg")
