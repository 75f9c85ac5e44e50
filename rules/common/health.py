"""Telling of damage and healing (T3)."""

from rules import visibility
from rules.models import Character
from rules.play import Play
from rules.story import Span, working


def tell(
    play: Play, target: Character, from_afar: str, told: str, notes: list[str], *asides: Span
) -> None:
    """What befell a creature: the numbers for those who may know them, a word for the rest."""
    near = visibility.onlookers(target)
    cover = f" {from_afar}: {visibility.health_word(play.table, target)}"
    play.tell(target, Span(told, near, cover), *asides, working(*notes, to=near), ".")
