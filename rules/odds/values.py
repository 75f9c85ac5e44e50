"""A forecast as the page shows it, and the sums that are read off it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from rules.odds.enumeration import Chances, mixed
from rules.odds.stakes import Choice, Fate
from rules.options import Preset


@dataclass(frozen=True)
class Odds:
    fates: Chances[Fate]

    @cached_property
    def each(self) -> list[Fraction]:
        """The chance of each part of a Fate."""
        return [self._of([one for one in self.fates if one[part]]) for part in range(len(Fate()))]

    @property
    def worst(self) -> list[Fraction]:
        """The chance that the worst of it is a hit, a wound, a drop. They do not overlap."""
        return [
            self._of([one for one in self.fates if one[part] and not any(one[part + 1 : 3])])
            for part in range(3)
        ]

    @property
    def wounds(self) -> Fraction:
        """How many one attack gives on average. One hit may give several."""
        return sum((one.wound * chance for one, chance in self.fates.items()), Fraction(0))

    def _of(self, fates: list[Fate]) -> Fraction:
        return sum((self.fates[one] for one in fates), Fraction(0))


# Under the campaign's rules, and then under the preset if there is one.
Sides = tuple[Odds, ...]


@dataclass(frozen=True)
class Attack:
    name: str
    numbers: str
    # For each of the party. Empty if they could not be worked out, and `why_not` says why.
    against: list[Sides]
    why_not: str = ""


@dataclass(frozen=True)
class Foe:
    name: str
    count: int
    attacks: list[Attack]


@dataclass(frozen=True)
class Target:
    label: str
    health: tuple[int, int]
    wounds: int


@dataclass(frozen=True)
class Danger:
    chance: Fraction
    foe: str
    attack: str
    target: str


@dataclass(frozen=True)
class Forecast:
    party: list[Target]
    already_down: list[str]
    foes: list[Foe]
    # The presets that would change something, and the key of the one compared.
    presets: dict[str, Preset]
    preset: str
    choice: Choice | None

    @cached_property
    def by_character(self) -> list[Sides]:
        """Of the main attack of a foe picked at random. Empty if no foe has an attack."""
        mains = [(foe.count, foe.attacks[0].against) for foe in self.foes if foe.attacks]
        known = [(count, against) for count, against in mains if against]
        places = range(len(self.party) if known else 0)
        return [_average([(count, against[place]) for count, against in known]) for place in places]

    @property
    def overall(self) -> Sides:
        """The same, on a character picked at random."""
        return _average([(1, sides) for sides in self.by_character])

    @property
    def preset_changes_nothing(self) -> bool:
        pairs = (sides for foe in self.foes for one in foe.attacks for sides in one.against)
        return bool(self.preset) and all(now == beside for now, beside in pairs)

    def gravest(self, part: int) -> Danger | None:
        """The attack and target most likely to meet that part of a Fate, under today's rules."""
        dangers = (
            Danger(sides[0].each[part], foe.name, attack.name, target.label)
            for foe in self.foes
            for attack in foe.attacks
            for target, sides in zip(self.party, attack.against, strict=False)
        )
        return max((one for one in dangers if one.chance), key=lambda one: one.chance, default=None)


def _average(weighted: list[tuple[int, Sides]]) -> Sides:
    whole = sum(weight for weight, _ in weighted)
    weights = [Fraction(weight, whole) for weight, _ in weighted]
    return tuple(
        Odds(mixed(zip(weights, (odds.fates for odds in side), strict=True)))
        for side in zip(*(sides for _, sides in weighted), strict=True)
    )
