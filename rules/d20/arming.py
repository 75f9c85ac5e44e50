"""Saving a weapon on a sheet, and taking it off."""

from rules import visibility
from rules.actions.base import OwnMove
from rules.d20.weapons import Weapon
from rules.fields import Line, Name, validate
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible, Unseen


class SetWeapon(OwnMove):
    """Saves a weapon, in place of the one of its name or the one that it `replaces`."""

    verb = "set_weapon"
    weapon: Weapon
    replaces: Line = ""

    def numbers(self, character: Character) -> str:
        """What the log says of the weapon's damage."""
        raise NotImplementedError

    def run(self, play: Play) -> None:
        character = self.character(play)
        sheet = character.sheet
        old, namesake = sheet.weapon(self.replaces), sheet.weapon(self.weapon.name)
        if old and namesake and old is not namesake:
            raise Impossible(f"There is already a weapon called {namesake.name}.", "weapon.name")
        old = old or namesake
        weapons = [self.weapon if one is old else one for one in sheet.weapons]
        weapons += [] if old else [self.weapon]
        character.sheet = validate(type(sheet), sheet.model_dump() | {"weapons": weapons})
        told = f" has {self.weapon.name} {self.weapon.bonus_text} ({self.numbers(character)})."
        play.tell(character, told, to=visibility.holder(character))


class RemoveWeapon(OwnMove):
    verb = "remove_weapon"
    name: Name

    def run(self, play: Play) -> None:
        character = self.character(play)
        weapon = character.sheet.weapon(self.name)
        if weapon is None:
            raise Unseen(f"There is no weapon called “{self.name}” on that sheet.", "name")
        character.sheet.weapons.remove(weapon)
        play.tell(character, f" puts {weapon.name} away for good.", to=visibility.holder(character))
