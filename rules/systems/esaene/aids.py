"""The effects that help a body along: charms, false life, masks, ignored trauma (E15 to E18).

Each keeps its strength among its effect's modifiers, under a key that no typed modifier can
reach. So it vanishes with the effect, however that ends.
"""

from collections.abc import Iterator
from functools import partial

from rules.common import effects
from rules.models import Character, Effect
from rules.play import Play
from rules.system import Due
from rules.systems.esaene.sheet import Aid, sheet_of
from rules.table import Table

CHARM = "recovery"
FALSE_LIFE = "temp_wound_points"
MASK = "masked_vitality"
IGNORING_TRAUMA = "ignoring trauma"
RAGE = "rage"


def giving(table: Table, character: Character, kind: str) -> list[Effect]:
    return [effect for effect in effects.in_force(table, character) if kind in effect.modifiers]


def strongest(table: Table, character: Character, kind: str) -> int:
    return max((one.modifiers[kind] for one in giving(table, character, kind)), default=0)


def in_force(table: Table, character: Character) -> Aid:
    return _sum(effects.in_force(table, character))


def for_this_rest(table: Table, character: Character) -> Aid:
    """What has lasted until now, when a rest ends, even if it ran out at this very moment."""
    sheet = sheet_of(character)
    return sheet.lapsed_aid if sheet.lapsed_at == table.clock else in_force(table, character)


def charm_lasts(table: Table, character: Character, rests: int, until: int) -> bool:
    """Whether the strongest charm holds through this many rests, the last ending at `until`."""
    best = strongest(table, character, CHARM)
    return any(
        rests == 1 if one.until == Effect.Until.REST else (one.ends_at or until) >= until
        for one in giving(table, character, CHARM)
        if one.modifiers[CHARM] == best
    )


def lose_false_life(play: Play, character: Character, amount: int) -> None:
    """False lives do not add up, so a loss comes off each."""
    for effect in giving(play.table, character, FALSE_LIFE):
        effect.modifiers = {FALSE_LIFE: max(0, effect.modifiers[FALSE_LIFE] - amount)}
        if not effect.modifiers[FALSE_LIFE]:
            effects.end(play, effect)


def due(table: Table) -> Iterator[Due]:
    """The clock ends these effects in the same step, just after they are noted."""
    for character in table.characters:
        for effect in table.effects_of(character):
            helps = CHARM in effect.modifiers or effect.key in (IGNORING_TRAUMA, RAGE)
            if helps and effect.until == Effect.Until.CLOCK and effect.ends_at is not None:
                yield Due(effect.ends_at, partial(_note, character=character, at=effect.ends_at))


def _note(play: Play, character: Character, at: int) -> None:
    sheet = sheet_of(character)
    sheet.lapsed_aid, sheet.lapsed_at = _sum(play.table.effects_of(character)), at


def _sum(helping: list[Effect]) -> Aid:
    return Aid(
        charm=max((effect.modifiers.get(CHARM, 0) for effect in helping), default=0),
        ignores_trauma=any(effect.key in (IGNORING_TRAUMA, RAGE) for effect in helping),
    )
