"""Importing over a deck. A card known again keeps its id, so no pile holds it twice (T22)."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from rules.decks.faces import CardFace

Faces = Sequence[CardFace]


@dataclass
class Merger:
    added: list[Faces] = field(default_factory=list)
    # Each holds its new faces, with the id of the card that they replace.
    changed: list[Faces] = field(default_factory=list)
    unchanged: list[Faces] = field(default_factory=list)
    # The deck's cards that the file lacks.
    missing: list[Faces] = field(default_factory=list)
    # Whether any card was known by its words, so that this is the same deck.
    related: bool = False


def _whole(card: Faces) -> Iterable[Hashable]:
    return [frozenset((face.rolls, face.attack_type, face.title, face.text) for face in card)]


def _titles(card: Faces) -> Iterable[Hashable]:
    return [(face.attack_type, face.title.casefold()) for face in card]


def _texts(card: Faces) -> Iterable[Hashable]:
    return [face.text for face in card if face.text]


def _range(card: Faces) -> Iterable[Hashable]:
    return [card[0].rolls] if card[0].rolls else []


def merge(old: Iterable[Faces], new: Sequence[Faces], *, mechanics: bool) -> Merger:
    """A file without `mechanics` leaves each card those that it was given in the editor."""
    unpaired = {card[0].card_id: card for card in old}
    pairs: dict[int, Faces] = {}
    for marks in (_whole, _titles, _texts):
        _pair(unpaired, new, pairs, marks)
    merger = Merger(related=bool(pairs))
    _pair(unpaired, new, pairs, _range)
    merger.missing = list(unpaired.values())
    for index, card in enumerate(new):
        if (was := pairs.get(index)) is None:
            merger.added.append(card)
            continue
        now = [face._replace(card_id=was[0].card_id, lot=was[0].lot) for face in card]
        if not mechanics:
            now = [_with_mechanics_of(was, face) for face in now]
        (merger.unchanged if {*now} == {*was} else merger.changed).append(now)
    return merger


def _pair(
    unpaired: dict[int, Faces],
    new: Sequence[Faces],
    pairs: dict[int, Faces],
    marks: Callable[[Faces], Iterable[Hashable]],
) -> None:
    waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for card_id, card in unpaired.items():
        for mark in marks(card):
            waiting[mark].append(card_id)
    for index, card in enumerate(new):
        for mark in marks(card) if unpaired else ():
            while index not in pairs and waiting[mark]:
                if was := unpaired.pop(waiting[mark].popleft(), None):
                    pairs[index] = was


def _with_mechanics_of(was: Faces, face: CardFace) -> CardFace:
    """Those of an effect that was rewritten whole no longer apply."""
    for old in was:
        same = old.title == face.title or old.text == face.text != ""
        if same and old.attack_type == face.attack_type:
            return old._replace(low=face.low, high=face.high, title=face.title, text=face.text)
    return face
