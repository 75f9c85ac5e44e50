"""What a deck or a table lacks. None of it stops play: T21 and T23 say what happens."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rules import notation
from rules.decks.faces import CardFace, by_card, for_attack, titles, types_read, written
from rules.models.decks import ANY_ATTACK, ATTACK_TYPES
from rules.wording import listed

_RANGES_NAMED = 12


class Finding(NamedTuple):
    sentence: str
    card_id: int | None = None


def findings(kind: str, die: str, faces: Sequence[CardFace]) -> list[Finding]:
    if not faces:
        return [Finding("It has no cards yet.")]
    unserved = [one for one in ATTACK_TYPES[kind] if not for_attack(faces, kind, one)]
    served = [one for one in types_read(kind, faces) if one not in unserved]
    found = [Finding(f"Nothing is written for {listed(unserved, 'or')} attacks.")] * bool(unserved)
    if die:
        return [*found, *_gaps(kind, die, faces, served), *_strays(die, faces), *_overlaps(faces)]
    return [*found, *_missing(kind, faces, [one for one in ATTACK_TYPES[kind] if one in served])]


def _missing(kind: str, faces: Sequence[CardFace], types: list[str]) -> Iterator[Finding]:
    covered = {one: for_attack(faces, kind, one) for one in types}
    for card_id, card in by_card(faces).items():
        if lacking := [one for one in types if card_id not in covered[one]]:
            yield Finding(f"“{titles(card)}” has no {listed(lacking, 'or')} effect.", card_id)


def _gaps(kind: str, die: str, faces: Sequence[CardFace], types: list[str]) -> Iterator[Finding]:
    dice, attacks_by_gaps = notation.parse(die), defaultdict(list)
    for attack_type in types:
        ranges = (face.rolls for face in for_attack(faces, kind, attack_type).values())
        gaps = _uncovered(sorted(ranges, key=lambda one: one.start), dice.lowest, dice.highest)
        if named := list(islice(gaps, _RANGES_NAMED + 1)):
            named[_RANGES_NAMED:] = ["others"] * (len(named) > _RANGES_NAMED)
            attacks_by_gaps[listed(named, "or")].append(attack_type)
    for rolls, attacks in attacks_by_gaps.items():
        which = "" if attacks == types else f" for {listed(attacks, 'or')} attacks"
        yield Finding(f"No row holds {rolls}{which}, so those rolls have no special effect.")


def _uncovered(ranges: list[range], lowest: int, highest: int) -> Iterator[str]:
    for rolls in (*filter(None, ranges), range(highest + 1, highest + 2)):
        if lowest < min(rolls.start, highest + 1):
            yield written(lowest, min(rolls.start - 1, highest))
        lowest = max(lowest, rolls.stop)


def _strays(die: str, faces: Sequence[CardFace]) -> Iterator[Finding]:
    dice = notation.parse(die)
    for card_id, card in by_card(faces).items():
        rolls = card[0].rolls
        if not rolls:
            yield Finding(f"“{titles(card)}” has no range, so it is never rolled.", card_id)
        elif rolls.start > dice.highest or rolls.stop <= dice.lowest:
            yield Finding(f"“{titles(card)}” is at {card[0].span}, which {die} misses.", card_id)


def _overlaps(faces: Sequence[CardFace]) -> Iterator[Finding]:
    """One finding a card, in however many of its columns it overlaps."""
    furthest: dict[str, CardFace] = {}
    found: dict[int, Finding] = {}
    for face in sorted((one for one in faces if one.rolls), key=lambda one: one.rolls.start):
        earlier = furthest.get(face.attack_type)
        if earlier and face.rolls.start < earlier.rolls.stop:
            column = "" if face.attack_type == ANY_ATTACK else f" for {face.attack_type} attacks"
            sentence = f"“{face.title}” ({face.span}) overlaps “{earlier.title}” ({earlier.span})"
            found.setdefault(face.card_id, Finding(f"{sentence}{column}.", face.card_id))
        if not earlier or face.rolls.stop > earlier.rolls.stop:
            furthest[face.attack_type] = face
    return iter(found.values())
