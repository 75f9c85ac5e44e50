"""Saving a weapon on a sheet, and taking it off."""

from rules import named, visibility
from rules.actions.base import OwnMove
from rules.d20.weapons import Armament
from rules.fields import Line, Name, validate
from rules.models import Character
from rules.play import Play


class SetWeapon(OwnMove):
    """Saves a weapon, in place of the one of its name or the one that it `replaces`."""

    verb = "set_weapon"
    weapon: Armament
    replaces: Line = ""

    def numbers(self, character: Character) -> str:
        """What the log says of the weapon's damage."""
        raise NotImplementedError

    def run(self, play: Play) -> None:
        character = self.character(play)
        sheet = character.sheet
        weapons = named.with_one(sheet.weapons, self.weapon, self.replaces, "weapon")
        character.sheet = validate(type(sheet), sheet.model_dump() | {"weapons": weapons})
        told = f" has {self.weapon.name} {self.weapon.bonus_text} ({self.numbers(character)})."
        play.tell(character, told, to=visibility.holder(character))


class RemoveWeapon(OwnMove):
    verb = "remove_weapon"
    name: Name

    def run(self, play: Play) -> None:
        character = self.character(play)
        weapon = named.one_of(character.sheet.weapons, self.name, "weapon")
        character.sheet.weapons.remove(weapon)
        play.tell(character, f" puts {weapon.name} away for good.", to=visibility.holder(character))
