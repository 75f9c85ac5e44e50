"""An Esaene character's sheet. AC, saves and attacks are typed as totals."""

import re
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rules.d20.abilities import AVERAGE, Ability
from rules.d20.sheet import D20Sheet
from rules.fields import CLEARABLE, Bonus, Id, Name, Positive, Quantity, Remark, Typed
from rules.models import Character
from rules.systems.esaene import sizes
from rules.systems.esaene.armory import READY_MADE
from rules.systems.esaene.spells import Rank, Spell, SpellList, Tradition
from rules.systems.esaene.weapons import Weapon

CLASSES = ("Fighter", "Mage", "Mageknight", "Ranger", "Rogue", "Taskmage")
DEFAULT_VITALITY = 10


def _as_ranks(value: object) -> object:
    if not isinstance(value, str):
        return value
    clauses = [
        clause.rsplit(None, 1) for clause in re.split(r"[,;]", value[:500]) if clause.strip()
    ]
    if any(len(clause) != 2 for clause in clauses):
        raise ValueError("Write skill ranks like this: spellcraft 6, heal 4")
    return dict(clauses)


class Opening(Typed):
    """The maneuvers that the latest hit opened, of which one may be taken (E8)."""

    target: Id
    maneuvers: list[str]
    # Out of combat no turn comes to close it, so the clock does.
    until: int


class Aid(Typed):
    """What helps a body to mend (E13, E16)."""

    charm: int = 0
    ignores_trauma: bool = False


class Sheet(D20Sheet[Weapon]):
    kept_by_the_rules = frozenset(
        {
            *("conviction", "conviction_pool", "death_flag", "extra_actions", "opening"),
            *("stable", "days_abed", "lapsed_aid", "lapsed_at", "rune_xp"),
        }
    )
    health_field = "max_vitality"
    classes: ClassVar = CLASSES
    ready_made: ClassVar = tuple(sorted(READY_MADE))

    version: Literal[1] = 1
    size: sizes.Size = "medium"
    # What feats add to maximum wound points.
    wound_feats: Bonus = 0
    max_vitality: Positive = DEFAULT_VITALITY
    max_mana: Quantity = 0
    # Left out, these three start full.
    vitality: Quantity = 0
    wound_points: Quantity = 0
    mana: Quantity = 0
    tradition: Tradition = ""
    # Left empty, it follows from Con.
    concentration: Annotated[Bonus | None, CLEARABLE] = None
    skills: Annotated[dict[Name, Rank], Field(max_length=60), BeforeValidator(_as_ranks)] = Field(
        default_factory=dict
    )
    # Fighting styles, with commas between.
    styles: Remark = ""
    spells: Annotated[list[Spell], Field(max_length=60, default_factory=list)]
    spell_lists: Annotated[list[SpellList], Field(max_length=40, default_factory=list)]

    conviction: Quantity = 0
    # It follows from the whole party's levels, but a character is described from its own rows.
    conviction_pool: Quantity = 0
    death_flag: bool = False
    # Those bought with Conviction this round.
    extra_actions: list[Literal["move", "standard"]] = Field(default_factory=list)
    opening: Opening | None = None
    stable: bool = False
    # Towards the next wound point, at a recovery of 0 or less (E14).
    days_abed: Quantity = 0
    # What was in force as a charm last ran out, and when: it counts for a rest that ends then.
    lapsed_aid: Aid = Field(default_factory=Aid)
    lapsed_at: int | None = None
    rune_xp: Quantity = 0

    @model_validator(mode="after")
    def _starts_full(self) -> Self:
        for track, maximum in self.maxima.items():
            if track not in self.model_fields_set:
                setattr(self, track, maximum)
        return self

    @property
    def max_wound_points(self) -> int:
        return max(1, self.score("con") + sizes.MODIFIERS[self.size] + self.wound_feats)

    @property
    def maxima(self) -> dict[str, int]:
        return {
            "vitality": self.max_vitality,
            "wound_points": self.max_wound_points,
            "mana": self.max_mana,
        }

    @property
    def wounded(self) -> bool:
        return self.wound_points < self.max_wound_points

    @property
    def health(self) -> tuple[int, int]:
        """One who has lost a wound point is never "unhurt", however well rested."""
        return min(self.vitality, self.max_vitality - self.wounded), self.max_vitality

    @property
    def track(self) -> tuple[int, int]:
        return self.vitality, self.max_vitality

    def wounded_since(self, before: Self) -> bool:
        return self.wounded and self.wound_points < before.wound_points

    def score(self, ability: Ability) -> int:
        """A creature with no score counts as average."""
        score = self.abilities[ability]
        return AVERAGE if score is None else score

    def opening_at(self, clock: int) -> Opening | None:
        return self.opening if self.opening and clock <= self.opening.until else None

    def knows_style(self, style: str) -> bool:
        return style.casefold() in (known.strip().casefold() for known in self.styles.split(","))

    def requirements(self, spell_list: SpellList) -> list[tuple[str, bool]]:
        """What the list asks for, and whether each is met (E25)."""
        asked = []
        if spell_list.score:
            met = self.score(spell_list.ability) >= spell_list.score
            asked.append((f"{spell_list.ability.title()} {spell_list.score}", met))
        if tradition := spell_list.tradition:
            asked.append((f"the {tradition} tradition", self.tradition == tradition))
        if skill := spell_list.skill:
            ranks = {name.casefold(): ranks for name, ranks in self.skills.items()}
            needed = max(1, spell_list.ranks)
            asked.append((f"{skill} {needed}", ranks.get(skill.casefold(), 0) >= needed))
        return asked


def sheet_of(character: Character) -> Sheet:
    own: Sheet = character.sheet
    return own
