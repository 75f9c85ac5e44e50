"""Trying out a change of house rules: the same play, with the same dice, on two spare tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from rules import store, visibility
from rules.actions.campaign import SetOptions
from rules.dice import Dice
from rules.fields import validate
from rules.play import Play
from rules.refusals import Impossible
from rules.story import Span
from rules.viewer import Viewer
from rules.visibility import Line


@dataclass(frozen=True)
class Side:
    headline: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Comparison:
    now: Side
    changed: Side
    # How many settings the change touches.
    changes: int


def compare(
    campaign_id: int, gm: Viewer, changes: Mapping[str, Any], trial: Mapping[str, Any]
) -> Comparison:
    """Play the system's rehearsal as things stand, and after `set_options`. Nothing is saved."""
    now, changed = (Play(store.read(campaign_id)[0], gm, Dice(None)) for _ in range(2))
    validate(SetOptions, changes).run(changed)
    count = len(changed.facts)
    return Comparison(_tried(now, trial), _tried(changed, trial), count)


def _tried(prepared: Play, request: Mapping[str, Any]) -> Side:
    trial = validate(prepared.system.rehearsal, request, "trial")
    play = Play(prepared.table, prepared.actor, Dice(Random(trial.throw)))
    try:
        trial.run(play)
    except Impossible as refusal:
        play.tell(Span(refusal.sentence, style="quiet"))
    return Side(play.reply.get("headline", ""), visibility.read(play.facts, play.table, play.actor))
