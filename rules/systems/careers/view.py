"""A Careers character as the panels and the API show it."""

from dataclasses import dataclass

from rules.models import Character
from rules.modifiers import Total
from rules.systems.careers import conditions, ledger, pools, prices, spells
from rules.systems.careers.options import Options, options_of
from rules.systems.careers.sheet import Attributes, Casting, Row, Sheet, Skill, sheet_of
from rules.table import Table
from rules.visibility import Sight

_FIGHTING = ("melee", "martial_arts", "archery", "throwing")


@dataclass(frozen=True)
class Vitals:
    """What the whole party may see (T3)."""

    hp: int
    max_hp: int


@dataclass(frozen=True)
class KnownSpell:
    name: str
    cost: int
    rating: int
    gist: str
    repeats: bool
    resisted: bool


@dataclass(frozen=True)
class Threat:
    """A spell waiting to be resisted. A foe's rating, and so the chance, is the GM's to know."""

    spell: str
    rating: int | None
    chance: str


@dataclass(frozen=True)
class WholeSheet(Vitals):
    career: str
    favored: tuple[str, ...]
    attributes: dict[str, int]
    willpower: int
    willpower_left: int
    magic_power: int
    magic_points: int
    max_magic_points: int
    # Seconds until points next return.
    magic_in: int | None
    skills: dict[str, Skill]
    elements: dict[str, int]
    spells: tuple[KnownSpell, ...]
    threats: tuple[Threat, ...]
    initiative: Total
    resistance: Total
    shifts: conditions.Shifts
    xp: int
    xp_spent: int
    price: int
    fees: int
    ledger: tuple[Row, ...]

    @property
    def has_usual_attributes(self) -> bool:
        return self.attributes == dict(Attributes())

    @property
    def arts_lack_power(self) -> bool:
        has_arts = bool(self.elements) or any(held.magic for held in self.skills.values())
        return has_arts and not self.magic_power

    @property
    def fighting_skill(self) -> str:
        """The one that an attack starts from, if there are dots in any."""
        ratings = {name: self.skills[name].rating for name in _FIGHTING if name in self.skills}
        return max(filter(ratings.get, ratings), key=ratings.__getitem__, default="")


def describe(table: Table, character: Character, sight: Sight) -> Vitals:
    sheet, options = sheet_of(character), options_of(table)
    if sight < Sight.SHEET:
        return Vitals(sheet.hp, sheet.max_hp)
    shifts, returns_at = conditions.shifts(table, character), sheet.magic_returns_at
    resistance = pools.resistance(sheet, shifts)
    return WholeSheet(
        hp=sheet.hp,
        max_hp=sheet.max_hp,
        career=sheet.career,
        favored=(*sheet.career_favors, *sheet.favored),
        attributes=dict(sheet.attributes),
        willpower=sheet.willpower,
        willpower_left=sheet.willpower_left,
        magic_power=sheet.magic_power,
        magic_points=sheet.magic_points,
        max_magic_points=sheet.max_magic_points,
        magic_in=None if returns_at is None else max(0, returns_at - table.clock),
        skills={name: held for name, held in sorted(sheet.skills.items()) if held.bought},
        elements={name: rating for name, rating in sheet.arts.items() if name in sheet.elements},
        spells=_known_spells(options, sheet),
        threats=tuple(_threat(options, one, resistance, sight) for one in sheet.threats),
        initiative=pools.initiative(sheet, shifts),
        resistance=resistance,
        shifts=shifts,
        xp=sheet.xp,
        xp_spent=ledger.spent(sheet),
        price=prices.of_sheet(sheet),
        fees=ledger.fees(sheet),
        ledger=tuple(sheet.ledger),
    )


def _known_spells(options: Options, sheet: Sheet) -> tuple[KnownSpell, ...]:
    return tuple(
        KnownSpell(
            spell.name,
            spell.cost,
            rating,
            spells.gist(spell, rating),
            spell.repeats,
            spell.resisted,
        )
        for spell in (options.spells if sheet.magic_power else ())
        if (rating := spells.rating(sheet, spell.arts))
    )


def _threat(options: Options, casting: Casting, resistance: Total, sight: Sight) -> Threat:
    if not casting.in_the_open and sight < Sight.SECRETS:
        return Threat(casting.spell.name, None, "")
    chance = pools.chance_to_resist(options, resistance, casting.rating)
    return Threat(casting.spell.name, casting.rating, chance)
