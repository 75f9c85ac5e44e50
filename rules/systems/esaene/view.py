"""An Esaene character as the panels and the API show it."""

from dataclasses import dataclass

from rules.d20.abilities import ABILITIES, Ability
from rules.d20.totals import SAVES
from rules.models import Character
from rules.modifiers import Total
from rules.systems.esaene import aids, harm, recovery
from rules.systems.esaene.options import options_of
from rules.systems.esaene.recovery import Forecast
from rules.systems.esaene.sheet import Sheet, sheet_of
from rules.systems.esaene.spells import Spell
from rules.systems.esaene.totals import Totals
from rules.systems.esaene.weapons import Weapon
from rules.table import Table
from rules.visibility import Sight


@dataclass(frozen=True)
class Vitals:
    """What the whole party may see (T3)."""

    vitality: int
    max_vitality: int
    wound_points: int
    max_wound_points: int
    temp_wound_points: int
    hardness: int
    # The most damage that the next ordinary hit can do and cost no wound point.
    wound_threshold: int
    recovery: int
    recovery_total: Total
    forecast: Forecast | None
    # Whether the charm in force will run out before a night that starts now is over.
    charm_too_short: bool
    conviction: int
    conviction_pool: int
    death_flag: bool


@dataclass(frozen=True)
class AttackView:
    weapon: Weapon
    swings: tuple[Total, ...]
    base_damage: int
    critical_value: int
    range: int
    warning: str


@dataclass(frozen=True)
class SpellView:
    spell: Spell
    damage: int


@dataclass(frozen=True)
class SpellListView:
    name: str
    met: bool
    requirements: tuple[tuple[str, bool], ...]


@dataclass(frozen=True)
class WholeSheet(Vitals):
    level: int
    size: str
    mana: int
    max_mana: int
    dr: int
    # As fatigue and effects leave them.
    abilities: dict[Ability, int | None]
    # The defenses and speed, and the bonuses of each roll, with their reasons.
    totals: dict[str, Total]
    rolls: dict[str, Total]
    concentration: Total
    attacks: tuple[AttackView, ...]
    # The maneuvers that the latest hit opened, each with its text.
    maneuvers: tuple[tuple[str, str], ...]
    extra_actions: tuple[str, ...]
    spells: tuple[SpellView, ...]
    spell_lists: tuple[SpellListView, ...]
    qualities: tuple[str, ...]


def describe(table: Table, character: Character, sight: Sight) -> Vitals:
    sheet, vitals = sheet_of(character), _vitals(table, character)
    if sight < Sight.SHEET:
        return vitals
    now, opening = Totals(table, character), sheet.opening_at(table.clock)
    opened = opening.maneuvers if opening else []
    return WholeSheet(
        **vars(vitals),
        level=sheet.level,
        size=sheet.size,
        mana=sheet.mana,
        max_mana=sheet.max_mana,
        dr=sheet.dr,
        abilities={a: None if sheet.abilities[a] is None else now.score(a) for a in ABILITIES},
        totals={name: now.defense(name) for name in ("ac", "touch", "flat_footed")}
        | {"speed": now.speed()},
        rolls={name: now.roll(name) for name in (*SAVES, *ABILITIES, "heal", "initiative")},
        concentration=now.concentration(),
        attacks=tuple(_attack(now, weapon) for weapon in sheet.weapons),
        maneuvers=tuple(
            (one.name, one.text) for one in options_of(table).maneuvers if one.name in opened
        ),
        extra_actions=tuple(sheet.extra_actions),
        spells=tuple(SpellView(spell, spell.damage) for spell in sheet.spells),
        spell_lists=tuple(_spell_lists(sheet)),
        qualities=tuple(_qualities(sheet)),
    )


def _vitals(table: Table, character: Character) -> Vitals:
    sheet, hardness = sheet_of(character), harm.hardness(table, character)
    rate = recovery.recovery(sheet.wound_points, aids.in_force(table, character))
    charms, morning = aids.giving(table, character, aids.CHARM), table.clock + recovery.NIGHT
    return Vitals(
        vitality=sheet.vitality,
        max_vitality=sheet.max_vitality,
        wound_points=sheet.wound_points,
        max_wound_points=sheet.max_wound_points,
        temp_wound_points=hardness - sheet.wound_points,
        hardness=hardness,
        wound_threshold=min(hardness, sheet.vitality),
        recovery=rate.value,
        recovery_total=rate,
        forecast=recovery.forecast(table, character),
        charm_too_short=bool(charms) and all((one.ends_at or morning) < morning for one in charms),
        conviction=sheet.conviction,
        conviction_pool=sheet.conviction_pool,
        death_flag=sheet.death_flag,
    )


def _attack(now: Totals, weapon: Weapon) -> AttackView:
    strength = now.score("str")
    return AttackView(
        weapon,
        swings=tuple(now.swing(weapon, bonus) for bonus in weapon.bonus),
        base_damage=now.base_damage(weapon).value,
        critical_value=weapon.critical_value(now.sheet.size),
        range=weapon.range_increment(strength),
        warning=weapon.too_strong(strength),
    )


def _spell_lists(sheet: Sheet) -> list[SpellListView]:
    asked = {one.name: tuple(sheet.requirements(one)) for one in sheet.spell_lists}
    return [
        SpellListView(name, all(met for _, met in needs), needs) for name, needs in asked.items()
    ]


def _qualities(sheet: Sheet) -> list[str]:
    qualities = (
        sheet.size != "medium" and sheet.size,
        sheet.dr and f"DR {sheet.dr}/{sheet.dr_bypass or '—'}",
        *(f"resist {kind} {amount}" for kind, amount in sorted(sheet.resistances.items())),
        sheet.tradition and f"{sheet.tradition} tradition",
        sheet.styles and f"styles: {sheet.styles}",
        sheet.rune_xp and f"{sheet.rune_xp} XP spent on runes",
    )
    return [str(quality) for quality in qualities if quality]
