"""A Cinematic character's sheet. AC, saves and attacks are totals, level bonuses included."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rules import notation
from rules.d20.sheet import D20Sheet
from rules.fields import Positive, Quantity, Signed, Typed
from rules.models import Character
from rules.systems.cinematic.weapons import Weapon

DEFAULT_HP = 10
# A stored sheet is validated on every load, so no rule may push a number past its field's limit.
MAX_BONUS = 999
MAX_TEMP_HP = notation.MAX_NUMBER
LOWEST_HP = -notation.MAX_NUMBER * 100


class MortalWound(Typed):
    """C27. Until someone chooses between death and bed, the screens keep asking."""

    nights_left: int
    in_bed: bool = False


class FightNotes(Typed):
    """What lasts for one combat."""

    came_wounded: bool = False
    staggered: bool = False
    hero_point_round: int = 0


class Sheet(D20Sheet[Weapon]):
    kept_by_the_rules = frozenset({"stable", "mortal", "dead", "may_scar", "behind", "fight"})

    version: Literal[1] = 1
    max_hp: Positive = DEFAULT_HP
    hp: Signed = DEFAULT_HP
    temp_hp: Quantity = 0
    nonlethal: Quantity = 0
    # C31 adds the armor bonus to a shield as well.
    shield: bool = False
    evasion: bool = False

    stable: bool = False
    mortal: MortalWound | None = None
    dead: bool = False
    may_scar: bool = False
    # A replacement, one level behind the party until its next (C28).
    behind: bool = False
    fight: FightNotes = Field(default_factory=FightNotes)

    @model_validator(mode="after")
    def _starts_unhurt(self) -> Self:
        if "hp" not in self.model_fields_set:
            self.hp = self.max_hp
        return self

    @property
    def health(self) -> tuple[int, int]:
        return self.hp, self.max_hp

    def lose(self, amount: int) -> None:
        """Any loss of hit points sets one who was stable dying again."""
        self.hp = max(LOWEST_HP, self.hp - amount)
        self.stable &= amount == 0

    def full_attack(self, weapon: Weapon) -> list[Weapon]:
        """A beast's full attack takes in all its natural weapons, this one first."""
        if weapon.delivery != "natural":
            return [weapon]
        others = (one for one in self.weapons if one.name != weapon.name)
        return [weapon, *(one for one in others if one.delivery == "natural")]


def sheet_of(character: Character) -> Sheet:
    own: Sheet = character.sheet
    return own
