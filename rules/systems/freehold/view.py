"""A Freehold character as the panels and the API show it."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from rules.common import chips
from rules.d20.abilities import Ability
from rules.models import Character, Wound
from rules.modifiers import Total
from rules.systems.freehold import costs, glory, offers, recovery, tracks, wounds
from rules.systems.freehold.life import Event, Offer
from rules.systems.freehold.sheet import sheet_of
from rules.systems.freehold.totals import ROLLS, Test, Totals
from rules.systems.freehold.weapons import Weapon
from rules.table import Table
from rules.visibility import Sight
from rules.wording import count, signed


@dataclass(frozen=True)
class WoundView:
    id: int
    track: str
    permanent: bool
    step: int
    title: str
    cause: str
    taken_at: int
    retires: bool
    curable: bool


@dataclass(frozen=True)
class Vitals:
    """What the whole party may see (T3)."""

    hp: int
    max_hp: int
    temp_hp: int
    death_saves: dict[str, int]
    exhaustion: int
    glory: int
    wounds: tuple[WoundView, ...]


@dataclass(frozen=True)
class OfferView:
    hit: int
    damage: int
    damage_type: str
    round: int
    # What a wound would leave, before any cost to the maximum.
    hp: int
    leaves: str


@dataclass(frozen=True)
class AttackView:
    weapon: Weapon
    # The attack bonus, or the DC of the target's save.
    total: Total
    damage: str
    usable: bool


@dataclass(frozen=True)
class WholeSheet(Vitals):
    level: int
    abilities: dict[Ability, int | None]
    speed: int
    ac: int
    armor: str
    totals: dict[str, Total]
    rolls: dict[str, Test]
    trained: tuple[str, ...]
    attacks: tuple[AttackView, ...]
    qualities: tuple[str, ...]
    hit_dice: int
    hit_die: int
    hit_dice_to_spend: int
    next_long_rest_at: int
    # A ranger's favored terrain.
    terrain: str | None
    wound_worth: Total
    wounds_this_combat: int
    offers: tuple[OfferView, ...]
    tracks: tuple[costs.Cost, ...]
    death_save_due: bool
    lethal: bool
    may_name_heir: bool
    minions: int
    minions_standing: int


def describe(table: Table, character: Character, sight: Sight) -> Vitals:
    sheet = sheet_of(character)
    vitals = Vitals(
        hp=sheet.hp,
        max_hp=sheet.maximum,
        temp_hp=sheet.temp_hp,
        death_saves={"successes": sheet.successes, "failures": sheet.failures},
        exhaustion=sheet.exhaustion,
        glory=chips.held(table, character, glory.GLORY),
        wounds=_wounds(table.wounds_of(character)),
    )
    if sight < Sight.SHEET:
        return vitals
    now, fight = Totals(table, character), offers.notes(table, character)
    totals = {"ac": now.ac(), "speed": now.speed()}
    rolls = {name: now.roll(name) for name in (*ROLLS, "initiative")}
    noticing = rolls["perception"]
    passive = Total("Passive Perception", (("", 10), *noticing.standing), noticing.passing)
    worth, why = wounds.worth(table, character)
    hits = [] if character.is_foe else offers.open_hits(table, character)
    return WholeSheet(
        **vars(vitals),
        level=sheet.level,
        abilities=now.scores,
        speed=totals["speed"].value,
        ac=totals["ac"].value,
        armor=sheet.armor,
        totals=totals | {"passive": passive.plus("disadvantage", 5 * noticing.edge)},
        rolls=rolls,
        trained=(*sheet.proficient, *sheet.expertise),
        attacks=tuple(_attack(now, weapon) for weapon in sheet.weapons),
        qualities=tuple(sheet.qualities),
        hit_dice=sheet.hit_dice,
        hit_die=sheet.hit_die_sides,
        hit_dice_to_spend=recovery.spendable(table, character),
        next_long_rest_at=recovery.may_sleep_at(character),
        terrain=sheet.favored_terrain if sheet.is_ranger else None,
        wound_worth=Total("A wound is worth", ((why, worth),)),
        wounds_this_combat=fight.wounds,
        offers=tuple(_offer(table, character, *hit, worth) for hit in reversed(hits)),
        tracks=() if character.is_foe else costs.of_each_track(table, character),
        death_save_due=fight.death_save_due and sheet.dying,
        lethal=sheet.lethal,
        may_name_heir=sheet.gone and not sheet.heir,
        minions=sheet.minions,
        minions_standing=ceil(sheet.minions * sheet.hp / sheet.maximum),
    )


def _wounds(carried: list[Wound]) -> tuple[WoundView, ...]:
    steps: Counter[str] = Counter()
    latest = {wound.location: wound for wound in carried}
    views = []
    for wound in carried:
        steps[wound.location] += 1
        view = WoundView(
            id=wound.id,
            track=wound.location,
            permanent=wound.permanent,
            step=steps[wound.location],
            title=wounds.title(wound),
            cause=wound.cause,
            taken_at=wound.taken_at,
            retires=wound.note == tracks.RETIREMENT,
            curable=latest[wound.location] is wound and not wound.permanent,
        )
        views.append(view)
    return tuple(views)


def _offer(table: Table, character: Character, hit: Event, offer: Offer, worth: int) -> OfferView:
    fight = offers.notes(table, character)
    after = offers.outcome(fight, offers.lessened(fight, hit, worth))
    leaves = count(after.hp, "hit point") + f" and {after.temp_hp} temporary" * bool(after.temp_hp)
    if not after.hp:
        leaves = "0, " + ("dead" if after.dead else "stable" if after.stable else "dying")
    return OfferView(offer.id, hit.amount, hit.damage_type, offer.round, after.hp, leaves)


def _attack(now: Totals, weapon: Weapon) -> AttackView:
    shift = 0 if weapon.damage == "0" else now.damage(weapon).value
    return AttackView(
        weapon,
        now.save_dc(weapon) if weapon.save else now.attack(weapon),
        f"{weapon.damage} {signed(shift)}" if shift else weapon.damage,
        now.can_wield(weapon),
    )
