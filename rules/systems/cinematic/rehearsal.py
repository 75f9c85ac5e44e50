"""The trial hit: a blow, what its wounds will come to, and a cure."""

from typing import ClassVar

from rules.actions.rehearsal import Rehearsal
from rules.fields import Amount
from rules.models import Wound
from rules.play import Play
from rules.story import Span
from rules.systems.cinematic import falling, wounds
from rules.systems.cinematic.actions.care import CureWound
from rules.systems.cinematic.actions.hit_points import Damage
from rules.systems.cinematic.options import STRONG_CURE_LEVEL
from rules.wording import count, number, span, spoken

# The average of 3d8+5, rounded down.
CURE = "18"


class TrialHit(Rehearsal):
    stand_in: ClassVar = {"max_hp": 26, "abilities": {"con": 16}}

    amount: Amount
    critical: bool = False

    def run(self, play: Play) -> None:
        table, target = play.table, self.subject(play)
        carried = len(table.wounds_of(target))
        Damage(targets=[target.id], amount=self.amount, critical=self.critical, halved=[]).run(play)
        taken = table.wounds_of(target)[carried:]
        play.reply["headline"] = count(len(taken), "wound") if taken else "No wound"
        for wound in {one.location: one for one in taken}.values():
            _foretell(play, wound, sum(one.location == wound.location for one in taken))
        if any(wounds.may_trade(table, wound) for wound in taken):
            play.tell("The critical’s wound can be traded for a card.")
        if not target.is_foe:
            play.tell(f"The mortal limit is {number(falling.mortal_limit(table, target))}.")
        if taken:
            play.tell(f"Then comes a cure spell of level {STRONG_CURE_LEVEL}, for {CURE}.")
            spell = {"source": "spell", "spell_level": STRONG_CURE_LEVEL, "amount": CURE}
            CureWound.model_validate({"wound": taken[0].id, **spell}).run(play)


def _foretell(play: Play, wound: Wound, many: int) -> None:
    place, hours = spoken(wound.location), span(wound.festers_at - play.table.clock)
    festers = Span(f"The {place} festers in {hours}:", style="fester")
    each = f", for each of {many} wounds" * (many > 1)
    play.tell(festers, f" {wounds.festered_penalty(wound) or 'no penalty'}{each}.")
