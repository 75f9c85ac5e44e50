"""Careers' house rules, and the campaign's lists of skills, careers, elements and spells."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rules import durations, named
from rules import options as common
from rules.fields import KEY, WHOLE, Key, Line, Name, Positive, Quantity, Remark, Typed
from rules.refusals import Malformed
from rules.table import Table
from rules.wording import spoken

# They command living and dead things, and neither heal nor harm (K15).
COMMANDING = {"life", "death"}

Trait = Annotated[str, Field(min_length=1, max_length=40, pattern=r"^\w*$"), KEY]
Traits = Annotated[list[Trait], Field(max_length=30), AfterValidator(lambda x: [*dict.fromkeys(x)])]
Picks = Annotated[int, Field(ge=0, le=10), WHOLE]


class Career(Typed):
    name: Trait
    favored: Traits = Field(default_factory=list)
    # How many more the character chooses, and how many of those may be of each kind.
    picks: Picks = 0
    most_skills: Picks = 10
    most_elements: Picks = 10
    cheap_magic: bool = False
    primary: Line = ""

    @property
    def least_elements(self) -> int:
        return max(0, self.picks - self.most_skills)


class Element(Typed):
    name: Trait
    opposes: Key = ""


class Spell(Typed):
    name: Name
    # The elements and the skills' magic that it blends (K15).
    arts: Annotated[Traits, Field(min_length=1)]
    cost: Annotated[int, Field(ge=0, le=50), WHOLE] = 1
    does: Literal["", "heal", "harm", "heal_all", "harm_all"] = ""
    # An effect that it puts on its target, and one that it takes off.
    gives: Line = ""
    lasts: durations.Written = "removed"
    ends: Line = ""
    resisted: bool = False
    text: Remark = ""

    @model_validator(mode="after")
    def _within_its_arts(self) -> Self:
        if self.does and set(self.arts) <= COMMANDING:
            raise ValueError("Life and death neither heal nor harm. Blend in another art.")
        return self

    @property
    def repeats(self) -> bool:
        """Whether more points do more."""
        return self.does in ("heal", "harm")


@cache
def _starting_lists() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("lists.toml").read_text("utf-8"))


def _starting(name: str, title: str) -> Any:
    return Field(
        default_factory=lambda: _starting_lists()[name],
        validate_default=True,
        max_length=100,
        title=title,
    )


class Options(common.Options):
    groups: ClassVar = {
        "Rolls": ("tens_count_twice",),
        "Characters": ("starting_xp", "starting_health", "unspecialising_fee"),
    }

    tens_count_twice: bool = Field(
        False,
        title="Tens count as two successes",
        description="In every pool, and when resisting magic. The roller’s chances follow.",
    )
    unspecialising_fee: Quantity = Field(
        2,
        title="Experience to turn a dot back",
        description="The fee for unspecialising. The specialty dot’s price is not refunded.",
    )
    starting_xp: Quantity = Field(
        100, title="Starting experience", description="For characters made from now on."
    )
    starting_health: Positive = Field(
        10, title="Starting health", description="For characters made from now on."
    )
    skills: list[Trait] = _starting("skills", "Skills")
    careers: list[Career] = _starting("careers", "Careers")
    elements: list[Element] = _starting("elements", "Elements")
    spells: list[Spell] = _starting("spells", "Spells")

    @model_validator(mode="after")
    def _one_of_each_name(self) -> Self:
        for names in (
            [*self.skills, *self.element_names],
            [career.name for career in self.careers],
            [spell.name.casefold() for spell in self.spells],
        ):
            if len(set(names)) < len(names):
                twice = next(name for name in names if names.count(name) > 1)
                raise ValueError(f"The name “{spoken(twice)}” is taken.")
        return self

    @property
    def element_names(self) -> list[str]:
        return [element.name for element in self.elements]

    def career(self, name: str) -> Career | None:
        return named.find(self.careers, name)

    def spell(self, name: str) -> Spell | None:
        return named.find(self.spells, name)

    def opposites(self, name: str) -> list[str]:
        """Opposition runs both ways, whichever of the two declares it."""
        pairs = [(one.name, one.opposes) for one in self.elements if one.opposes]
        found = [
            second if first == name else first for first, second in pairs if name in (first, second)
        ]
        return list(dict.fromkeys(found))


def check_listed(options: Options, names: list[str], field: str) -> None:
    for name in names:
        if name not in (*options.skills, *options.element_names):
            raise Malformed(f"There is no skill or element called “{spoken(name)}”.", field)


def options_of(table: Table) -> Options:
    options: Options = table.campaign.options
    return options
