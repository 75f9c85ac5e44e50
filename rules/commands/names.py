"""Finding creatures by the start of their names: "bram", "hob 1-3", "iso, gob arch 2", "party"."""

import re
from collections.abc import Callable

from rules.commands.words import looks_like_a_sum
from rules.models import Character
from rules.refusals import Malformed
from rules.table import Table
from rules.wording import listed

_GROUPS: dict[str, Callable[[Character], bool]] = {
    "party": lambda character: character.is_pc,
    "foes": lambda character: character.is_foe,
    "all": lambda character: True,
}
_NUMBERS = re.compile(r"(\d{1,4})(?:[-–](\d{1,4}))?", re.ASCII)
# After a name these are never short for more of it: "orc heal 8" is not 8 damage to Orc Healer.
_VERBS = {
    *("act", "all", "attack", "bind", "bleed", "fort", "full", "heal", "hero", "hide", "init"),
    *("cast", "charm", "mask"),
    *("join", "no", "not", "ready", "ref", "show", "temp", "use", "will"),
}


def take(
    table: Table, words: list[str], *, last: bool = False
) -> tuple[list[Character], list[str]]:
    """The creatures named at the start of `words`, and the words left over.

    `last` says that no amount follows, so a final number must be part of a name.
    """
    found: dict[int, Character] = {}
    while True:
        named, words = _take_one(table, words, last)
        found |= {character.id: character for character in named}
        if words[:1] != [","]:
            return list(found.values()), words
        words = words[1:]


def _take_one(table: Table, words: list[str], last: bool) -> tuple[list[Character], list[str]]:
    if not words:
        raise Malformed("Name a creature.")
    if belongs := _GROUPS.get(words[0].lower()):
        group = [one for one in table.characters if belongs(one) and table.system.takes_turns(one)]
        if not group:
            raise Malformed(f"There is nobody in “{words[0]}”.")
        return group, words[1:]
    length, matches = _longest_match(table, words)
    typed, rest = " ".join(words[:length]), words[length:]
    if not matches:
        raise Malformed(f"Nobody here is called “{words[0]}”.")
    kinds = list(dict.fromkeys(character.plain_name for character in matches))
    numbered = any(one.number for one in matches)
    picking = bool(rest) and _NUMBERS.fullmatch(rest[0]) and (last or len(rest) > 1)
    if picking and len(matches) == 1:
        # With one rat left, "rat 2 crit" is damage; "rat 2 5" and "rat 1-3 5" still name it.
        named = rest[0] == str(matches[0].number) and not _qualifies_damage(rest[1:])
        picking = named or last or not rest[0].isdigit() or rest[1][0] in ",0123456789"
    if picking and numbered:
        return _pick(matches, typed, rest)
    if len(kinds) > 1:
        raise Malformed(f"“{typed}” could be {listed(kinds[:5], 'or')}. Type more of the name.")
    if rest[:1] == ["all"]:
        return matches, rest[1:]
    if len(matches) > 1 and not numbered:
        raise Malformed(f"More than one here is called {kinds[0]}. Rename one, or select it.")
    if len(matches) > 1:
        first, final = matches[0].number or 1, matches[-1].number or 1
        raise Malformed(
            f"Which {kinds[0]}? Say “{typed} {first}”, “{typed} {first}-{final}” or “{typed} all”."
        )
    return matches, rest


def _qualifies_damage(words: list[str]) -> bool:
    return bool(words) and words[0].lower() in ("crit", "critical", "nonlethal", "nl")


def _longest_match(table: Table, words: list[str]) -> tuple[int, list[Character]]:
    best: tuple[int, list[Character]] = 1, []
    for length in range(1, len(words) + 1):
        typed = [word.casefold() for word in words[:length]]
        ranked = [(rank, one) for one in table.characters if (rank := _rank(one, typed))]
        if length > 1 and (typed[-1] in _VERBS or looks_like_a_sum(typed[-1])):
            ranked = [
                (rank, one)
                for rank, one in ranked
                if typed[-1] in one.plain_name.casefold().split()
            ]
        if not ranked:
            break
        top = max(rank for rank, _ in ranked)
        best = length, [one for rank, one in ranked if rank == top]
    return best


def _rank(character: Character, typed: list[str]) -> int:
    """3 for the whole name, 2 for its start, 1 for the start of a later word, else 0."""
    name = character.plain_name.casefold().split()
    if name == typed:
        return 3
    for start in range(len(name) - len(typed) + 1):
        if all(word.startswith(part) for word, part in zip(name[start:], typed, strict=False)):
            return 2 if start == 0 else 1
    return 0


def _pick(
    matches: list[Character], typed: str, words: list[str]
) -> tuple[list[Character], list[str]]:
    """Read "1-3" or "1, 3" after a name."""
    wanted: list[int] = []
    while words and (span := _NUMBERS.fullmatch(words[0])):
        low, high = sorted((int(span[1]), int(span[2] or span[1])))
        present = [one.number or 1 for one in matches if low <= (one.number or 1) <= high]
        if not present:
            raise Malformed(f"There is no “{typed} {words[0]}”.")
        wanted += present
        more = words[1:2] == [","] and len(words) > 2 and _NUMBERS.fullmatch(words[2])
        words = words[2:] if more else words[1:]
        if not more:
            break
    picked = [one for one in matches if (one.number or 1) in wanted]
    # "hob 1" is Hobgoblin 1, not the captain, who has no number.
    picked = [one for one in picked if one.number] or picked
    if len(kinds := dict.fromkeys(one.plain_name for one in picked)) > 1:
        raise Malformed(f"“{typed}” could be {listed(kinds, 'or')}. Type more of the name.")
    return picked, words
