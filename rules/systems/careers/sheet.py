"""A Careers sheet. It holds all that its own price depends on, so no list's edit can reach it."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rules import sheet
from rules.fields import WHOLE, Key, Line, Positive, Quantity, Typed
from rules.models import Character
from rules.systems.careers.options import Spell, Trait, Traits
from rules.wording import spoken, upper_first

MOST_DOTS = 5
MAGIC = "magic"
GROUPS = {
    "physical": ("strength", "speed", "stamina"),
    "mental": ("knowledge", "perception", "wits"),
    "social": ("charisma", "guile", "poise"),
}
GROUP_OF = {attribute: group for group, members in GROUPS.items() for attribute in members}

Dots = Annotated[int, Field(ge=0, le=MOST_DOTS), WHOLE]
Attribute = Annotated[int, Field(ge=1, le=MOST_DOTS), WHOLE]

_WRITTEN = re.compile(r"(\D+?) ?(\d)(?: (.+) (\d))?")


def as_aspect(words: str) -> str:
    """It holds no comma, since commas part the skills in the GM's written list."""
    return re.sub(r"\s*,\s*", "/", words.lower().strip(", "))


class Attributes(Typed):
    strength: Attribute = 2
    speed: Attribute = 2
    stamina: Attribute = 2
    knowledge: Attribute = 2
    perception: Attribute = 2
    wits: Attribute = 2
    charisma: Attribute = 2
    guile: Attribute = 2
    poise: Attribute = 2


class Skill(Typed):
    """Its dots are those still mundane, and those turned to its one `aspect` (K4)."""

    rating: Dots = 0
    turned: Dots = 0
    aspect: Line = ""

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if self.bought > MOST_DOTS:
            raise ValueError(f"A skill and its specialty come to at most {MOST_DOTS}.")
        self.aspect = as_aspect(self.aspect) if self.turned else ""
        if self.turned and not self.aspect:
            raise ValueError("Name the specialty’s aspect.")
        return self

    @property
    def bought(self) -> int:
        return self.rating + self.turned

    @property
    def magic(self) -> int:
        return self.turned if self.aspect == MAGIC else 0

    @property
    def written(self) -> str:
        return f"{self.rating} {self.aspect} {self.turned}" if self.turned else str(self.rating)


class Learned(Typed):
    """An element, and the opposite that was learned before it, if any (K14)."""

    rating: Dots = 0
    against: Key = ""


class Row(Typed):
    """One line of the experience ledger (K8): the change in what is unspent, and in the price."""

    kind: Literal["award", "purchase", "fee", "correction"]
    what: str
    xp: int
    worth: int = 0
    why: str = ""
    session: int = 0


class Casting(Typed):
    """A spell on its way to a target."""

    spell: Spell
    rating: Dots
    times: Positive = 1
    # Whether the target's player may know the rating: a foe's is one of its numbers (T3).
    in_the_open: bool = False


def _as_ratings(value: object) -> object:
    """Reads "melee 3 sword 1, dodge 2", and {"dodge": 2}."""
    if isinstance(value, dict):
        return {name: {"rating": one} if type(one) is int else one for name, one in value.items()}
    if not isinstance(value, str):
        return value
    found: dict[str, Any] = {}
    for clause in filter(str.strip, value[:4000].split(",")):
        match = _WRITTEN.fullmatch(" ".join(clause.split())[:120])
        if match is None:
            raise ValueError("Write each with its dots, such as: melee 3 sword 1, dodge 2")
        specialty = {"aspect": match[3], "turned": match[4]} if match[3] else {}
        found[match[1]] = {"rating": match[2], **specialty}
    return found


def _without_blanks(value: object) -> object:
    return [one for one in value if one != ""] if isinstance(value, list) else value


_RATINGS = BeforeValidator(_as_ratings)


class Sheet(sheet.Sheet):
    kept_by_the_rules = frozenset(
        {
            *("attributes", "willpower", "max_hp", "xp", "ledger", "career_favors", "cheap_magic"),
            *("skills", "elements", "magic_power", "magic_spent", "magic_returns_at"),
            *("willpower_spent", "threats"),
        }
    )
    words: ClassVar[dict[str, str]] = {
        "hp": "health",
        "max_hp": "maximum health",
        "xp": "experience",
    }

    career: Key = ""
    # The character's own picks, and the career's terms as they stood when it was taken up.
    favored: Annotated[Traits, BeforeValidator(_without_blanks)] = Field(default_factory=list)
    career_favors: Traits = Field(default_factory=list)
    cheap_magic: bool = False

    attributes: Attributes = Field(default_factory=Attributes)
    willpower: Annotated[int, Field(ge=1, le=10), WHOLE] = 5
    willpower_spent: Quantity = 0
    max_hp: Positive = 10
    hp: Quantity = 0

    skills: Annotated[dict[Trait, Skill], Field(max_length=200, default_factory=dict), _RATINGS]
    elements: Annotated[dict[Trait, Learned], Field(max_length=200, default_factory=dict), _RATINGS]
    magic_power: Dots = 0
    magic_spent: Quantity = 0
    magic_returns_at: int | None = None
    threats: Annotated[list[Casting], Field(max_length=20, default_factory=list)]

    xp: Quantity = 0
    ledger: Annotated[list[Row], Field(max_length=5000, default_factory=list)]

    @model_validator(mode="after")
    def _starts_unhurt(self) -> Self:
        if "hp" not in self.model_fields_set:
            self.hp = self.max_hp
        return self

    @property
    def calling(self) -> str:
        return upper_first(spoken(self.career)) or "Stranger"

    @property
    def subtitle(self) -> str:
        return upper_first(spoken(self.career))

    @property
    def health(self) -> tuple[int, int]:
        return self.hp, self.max_hp

    @property
    def willpower_left(self) -> int:
        return self.willpower - self.willpower_spent

    @property
    def max_magic_points(self) -> int:
        return self.willpower * self.magic_power

    @property
    def magic_points(self) -> int:
        return self.max_magic_points - self.magic_spent

    @property
    def arts(self) -> dict[str, int]:
        """The rating of each element and each skill's magic that is known."""
        ratings = {name: skill.magic for name, skill in self.skills.items()}
        ratings |= {name: element.rating for name, element in self.elements.items()}
        return {name: ratings[name] for name in sorted(ratings) if ratings[name]}

    def skill(self, name: str) -> Skill:
        return self.skills.get(name) or Skill()

    def element(self, name: str) -> Learned:
        return self.elements.get(name) or Learned()

    def favors(self, name: str) -> bool:
        return name in self.favored or name in self.career_favors


def sheet_of(character: Character) -> Sheet:
    found: Sheet = character.sheet
    return found
