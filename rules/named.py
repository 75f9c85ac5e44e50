"""Lists of things that go by their names: weapons, spells, maneuvers."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from rules.refusals import Impossible, Unseen
from rules.wording import spoken


class Named(Protocol):
    name: str


N = TypeVar("N", bound=Named)


def find(things: Sequence[N], name: str) -> N | None:
    return next((one for one in things if one.name.casefold() == name.casefold()), None)


def one_of(things: Sequence[N], name: str, kind: str, field: str = "name") -> N:
    if (found := find(things, name)) is None:
        raise Unseen(f"There is no {spoken(kind)} called “{name}”.", field)
    return found


def with_one(things: Sequence[N], new: N, replaces: str, kind: str) -> list[N]:
    """`new` takes the place of the one that it `replaces`, or of its namesake, or comes last."""
    old, namesake = find(things, replaces), find(things, new.name)
    if old and namesake and old is not namesake:
        taken = f"There is already a {spoken(kind)} called {namesake.name}."
        raise Impossible(taken, f"{kind}.name")
    old = old or namesake
    return [new if one is old else one for one in things] + ([] if old else [new])


def without(things: Sequence[N], name: str, kind: str) -> list[N]:
    gone = one_of(things, name, kind)
    return [one for one in things if one is not gone]
