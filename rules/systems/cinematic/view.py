"""A Cinematic character as the panels and the API show it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules import notation
from rules.common import chips as ledger
from rules.d20.abilities import ABILITIES, Ability
from rules.d20.totals import SAVES
from rules.models import Character, Wound
from rules.modifiers import Total
from rules.systems.cinematic import chips, falling, hits, wounds
from rules.systems.cinematic.career import Career, career_of
from rules.systems.cinematic.explaining import explained, explained_totals
from rules.systems.cinematic.rolls import WithSkills
from rules.systems.cinematic.sheet import sheet_of
from rules.systems.cinematic.totals import Totals
from rules.systems.cinematic.weapons import Weapon
from rules.table import Table
from rules.visibility import Sight
from rules.wording import signed


@dataclass(frozen=True)
class WoundView:
    id: int
    location: str
    festered: bool
    ignored: bool
    mend_first: bool
    cause: str
    taken_at: int
    festers_at: int
    # Seconds left, and the Heal DC, while it is fresh.
    festers_in: int | None
    treat_dc: int | None
    tried_today: bool
    festered_penalty: str
    # Whether it can still be traded for a critical card (C34).
    may_trade: bool


@dataclass(frozen=True)
class Vitals:
    """What the whole party may see (T3)."""

    hp: int
    max_hp: int
    temp_hp: int
    nonlethal: int
    d20_penalty: int
    hero_points: int
    wounds: tuple[WoundView, ...]
    bind_dc: int
    nights_in_bed: int | None
    facing_death: bool


@dataclass(frozen=True)
class AttackView:
    weapon: Weapon
    swings: tuple[Total, ...]
    damage: str
    # What is added to the dice.
    damage_bonus: Total


@dataclass(frozen=True)
class WholeSheet(Vitals):
    level: int
    abilities: dict[Ability, int | None]
    defenses: dict[str, int]
    # The defenses and speed, and the bonuses of each roll, with their reasons.
    totals: dict[str, Total]
    rolls: Mapping[str, Total]
    attacks: tuple[AttackView, ...]
    qualities: tuple[str, ...]
    mortal_limit: int
    may_scar: bool
    career: Career | None


def describe(table: Table, character: Character, sight: Sight) -> Vitals:
    sheet = sheet_of(character)
    vitals = Vitals(
        hp=sheet.hp,
        max_hp=sheet.max_hp,
        temp_hp=sheet.temp_hp,
        nonlethal=sheet.nonlethal,
        d20_penalty=wounds.d20_penalty(table, character),
        hero_points=ledger.held(table, character, chips.HERO),
        wounds=tuple(_wound(table, character, wound) for wound in table.wounds_of(character)),
        bind_dc=wounds.bind_dc(table, character),
        nights_in_bed=sheet.mortal.nights_left if sheet.mortal else None,
        facing_death=bool(sheet.mortal and not sheet.mortal.in_bed),
    )
    if sight < Sight.SHEET:
        return vitals
    now = Totals(table, character)
    totals = {name: now.defense(name) for name in ("ac", "touch", "flat_footed", *SAVES)}
    totals["speed"] = now.speed()
    rolls = {name: now.roll(name) for name in (*SAVES, *ABILITIES, "heal", "initiative")}
    attacks = [_attack(now, weapon) for weapon in sheet.weapons]
    if not character.is_foe:
        totals = explained_totals(now, totals)
        rolls |= {name: explained(sheet, rolls[name], now.formulas.save(name)) for name in SAVES}
        rolls |= {"cmb": now.roll("cmb")} if "cmd" in totals else {}
        attacks = [_explained_attack(now, attack) for attack in attacks]
    return WholeSheet(
        **vars(vitals),
        level=sheet.level,
        abilities=dict(sheet.abilities),
        defenses={name: totals[name].value for name in ("ac", *SAVES)},
        totals=totals,
        rolls=rolls if character.is_foe else WithSkills(now, rolls),
        attacks=tuple(attacks),
        qualities=tuple(_qualities(character)),
        mortal_limit=falling.mortal_limit(table, character),
        may_scar=sheet.may_scar,
        career=None if character.is_foe else career_of(now),
    )


def _wound(table: Table, character: Character, wound: Wound) -> WoundView:
    festered = wound.festered(table.clock)
    return WoundView(
        id=wound.id,
        location=wound.location,
        festered=festered,
        ignored=wound.ignored,
        mend_first=wound.mend_first,
        cause=wound.cause,
        taken_at=wound.taken_at,
        festers_at=wound.festers_at,
        festers_in=None if festered else wound.festers_at - table.clock,
        treat_dc=None if festered else wounds.treat_dc(table, character, wound),
        tried_today=wound.tried_on_day == wounds.age_in_days(table, wound),
        festered_penalty=wounds.festered_penalty(wound),
        may_trade=wounds.may_trade(table, wound),
    )


def _attack(now: Totals, weapon: Weapon) -> AttackView:
    swings = tuple(now.swing(weapon, bonus) for bonus in weapon.bonus)
    passing = now.damage(weapon).passing if weapon.deals_damage else ()
    constant = notation.parse(weapon.damage).constant
    added = Total("Damage bonus", (("bonus", constant),), passing, True)
    damage = f"{weapon.damage} {signed(added.shift)}" if added.shift else weapon.damage
    return AttackView(weapon, swings, damage, added)


def _explained_attack(now: Totals, attack: AttackView) -> AttackView:
    sheet, weapon = now.sheet, attack.weapon
    first = explained(sheet, attack.swings[0], now.formulas.attack(weapon))
    added = attack.damage_bonus
    if weapon.deals_damage:
        added = explained(sheet, added, now.formulas.damage(weapon))
    return replace(attack, swings=(first, *attack.swings[1:]), damage_bonus=added)


def _qualities(character: Character) -> list[str]:
    sheet = sheet_of(character)
    qualities = ["evasion"] * sheet.evasion
    if sheet.dr:
        counts = (
            "" if hits.materials(sheet.dr_bypass) else " (does not count: no material or element)"
        )
        qualities.append(f"DR {sheet.dr}/{sheet.dr_bypass or '—'}{counts}")
    return qualities + [
        f"resist {kind} {amount}" for kind, amount in sorted(sheet.resistances.items())
    ]
