"""Weapons, armor and skills."""

from rules import named, visibility
from rules.actions.base import OwnMove
from rules.d20 import arming
from rules.fields import Line, Name
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible
from rules.systems.cinematic import armory, building, training
from rules.systems.cinematic.armory import Armor
from rules.systems.cinematic.carrying import carry
from rules.systems.cinematic.formulas import Formulas
from rules.systems.cinematic.sheet import sheet_of
from rules.systems.cinematic.skills import SKILLS
from rules.systems.cinematic.weapons import Weapon
from rules.wording import change, listed, signed


class SetWeapon(arming.SetWeapon):
    weapon: Weapon

    def numbers(self, character: Character) -> str:
        return self.weapon.damage


class TakeWeapon(OwnMove):
    """Saves one of Pathfinder's weapons, with its attacks and damage worked out."""

    verb = "take_weapon"
    name: Name
    finesse: bool = False
    two_hands: bool = False

    def run(self, play: Play) -> None:
        sheet = sheet_of(self.character(play))
        if not Formulas(sheet).knows_every_class:
            raise Impossible(f"The base attack of “{sheet.class_name}” is not known. Type it in.")
        ways = self.model_dump(include={"finesse", "two_hands"})
        weapon = building.from_the_armory(sheet, self.name, **ways)
        SetWeapon(target=self.target, weapon=weapon).run(play)


class Wear(OwnMove):
    """Changes the `armor` or the `shield`: to one of Pathfinder's, to one's own, or to none.

    With `counted`, the typed totals already include it, and stay as they are.
    """

    verb = "wear"
    armor: Line = ""
    shield: Line = ""
    own_armor: Armor | None = None
    own_shield: Armor | None = None
    counted: bool = False

    def run(self, play: Play) -> None:
        character, stock = self.character(play), armory.standard()
        sheet = sheet_of(character)
        before = sheet.model_copy(deep=True)
        if self.model_fields_set & {"armor", "own_armor"}:
            sheet.armor = self.own_armor or _standard(stock.armor, self.armor, "armor")
        if self.model_fields_set & {"shield", "own_shield"}:
            sheet.carry_shield(self.own_shield or _standard(stock.shields, self.shield, "shield"))
        if not self.counted:
            carry(before, sheet)
        worn = listed(one.name.lower() for one in Formulas(sheet).worn) or "no armor"
        moved = f": AC {change(before.ac, sheet.ac)}" * (before.ac != sheet.ac)
        play.tell(character, f" has {worn}{moved}.", to=visibility.holder(character))


class SetSkills(OwnMove, training.Training):
    """Sets the `ranks` and other `bonuses` of the skills that it names."""

    verb = "set_skills"

    def run(self, play: Play) -> None:
        character = self.character(play)
        sheet = sheet_of(character)
        before = sheet.model_copy(deep=True)
        training.follow(sheet, self)
        obstacle = training.obstacle(before, sheet)
        play.require(not obstacle, obstacle)
        formulas = Formulas(sheet)
        skills = [
            f"{SKILLS[key].name} {signed(formulas.skill(key).value)}"
            for key in sorted({*self.ranks, *self.bonuses})
        ]
        if skills:
            play.tell(character, f" has {listed(skills)}.", to=visibility.holder(character))


def _standard(stock: list[Armor], name: str, kind: str) -> Armor | None:
    return named.one_of(stock, name, kind, kind) if name else None


ACTIONS = (SetWeapon, arming.RemoveWeapon, TakeWeapon, Wear, SetSkills)
