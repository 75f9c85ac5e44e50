"""The trial hit: a blow, and then a wound to cut it and two healing spells, or a long rest."""

from typing import ClassVar

from rules.actions.rehearsal import Rehearsal
from rules.fields import Amount
from rules.models import Character, Combat
from rules.play import Play
from rules.systems.freehold.actions.hit_points import Damage, Heal
from rules.systems.freehold.actions.rests import Rest
from rules.systems.freehold.actions.wounds import TakeWound
from rules.systems.freehold.camp import USUAL_DC
from rules.systems.freehold.sheet import sheet_of

SPELL = "3"


class TrialHit(Rehearsal):
    stand_in: ClassVar = {"level": 5, "max_hp": 30, "abilities": {"con": 14}, "armor": "heavy"}

    amount: Amount
    rest: bool = False

    def run(self, play: Play) -> None:
        table, target = play.table, self.subject(play)
        if table.combat:
            table.remove(table.combat)
        if not self.rest:
            table.add(Combat(round=1, began_at=table.clock))
        Damage(targets=[target.id], amount=self.amount, halved=[]).run(play)
        (_sleep if self.rest else _fight_on)(play, target)
        play.reply["headline"] = "{} of {} hit points".format(*target.sheet.health)


def _fight_on(play: Play, target: Character) -> None:
    TakeWound(target=target.id, track="movement", use="soak").run(play)
    play.tell(f"Then come two healing spells, for {SPELL} each.")
    for _ in range(2):
        Heal(targets=[target.id], amount=SPELL).run(play)


def _sleep(play: Play, target: Character) -> None:
    """Every hit die is spent and the check just succeeds, so that the rest shows its worth."""
    sheet = sheet_of(target)
    sheet.hit_dice_spent = sheet.level
    Rest.model_validate({"targets": [target.id], "kind": "long", "total": USUAL_DC}).run(play)
