"""A Cinematic character's sheet. AC, saves and attacks are totals, level bonuses included."""

from collections import Counter
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rules import named, notation
from rules.d20.abilities import Ability
from rules.d20.sheet import MAX_LEVEL, D20Sheet
from rules.fields import ADDED, WHOLE, Bonus, Line, Name, Notes, Positive, Quantity, Signed, Typed
from rules.models import Character
from rules.systems.cinematic import classes
from rules.systems.cinematic.armory import Armor
from rules.systems.cinematic.classes import CharacterClass
from rules.systems.cinematic.skills import SkillKey
from rules.systems.cinematic.weapons import Weapon

DEFAULT_HP = 10
# A stored sheet is validated on every load, so no rule may push a number past its field's limit.
MAX_BONUS = 999
MAX_TEMP_HP = notation.MAX_NUMBER
LOWEST_HP = -notation.MAX_NUMBER * 100


def _split(value: object) -> object:
    return [*filter(str.strip, value[:500].split(","))] if isinstance(value, str) else value


Domains = Annotated[list[Name], Field(max_length=6), BeforeValidator(_split)]
Ranks = Annotated[int, Field(ge=0, le=MAX_LEVEL), WHOLE]


class Level(Typed):
    """The choices made for one level."""

    class_name: Name
    # The hit die, as it counts under C4.
    die: Annotated[int, Field(ge=1, le=max(classes.HIT_DICE))]
    boost: Ability | None = None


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
    kept_by_the_rules = frozenset(
        {"stable", "mortal", "dead", "may_scar", "behind", "fight", "built", "levels", "pending"}
    )
    words: ClassVar[dict[str, str]] = {"class_name": "class", "feats": "feats and features"}
    prose = frozenset({"feats", "gear", "background"})

    version: Literal[1] = 1
    max_hp: Positive = DEFAULT_HP
    hp: Signed = DEFAULT_HP
    temp_hp: Quantity = 0
    nonlethal: Quantity = 0
    # C31 adds the armor bonus to a shield as well.
    shield: bool = False
    evasion: bool = False
    # C31. If not, they are added as soon as the sheet is a pc's or an npc's, and then it does.
    includes_level_bonuses: Annotated[bool, ADDED] = True

    # Its totals were worked out by the builder, not typed.
    built: Annotated[bool, ADDED] = False
    # The levels that were chosen here, and the number whose choices are still to come (C30).
    levels: Annotated[list[Level], Field(max_length=MAX_LEVEL, default_factory=list), ADDED]
    pending: Annotated[int, Field(ge=0, le=MAX_LEVEL), WHOLE, ADDED] = 0
    own_classes: Annotated[list[CharacterClass], Field(max_length=10, default_factory=list), ADDED]
    favored_class: Annotated[Line, ADDED] = ""
    domains: Annotated[Domains, Field(default_factory=list), ADDED]
    ranks: Annotated[dict[SkillKey, Ranks], Field(default_factory=dict), ADDED]
    skill_bonuses: Annotated[dict[SkillKey, Bonus], Field(default_factory=dict), ADDED]
    armor: Annotated[Armor | None, ADDED] = None
    carried_shield: Annotated[Armor | None, ADDED] = None
    feats: Annotated[Notes, ADDED] = ""
    gear: Annotated[Notes, ADDED] = ""
    background: Annotated[Notes, ADDED] = ""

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

    @property
    def subtitle(self) -> str:
        if len(self.class_levels) < 2:
            return super().subtitle
        return self.chosen_levels + f", level {self.level}" * bool(self.pending)

    @property
    def chosen_levels(self) -> str:
        return " / ".join(f"{name} {count}" for name, count in self.class_levels.items())

    @property
    def typed_levels(self) -> int:
        """Those that came with a typed sheet. They count as levels of `class_name`."""
        return max(0, self.level - self.pending - len(self.levels))

    @property
    def class_levels(self) -> Counter[str]:
        first = self.class_called(self.class_name)
        typed = [first.name if first else self.class_name] * self.typed_levels
        return Counter(typed + [level.class_name for level in self.levels])

    @property
    def next_level(self) -> int:
        """The earliest whose choices are still to be made."""
        return self.level - self.pending + 1

    @property
    def last_class(self) -> str:
        return self.levels[-1].class_name if self.levels else self.class_name

    @property
    def favored(self) -> str:
        return self.favored_class or self.class_name

    def class_called(self, name: str) -> CharacterClass | None:
        return classes.find(name) or named.find(self.own_classes, name)

    def carry_shield(self, shield: Armor | None) -> None:
        self.carried_shield, self.shield = shield, shield is not None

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
