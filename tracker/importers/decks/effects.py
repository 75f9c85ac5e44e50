"""One effect out of a row's cells, checked as the editor would check it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from django.core.exceptions import ValidationError

from rules.decks.faces import CardFace
from rules.fields import label
from rules.models import CardEffect
from rules.models.decks import ANY_ATTACK, EFFECT_TYPES, PLAIN_FACTOR
from rules.refusals import Malformed
from rules.wording import upper_first
from tracker.importers import text
from tracker.importers.decks.ranges import Span

MECHANICS = ("damage_factor", "condition", "modifiers", "duration", "bleed")
# By attack type, the other words for it.
SYNONYMS = {one: () for types in EFFECT_TYPES.values() for one in types} | {
    "slashing": ("slash", "cutting"),
    "piercing": ("pierce",),
    "bludgeoning": ("bludgeon", "blunt", "crushing"),
    "magic": ("magical", "spell", "spells"),
    "ranged": ("missile",),
    "electricity": ("electric",),
}
_TYPES = {word: one for one, others in SYNONYMS.items() for word in (one, *others)}
_INITIALS = {"s": "slashing", "p": "piercing", "b": "bludgeoning"}
_FOR_ANY = ("", "any", "all", "anyattack", "general", "generic")
_FILLER = ("and", "or", "attack", "attacks", "damage", "weapon", "weapons")
_NOTHING = ("", "none", "na", "no")
_FACTORS = {"normal": 1, "single": 1, "double": 2, "triple": 3, "quadruple": 4}
_FACTOR = re.compile(r"[x×*]? ?(\d{1,3})(?:[.,]0+)?(?:e\+?0+)? ?[x×]?")
_LASTING = re.compile(r"(\D{1,60}?)[ ,(]+(?:for )?(\d[\dd+-]{0,12} ?[a-z]{1,7}|until \w{1,9})\)?")
# What ends a title that shares a cell with its text, and the most words that it may have.
_TITLE_ENDS = [
    (re.compile(r"\*\*([^*\n]{1,100}?)[.:]?\*\*[.:\s-]*"), 12),
    (re.compile(r"(.{1,100}?)(?: ?### ?|(?<!\.)\n)"), 12),
    (re.compile(r"([^.!?]{1,60}?)(?:: | [-–—] |—)"), 7),
    (re.compile(r"([^.!?]{1,60}[!?]+) "), 9),
    (re.compile(r"(.{1,100})\n"), 12),
    (re.compile(r"([^.!?,]{1,40})\. "), 4),
]
_SHORT = 60
_FIRST_CLAUSE = re.compile(r"(.{15,60}?)[,.;] ")
_FIRST_WORDS = re.compile(r"(.{15,45}) ")


def types_named(words: str) -> list[str]:
    """Each attack type among some words. In "magic: fire", the magic is only fire's family."""
    found = [_TYPES[word] for word in re.findall(r"[a-z]+", words[:200].lower()) if word in _TYPES]
    if len(found) > 1 and found[0] == "magic" and found[1] in EFFECT_TYPES["critical"][4:]:
        found.pop(0)
    return list(dict.fromkeys(found))


@lru_cache(maxsize=256)
def attack_types(cell: str) -> tuple[tuple[str, ...], str]:
    """The types that a cell names, and what it says after them. No types if it names none."""
    if text.key(cell) in _FOR_ANY:
        return (ANY_ATTACK,), ""
    if text.key(cell) in _INITIALS:
        return (_INITIALS[text.key(cell)],), ""
    words = re.finditer(r"\w+", cell)
    known = (*_TYPES, *_FILLER)
    rest = next((word.start() for word in words if word[0].lower() not in known), len(cell))
    return tuple(types_named(cell[:rest])), cell[rest:].strip("()")


def face(attack_type: str, span: Span | None, cells: Mapping[str, str]) -> CardFace:
    """Raises Malformed for an effect that could not be dealt."""
    title, words = " ".join(cells.get("title", "").split()), cells.get("text", "")
    if not title:
        title, words = _split(words)
    elif len(title) > (_SHORT if "text" not in cells else CardEffect.TITLE_LENGTH):
        title, words = _split(cells["title"], words)
    if len(words) > CardEffect.TEXT_LENGTH:
        most = CardEffect.TEXT_LENGTH
        raise Malformed(f"An effect’s text can be {most:,} characters long, not {len(words):,}.")
    mechanics = _mechanics(*(cells.get(name, "") for name in MECHANICS), "duration" in cells)
    low, high = span or (None, None)
    return CardFace(0, low, high, attack_type, title, words, *mechanics)


def _split(cell: str, more: str = "") -> tuple[str, str]:
    """A title and its text. Where none stands out, the title is the text's first words."""
    title, words = (cell, "") if len(cell) <= _SHORT and "\n" not in cell else ("", cell)
    for ending, most in _TITLE_ENDS:
        match = ending.match(cell)
        if match and text.key(head := match[1]) and len(head.split()) <= most:
            # "Melee: … Ranged: …" is all text.
            if not (text.key(head) in _TYPES and match[0].endswith(": ")):
                title, words = head, cell[match.end() :].strip()
            break
    return " ".join(title.split()) or _opening(cell), "\n".join(filter(None, (words, more)))


def _opening(cell: str) -> str:
    words = " ".join(cell[:200].split())
    cut = _FIRST_CLAUSE.match(words) or _FIRST_WORDS.match(words)
    return (cut[1] if cut else words[:_SHORT]) + "…"


@lru_cache(maxsize=1024)
def _mechanics(
    factor: str, condition: str, modifiers: str, duration: str, bleed: str, timed: bool
) -> tuple[int, str, str, str, str]:
    modifiers, duration, bleed = (
        "" if text.key(cell) in _NOTHING else cell for cell in (modifiers, duration, bleed)
    )
    if not duration and text.key(condition) in _NOTHING:
        condition = ""
    elif not duration and (both := _LASTING.fullmatch(condition)):
        condition, duration = both.groups()
    elif not timed:
        duration = "removed"
    bleed = "" if bleed == "0" else re.sub(r"^(\d+)\.0+$", r"\1", bleed)
    values = _factor(factor), condition, modifiers, duration, bleed
    effect = CardEffect(title="Any", **dict(zip(MECHANICS, values, strict=True)))
    try:
        effect.full_clean(["card"], validate_unique=False, validate_constraints=False)
    except ValidationError as error:
        name, (sentence, *_) = next(iter(error.message_dict.items()))
        typed = f" {text.quoted(value)}" if (value := getattr(effect, name)) != "" else ""
        raise Malformed(f"{upper_first(label(name))}{typed}: {sentence}") from None
    return values


def _factor(cell: str) -> int:
    words = text.plain(cell).lower().replace("damage", "").strip(" .")
    if text.key(words) in ("", "na"):
        return PLAIN_FACTOR
    if match := _FACTOR.fullmatch(words):
        return int(match[1])
    if words not in _FACTORS:
        raise Malformed(f"{text.quoted(cell)} is not a damage factor, such as 2, ×3 or triple.")
    return _FACTORS[words]
