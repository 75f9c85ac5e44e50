"""Named modifiers, and the totals that explain themselves with them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from rules.fields import Bonus
from rules.wording import number, signed, spoken

_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_SKILLS = ("perception", "climb", "swim", "heal", "disable_device", "sleight_of_hand")

STATS = {
    "d20": "on every d20",
    "attack": "attack",
    "melee": "melee attack",
    "ranged": "ranged attack",
    "damage": "damage",
    "ac": "AC",
    "ac_melee": "AC in melee",
    "ac_ranged": "AC at range",
    "armor": "armor",
    "shield": "shield",
    "natural_armor": "natural armor",
    "deflection": "deflection",
    "dodge": "dodge",
    "saves": "saves",
    "fortitude": "Fortitude",
    "reflex": "Reflex",
    "will": "Will",
    "checks": "checks",
    "concentration": "concentration",
    "speed": "ft speed",
    "initiative": "initiative",
    **{ability: ability.title() for ability in _ABILITIES},
    **{f"{ability}_checks": f"{ability.title()} checks" for ability in _ABILITIES},
    **{skill: spoken(skill).title().replace(" Of ", " of ") for skill in _SKILLS},
}
_SHORT = {"fort": "fortitude", "ref": "reflex", "attacks": "attack", "init": "initiative"}
_EITHER_ORDER = re.compile(r"([+-]\d{1,3}) ?([a-z][\w ]*)|([a-z][\w ]*?) ?([+-]\d{1,3})", re.ASCII)


@dataclass(frozen=True)
class Vocabulary:
    """What modifiers can reach in one system: each stat, and how it reads after its amount."""

    stats: Mapping[str, str]
    example: str
    # The stats to suggest to someone who names none of them.
    suggestions: str

    def checked(self, modifiers: Mapping[str, int]) -> dict[str, int]:
        """Raises ValueError with a sentence for a stat that is not one of these."""
        for stat in modifiers:
            if stat not in self.stats:
                unknown = f"“{spoken(stat[:40])}” is nothing that a modifier reaches."
                raise ValueError(f"{unknown} Try {self.suggestions}.")
        return dict(modifiers)

    def describe(self, modifiers: Mapping[str, int]) -> str:
        # In the order of `stats`: PostgreSQL keeps no order of its own in a JSON object.
        return ", ".join(
            f"{signed(modifiers[s])} {name}" for s, name in self.stats.items() if s in modifiers
        )


# Cards are written in this one, whichever system deals them.
D20 = Vocabulary(
    STATS, "attack +1, ac -2", "attack, damage, ac, saves, checks, speed or an ability"
)
describe = D20.describe


def parse(text: str) -> dict[str, int]:
    """Read "attack -2, +1 ac", or raise ValueError with a sentence."""
    return D20.checked(_read(text))


def typed(modifiers: Mapping[str, int]) -> str:
    """The text that `parse` reads back."""
    return ", ".join(f"{spoken(stat)} {amount:+}" for stat, amount in sorted(modifiers.items()))


def _read(text: str) -> dict[str, int]:
    if len(text) > 500:
        raise ValueError("Modifiers can be at most 500 characters long.")
    found: dict[str, int] = {}
    for clause in filter(str.strip, re.split(r"[,;]", text.lower().replace("−", "-"))):
        match = _EITHER_ORDER.fullmatch(" ".join(clause.split()))
        if match is None:
            raise ValueError("Write modifiers with their signs, such as: speed +1, initiative -2")
        stat = (match[2] or match[3]).replace(" ", "_")
        stat = _SHORT.get(stat, stat)
        found[stat] = found.get(stat, 0) + int(match[1] or match[4])
    return found


def _as_modifiers(value: object) -> object:
    if isinstance(value, dict):
        return {_SHORT.get(stat, stat): amount for stat, amount in value.items()}
    return _read(value) if isinstance(value, str) else value


# Still to be checked against the vocabulary of the campaign's system.
AnyModifiers = Annotated[dict[str, Bonus], BeforeValidator(_as_modifiers)]
Modifiers = Annotated[AnyModifiers, AfterValidator(D20.checked)]


@dataclass(frozen=True, slots=True)
class Total:
    """A number on the sheet: its standing parts, and what wounds and effects do to it now."""

    label: str
    standing: tuple[tuple[str, int], ...]
    passing: tuple[tuple[str, int], ...] = ()
    is_bonus: bool = False
    # What else is known of the standing parts.
    note: str = field(default="", kw_only=True)

    @property
    def shift(self) -> int:
        return sum(amount for _, amount in self.passing)

    @property
    def value(self) -> int:
        return sum(amount for _, amount in self.standing) + self.shift

    @property
    def text(self) -> str:
        return signed(self.value) if self.is_bonus else number(self.value)

    @property
    def parts(self) -> str:
        return ", ".join(
            f"{source} {signed(amount)}" if source else number(amount)
            for source, amount in self.standing + self.passing
        )

    @property
    def reasons(self) -> str:
        """What else bears on the roll and is no number, such as 5e's advantage."""
        return ""

    @property
    def why(self) -> str:
        summed = f"{self.label} {self.text}: {self.parts}"
        return "; ".join(filter(None, [summed, self.reasons, self.note]))

    def plus(self, source: str, amount: int) -> "Total":
        passing = (*self.passing, (source, amount)) if amount else self.passing
        return Total(self.label, self.standing, passing, self.is_bonus)
