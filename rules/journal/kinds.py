"""The kinds of entry by which the log can be filtered."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from rules.story import Mark

if TYPE_CHECKING:
    from rules.system import System


class Kind(NamedTuple):
    name: str
    marks: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()


KINDS = {
    "fight": Kind("Fights", ("fight", "peace"), ("call_initiative", "start_encounter")),
    "hit": Kind("Attacks and damage", verbs=("attack", "damage")),
    "healing": Kind("Healing and rest", ("mend",), ("heal", "stabilize", "rest")),
    "wound": Kind("Wounds", ("wound", "scar", "fester", "fall")),
    "card": Kind("Cards", ("card",)),
    "chip": Kind("Chips", ("chip",)),
    "level": Kind("Advancement", ("level",)),
    "time": Kind("Time and sessions", ("end",), ("start_session", "advance_time", "rest")),
}


def offered(system: "System") -> dict[str, Kind]:
    """Only what that system has."""
    has = {"card": system.uses_decks, "chip": system.chips}
    kinds = {key: kind for key, kind in KINDS.items() if has.get(key, True)}
    return kinds if system.has_wounds else kinds | {"wound": KINDS["wound"]._replace(name="Falls")}


def of(verb: str, marks: Iterable[Mark]) -> set[str]:
    marked = {mark.kind for mark in marks}
    return {
        key for key, kind in KINDS.items() if verb in kind.verbs or marked.intersection(kind.marks)
    }
