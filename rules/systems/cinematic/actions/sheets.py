"""Saved weapons, and the party's level."""

from rules import visibility
from rules.actions.base import Move, OwnMove
from rules.fields import Line, Name, validate
from rules.play import Play
from rules.refusals import Impossible, Unseen
from rules.systems.cinematic import levels
from rules.systems.cinematic.sheet import Sheet, sheet_of
from rules.systems.cinematic.weapons import Weapon


class SetWeapon(OwnMove):
    """Saves a weapon, in place of the one of its name or the one that it `replaces`."""

    verb = "set_weapon"
    weapon: Weapon
    replaces: Line = ""

    def run(self, play: Play) -> None:
        character = self.character(play)
        sheet = sheet_of(character)
        old, namesake = sheet.weapon(self.replaces), sheet.weapon(self.weapon.name)
        if old and namesake and old is not namesake:
            raise Impossible(f"There is already a weapon called {namesake.name}.", "weapon.name")
        old = old or namesake
        weapons = [self.weapon if one is old else one for one in sheet.weapons]
        weapons += [] if old else [self.weapon]
        character.sheet = validate(Sheet, sheet.model_dump() | {"weapons": weapons})
        told = f" has {self.weapon.name} {self.weapon.bonus_text} ({self.weapon.damage})."
        play.tell(character, told, to=visibility.holder(character))


class RemoveWeapon(OwnMove):
    verb = "remove_weapon"
    name: Name

    def run(self, play: Play) -> None:
        character = self.character(play)
        weapon = sheet_of(character).weapon(self.name)
        if weapon is None:
            raise Unseen(f"There is no weapon called “{self.name}” on that sheet.", "name")
        sheet_of(character).weapons.remove(weapon)
        play.tell(character, f" puts {weapon.name} away for good.", to=visibility.holder(character))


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


ACTIONS = (SetWeapon, RemoveWeapon, LevelParty)
