"""Saved weapons, spells and spell lists, and the table's maneuvers (E3, E8, E25)."""

from typing import Annotated, Literal

from rules import visibility
from rules.actions.base import Move, OwnMove
from rules.d20 import arming
from rules.fields import KEY, Line, Name, validate
from rules.models import Character
from rules.named import with_one, without
from rules.play import Play
from rules.systems.esaene.maneuvers import Maneuver
from rules.systems.esaene.options import Options, options_of
from rules.systems.esaene.sheet import Sheet, sheet_of
from rules.systems.esaene.spells import Spell, SpellList
from rules.systems.esaene.weapons import Weapon


class SetWeapon(arming.SetWeapon):
    weapon: Weapon

    def numbers(self, character: Character) -> str:
        size, weapon = sheet_of(character).size, self.weapon
        return f"base damage {weapon.base_damage(size)}, critical {weapon.critical_value(size)}"


class SetSpell(OwnMove):
    """Saves a spell, in place of the one of its name or the one that it `replaces`."""

    verb = "set_spell"
    spell: Spell
    replaces: Line = ""

    def run(self, play: Play) -> None:
        mage = self.character(play)
        _keep(mage, spells=with_one(sheet_of(mage).spells, self.spell, self.replaces, "spell"))
        told = f" knows {self.spell.name} ({self.spell.mp} MP)."
        play.tell(mage, told, to=visibility.holder(mage))


class SetSpellList(OwnMove):
    verb = "set_spell_list"
    spell_list: SpellList
    replaces: Line = ""

    def run(self, play: Play) -> None:
        mage = self.character(play)
        known = sheet_of(mage).spell_lists
        _keep(mage, spell_lists=with_one(known, self.spell_list, self.replaces, "spell_list"))
        play.tell(mage, f" studies {self.spell_list.name}.", to=visibility.holder(mage))


class Forget(OwnMove):
    verb = "forget"
    what: Annotated[Literal["spell", "spell_list"], KEY] = "spell"
    name: Name

    def run(self, play: Play) -> None:
        mage, shelf = self.character(play), f"{self.what}s"
        _keep(mage, **{shelf: without(getattr(mage.sheet, shelf), self.name, self.what)})
        play.tell(mage, f" forgets {self.name}.", to=visibility.holder(mage))


class SetManeuver(Move):
    verb = "set_maneuver"
    maneuver: Maneuver
    replaces: Line = ""

    def run(self, play: Play) -> None:
        known = options_of(play.table).maneuvers
        _rule(play, with_one(known, self.maneuver, self.replaces, "maneuver"))
        play.tell(f"The maneuver {self.maneuver.name} takes {self.maneuver.needs}.")


class RemoveManeuver(Move):
    verb = "remove_maneuver"
    name: Name

    def run(self, play: Play) -> None:
        _rule(play, without(options_of(play.table).maneuvers, self.name, "maneuver"))
        play.tell(f"{self.name} is no longer a maneuver.")


def _keep(character: Character, **parts: object) -> None:
    character.sheet = validate(Sheet, character.sheet.model_dump() | parts)


def _rule(play: Play, maneuvers: list[Maneuver]) -> None:
    campaign = play.table.campaign
    campaign.options = validate(Options, campaign.options.model_dump() | {"maneuvers": maneuvers})


ACTIONS = (
    SetWeapon,
    arming.RemoveWeapon,
    SetSpell,
    SetSpellList,
    Forget,
    SetManeuver,
    RemoveManeuver,
)
