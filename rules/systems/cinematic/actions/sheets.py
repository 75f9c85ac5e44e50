"""Saved weapons, and the party's level."""

from rules.actions.base import Move
from rules.d20 import arming
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible
from rules.systems.cinematic import levels
from rules.systems.cinematic.sheet import sheet_of
from rules.systems.cinematic.weapons import Weapon


class SetWeapon(arming.SetWeapon):
    weapon: Weapon

    def numbers(self, character: Character) -> str:
        return self.weapon.damage


class LevelParty(Move):
    """Raises each living pc's level, and its totals by what that level brings (C31)."""

    verb = "level_party"

    def run(self, play: Play) -> None:
        party = [character for character in play.table.party if not sheet_of(character).dead]
        if not party:
            raise Impossible("There is no party to level yet.")
        for character in party:
            levels.level_up(play, character)
        play.tell("AC, saves and weapons include the new level’s bonuses. Add hit points by hand.")


ACTIONS = (SetWeapon, arming.RemoveWeapon, LevelParty)
