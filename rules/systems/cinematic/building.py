"""Making a character from a class and 30 points (C1 to C4)."""

from typing import Annotated

from pydantic import Field

from rules import named
from rules.d20.abilities import ABILITIES, AVERAGE, Ability
from rules.d20.sheet import MAX_LEVEL
from rules.d20.totals import SAVES
from rules.fields import KEY, WHOLE, Line, Name, Typed
from rules.systems.cinematic import armory, levels
from rules.systems.cinematic.carrying import in_hand
from rules.systems.cinematic.classes import CharacterClass
from rules.systems.cinematic.formulas import Formulas
from rules.systems.cinematic.sheet import Domains, Level, Sheet
from rules.systems.cinematic.weapons import Weapon

POINTS = 30
COSTS = dict(zip(range(7, 19), (-4, -2, -1, 0, 1, 2, 3, 5, 7, 10, 13, 17), strict=True))
HUMAN_BONUS = 2

Bought = Annotated[int, Field(ge=min(COSTS), le=max(COSTS)), WHOLE]


class Plan(Typed):
    class_name: Name = "Fighter"
    own_class: CharacterClass | None = None
    # Left empty, it is the first class.
    favored_class: Line = ""
    domains: Domains = Field(default_factory=list)
    # As bought, before the human's bonus.
    scores: dict[Annotated[Ability, KEY], Bought] = Field(default_factory=dict)
    human_bonus: Annotated[Ability, KEY] | None = None
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL), WHOLE] = 1
    armor: Line = ""
    shield: Line = ""
    weapons: Annotated[list[Name], Field(max_length=10, default_factory=list)]
    finesse: bool = False

    @property
    def spent(self) -> int:
        return sum(COSTS[score] for score in self.scores.values())


def build(plan: Plan) -> Sheet:
    """Every level after the first is left pending."""
    stock = armory.standard()
    scores = {one: plan.scores.get(one, AVERAGE) for one in ABILITIES}
    if plan.human_bonus:
        scores[plan.human_bonus] += HUMAN_BONUS
    sheet = Sheet.model_validate({"built": True, "abilities": scores, "domains": plan.domains})
    first = levels.class_for(sheet, plan.class_name, plan.own_class)
    sheet.class_name, sheet.favored_class = first.name, plan.favored_class or first.name
    sheet.levels = [Level(class_name=first.name, die=first.hit_die)]
    if plan.armor:
        sheet.armor = named.one_of(stock.armor, plan.armor, "armor", "armor")
    if plan.shield:
        sheet.carry_shield(named.one_of(stock.shields, plan.shield, "shield", "shield"))
    _work_out(sheet)
    for name in plan.weapons:
        weapon = from_the_armory(sheet, name, finesse=plan.finesse)
        sheet.weapons = named.with_one(sheet.weapons, weapon, "", "weapon")
    levels.raise_to(sheet, plan.level)
    return sheet


def from_the_armory(sheet: Sheet, name: str, *, finesse: bool, two_hands: bool = False) -> Weapon:
    """`finesse` and `two_hands` count only for a weapon that allows them."""
    bare = named.one_of(armory.standard().weapons, name, "weapon")
    if bare.grip == "finesse" and not finesse:
        bare = bare.model_copy(update={"grip": ""})
    elif two_hands and bare.delivery == "melee" and not bare.grip:
        bare = bare.model_copy(update={"grip": "two_hands", "name": f"{bare.name}, two-handed"})
    return in_hand(sheet, bare)


def _work_out(sheet: Sheet) -> None:
    formulas = Formulas(sheet)
    sheet.hp = sheet.max_hp = formulas.max_hp().value
    sheet.ac = formulas.armor_class("ac").value
    sheet.touch_ac = formulas.armor_class("touch").value
    sheet.flat_footed_ac = formulas.armor_class("flat_footed").value
    sheet.speed = formulas.speed().value
    for save in SAVES:
        setattr(sheet.saves, save, formulas.save(save).value)
