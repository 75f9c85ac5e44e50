"""Bringing foes from the bestiary to the table."""

from pydantic import PrivateAttr

from rules import bestiary
from rules.actions.base import Move
from rules.actions.combat import call_for_initiative
from rules.common import roster
from rules.fields import Id, Line
from rules.models import Character, EncounterGroup
from rules.play import Play
from rules.refusals import Impossible
from rules.table import Table
from rules.viewer import Viewer


class _Summoning(Move):
    reworkable = False
    _groups: list[EncounterGroup] = PrivateAttr(default_factory=list)

    def summon(self, play: Play) -> None:
        foes = [
            Character(
                kind=Character.Kind.FOE,
                name=group.beast.name,
                gm_notes=group.beast.notes,
                sheet=group.beast.sheet,
                hidden=group.hidden,
                public_name=group.public_name,
            )
            for group in self._groups
            for _ in range(group.count)
        ]
        if not foes:
            raise Impossible("That encounter has no foes in it. Edit it in the bestiary.")
        roster.arrive(play, foes)
        roster.introduce(play, foes)
        roster.join_any_combat(play, foes)
        play.reply["characters"] = [foe.id for foe in foes]


class AddBeast(_Summoning):
    verb = "add_beast"
    beast: Id
    count: bestiary.Headcount = 1
    hidden: bool = False
    public_name: Line = ""

    def fetch(self, table: Table, actor: Viewer) -> None:
        beast = bestiary.beast(actor.id, table.campaign, self.beast)
        guise = {"hidden": self.hidden, "public_name": self.public_name}
        self._groups = [EncounterGroup(beast=beast, count=self.count, **guise)]

    def run(self, play: Play) -> None:
        self.summon(play)


class StartEncounter(_Summoning):
    """Adds a saved encounter's foes, and calls for initiative unless a combat is running."""

    verb = "start_encounter"
    encounter: Id

    def fetch(self, table: Table, actor: Viewer) -> None:
        encounter = bestiary.encounter(table.campaign, self.encounter)
        self._groups = list(encounter.groups.select_related("beast"))

    def run(self, play: Play) -> None:
        self.summon(play)
        if not play.table.combat:
            call_for_initiative(play)


ACTIONS = (AddBeast, StartEncounter)
