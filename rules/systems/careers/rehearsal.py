"""The trial roll: a new character throws the dice that the GM types."""

from typing import Annotated

from pydantic import Field

from rules.actions.rehearsal import Rehearsal
from rules.play import Play
from rules.systems.careers.actions.rolls import RollPool
from rules.systems.careers.rolling import Faces
from rules.systems.careers.sheet import sheet_of
from rules.wording import count

DIFFICULTY = 3


class TrialRoll(Rehearsal):
    dice: Annotated[Faces, Field(min_length=1, max_length=20)]

    def run(self, play: Play) -> None:
        roller = self.subject(play)
        sheet = sheet_of(roller)
        play.tell(roller, f" has {sheet.xp} experience and {sheet.max_hp} health.")
        RollPool(
            target=roller.id,
            attribute="strength",
            difficulty=DIFFICULTY,
            modifier=len(self.dice) - sheet.attributes.strength,
            dice=self.dice,
        ).run(play)
        play.reply["headline"] = count(play.reply["successes"], "success", "successes")
