"""The trial hit: a mage seeks focus, and then throws fire."""

from typing import ClassVar

from rules.actions.rehearsal import Rehearsal, walk_on
from rules.play import Play
from rules.systems.esaene.actions.magic import Cast, Focus
from rules.systems.esaene.sheet import sheet_of
from rules.systems.esaene.spells import Mp
from rules.wording import change

MAGE = {"class_name": "Mage", "max_mana": 100, "abilities": {"cha": 16}}


class TrialEvocation(Rehearsal):
    stand_in: ClassVar = {"max_vitality": 30, "abilities": {"con": 14}, "resistances": "fire 5"}

    mp: Mp

    def run(self, play: Play) -> None:
        target, mage = self.subject(play), walk_on(play, "a mage of Cha 16", MAGE)
        Focus(target=mage.id).run(play)
        fire = {"mp": self.mp, "evocation_mp": self.mp, "damage_type": "fire"}
        before = sheet_of(target).vitality
        Cast.model_validate({"target": mage.id, "targets": [target.id], **fire}).run(play)
        play.reply["headline"] = f"Vitality {change(before, sheet_of(target).vitality)}"
