"""Careers' words in the command bar."""

from collections.abc import Iterable
from typing import Any

from rules.commands import names
from rules.commands.words import Phrase, leading_amount, spaced
from rules.refusals import Malformed
from rules.systems.careers.options import options_of
from rules.systems.careers.sheet import GROUP_OF, MAGIC, sheet_of
from rules.wording import listed, spoken

Request = dict[str, Any]


def read(phrase: Phrase) -> Request | None:
    verb, rest = phrase.verb, phrase.words[1:]
    if verb.startswith("+"):
        verb, rest = "heal", phrase.text[1:].split()
    if verb == "heal":
        return {"action": "heal", "targets": phrase.targets, "amount": " ".join(rest)}
    if verb == "xp":
        award = {"amount": "".join(rest[:1]), "reason": spaced(rest[1:])}
        return {"action": "award_xp", "targets": phrase.targets, **award}
    if verb == "spend":
        return {"action": "spend_magic", "target": phrase.target, "points": phrase.after_verb}
    if verb == "resist":
        return {"action": "resist", "target": phrase.target, "rating": phrase.after_verb or None}
    if reader := {"roll": _roll, "cast": _cast, "buy": _buy}.get(verb):
        return {"target": phrase.target} | reader(phrase, [word.lower() for word in rest])
    # "-9" is how many people write nine damage.
    amount, rest = leading_amount(" ".join(phrase.words).removeprefix("-").split())
    return _damage(phrase, amount, rest) if amount else None


def _damage(phrase: Phrase, amount: str, words: list[str]) -> Request:
    request = {"action": "damage", "targets": phrase.targets, "amount": amount}
    if spaced(words).lower() == "half":
        return request | {"halved": phrase.targets}
    if len(words) > 1:
        raise Malformed("Only one word can follow damage: half, or a kind such as fire.")
    return request | {"halved": phrase.halved, "damage_type": "".join(words)}


def _roll(phrase: Phrase, words: list[str]) -> Request:
    """Reads "speed melee", "speed melee sword", and either with "vs 3"."""
    words, difficulty = _split(words, "vs")
    if not words:
        raise Malformed("Write a roll like this: bram roll speed melee sword vs 3")
    request = {"action": "roll_pool", "attribute": _one_of(words[0], GROUP_OF, "attribute")}
    skill, aspect = _trait(phrase, words[1:]) if words[1:] else ("", "")
    if not sheet_of(phrase.characters[0]).skill(skill).aspect.startswith(aspect):
        raise Malformed(f"“{aspect}” is not the specialty of {spoken(skill)}.")
    return request | {"skill": skill, "specialty": bool(aspect), "difficulty": difficulty or 1}


def _cast(phrase: Phrase, words: list[str]) -> Request:
    """Reads "heal", "heal 2" for two points, and either with "on bram"."""
    words, subject = _split(words, "on")
    request: Request = {"action": "cast"}
    if words[1:] and words[-1].isdigit():
        request["points"] = words.pop()
    if subject:
        found, left_over = names.take(phrase.table, subject.split(), last=True)
        if left_over or found[1:]:
            raise Malformed("A spell is cast on one creature: mira cast heal 2 on bram")
        request["on"] = found[0].id
    spells = [spell.name for spell in options_of(phrase.table).spells]
    return request | {"spell": _one_of(" ".join(words), spells, "spell")}


def _buy(phrase: Phrase, words: list[str]) -> Request:
    """Reads "melee", "melee sword", "medicine magic", "fire" and "power"."""
    if words in (["power"], [MAGIC, "power"]):
        return {"action": "buy", "trait": "magic_power"}
    name, aspect = _trait(phrase, words)
    sheet = sheet_of(phrase.characters[0])
    is_element = name in (*options_of(phrase.table).element_names, *sheet.elements)
    trait = "specialty" if aspect else "element" if is_element else "skill"
    return {"action": "buy", "trait": trait, "name": name, "aspect": aspect}


def _trait(phrase: Phrase, words: list[str]) -> tuple[str, str]:
    """A skill or an element by the start of its name, and the words after it."""
    options, sheet = options_of(phrase.table), sheet_of(phrase.characters[0])
    known = sorted({*options.skills, *options.element_names, *sheet.skills, *sheet.elements})
    length = next((n for n in range(len(words), 1, -1) if "_".join(words[:n]) in known), 1)
    return _one_of(" ".join(words[:length]), known, "skill or element"), " ".join(words[length:])


def _split(words: list[str], at: str) -> tuple[list[str], str]:
    cut = words.index(at) if at in words else len(words)
    return words[:cut], " ".join(words[cut + 1 :])


def _one_of(typed: str, known: Iterable[str], noun: str) -> str:
    typed = spoken(typed)
    alike = [name for name in known if typed and spoken(name).lower().startswith(typed)]
    exact = [name for name in alike if spoken(name).lower() == typed]
    if not alike:
        raise Malformed(f"There is no {noun} called “{typed}”." if typed else f"Name the {noun}.")
    if alike[1:] and not exact:
        raise Malformed(f"“{typed}” could be {listed(map(spoken, alike), 'or')}.")
    return (exact or alike)[0]
