"""Bringing foes from the bestiary to the table."""

from pydantic import PrivateAttr

from rules import bestiary, notation
from rules.actions.base import Move
from rules.actions.combat import call_for_initiative
from rules.common import roster
from rules.fields import BeastId, EncounterId, Line
from rules.models import Beast, Character, EncounterGroup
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
                sheet=_sheet_of_one(play, group.beast),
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


def _sheet_of_one(play: Play, beast: Beast) -> object:
    if not (dice := beast.sheet.get("hp_dice")):
        return beast.sheet
    rolled, _ = play.dice.throw("hit points", notation.parse(dice))
    sheet_type = play.system.sheet_type
    own = {sheet_type.health_field: min(max(rolled, 1), notation.MAX_NUMBER), "hp_dice": None}
    return play.system.template_of(sheet_type.model_validate(beast.sheet | own))


class AddBeast(_Summoning):
    verb = "add_beast"
    beast: BeastId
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
    encounter: EncounterId

    def fetch(self, table: Table, actor: Viewer) -> None:
        encounter = bestiary.encounter(table.campaign, self.encounter)
        self._groups = list(encounter.groups.select_related("beast"))

    def run(self, play: Play) -> None:
        self.summon(play)
        if not play.table.combat:
            call_for_initiative(play)


ACTIONS = (AddBeast, StartEncounter)
