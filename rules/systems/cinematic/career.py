"""What a pc or an npc shows beyond a stat block."""

from dataclasses import dataclass

from rules.systems.cinematic.totals import Totals


@dataclass(frozen=True)
class Career:
    built: bool
    # The levels whose choices are still to be made (C30).
    pending_levels: tuple[int, ...]
    level_bonuses: dict[str, int]
    favored_class: str
    domains: tuple[str, ...]
    # Those with ranks or a bonus.
    trained: tuple[str, ...]
    ranks_left: int | None
    worn: tuple[str, ...]
    feats: str
    gear: str
    background: str


def career_of(now: Totals) -> Career:
    sheet, formulas = now.sheet, now.formulas
    return Career(
        built=sheet.built,
        pending_levels=tuple(range(sheet.next_level, sheet.level + 1)),
        level_bonuses=formulas.level._asdict(),
        favored_class=sheet.favored,
        domains=tuple(sheet.domains),
        trained=tuple(sorted({*sheet.ranks, *sheet.skill_bonuses})),
        ranks_left=formulas.ranks_left,
        worn=tuple(one.name for one in formulas.worn),
        feats=sheet.feats,
        gear=sheet.gear,
        background=sheet.background,
    )
