"""One character, holding only what a given sight of it allows (T3)."""

from dataclasses import replace
from functools import partial
from typing import Any

from rules import visibility
from rules.common import effects
from rules.models import Character, Effect
from rules.scene.values import Badge, CharacterView, Place
from rules.table import Table
from rules.visibility import Sight
from rules.wording import spoken, upper_first


def describe(table: Table, character: Character, sight: Sight, acting: bool) -> CharacterView:
    known: dict[str, Any] = {}
    if sight >= Sight.VITALS:
        states = table.system.all_states(table, character)
        in_force = effects.in_force(table, character)
        bleeding = ["bleeding"] * any(effect.bleed for effect in in_force)
        known |= {
            "player": character.player_id,
            "conditions": tuple(dict.fromkeys([*states, *(e.key for e in in_force), *bleeding])),
            "badges": (
                *map(partial(_state, table), states),
                *map(partial(_effect, table), in_force),
            ),
            "details": table.system.describe(table, character, sight),
        }
    if sight >= Sight.SHEET:
        known |= {
            "subtitle": "" if character.is_foe else character.sheet.subtitle,
            "notes": character.notes,
            "counters": tuple(character.sheet.counters),
        }
    if sight == Sight.SECRETS:
        known |= _secrets(character)
    slot = table.combat.slot_of(character.id) if table.combat else None
    initiative = slot.initiative if slot and sight >= Sight.VITALS else None
    return CharacterView(
        id=character.id,
        name=character.label if sight >= Sight.SHEET else character.public_label,
        kind=character.kind,
        sight=sight,
        health=visibility.health_word(table, character),
        place=Place(initiative, acting, slot.stance) if slot else None,
        **known,
    )


def for_the_gm(sheet: CharacterView, character: Character) -> CharacterView:
    """From its player's view, where the system's part of the two is the same."""
    return replace(sheet, sight=Sight.SECRETS, **_secrets(character))


def meaning(table: Table, key: str) -> str:
    """What a standard condition does, or nothing for any other name."""
    condition = table.system.conditions.get(key)
    if condition is None:
        return ""
    numbers = table.system.stats.describe(condition.modifiers)
    return f"{condition.text} {numbers}." if numbers else condition.text


def _secrets(character: Character) -> dict[str, Any]:
    return {name: getattr(character, name) for name in ("hidden", "public_name", "gm_notes")}


def _state(table: Table, state: str) -> Badge:
    return Badge(
        upper_first(spoken(state)), table.system.state_texts.get(state) or meaning(table, state)
    )


def _effect(table: Table, effect: Effect) -> Badge:
    numbers = table.system.stats.describe(effect.modifiers)
    sentences = (
        meaning(table, effect.key),
        numbers and f"{numbers}.",
        effect.bleed and f"Loses {effect.bleed} each turn until healed or given first aid.",
        f"Lasts {effects.lasting(table, effect)}.",
    )
    name = f"{effect.name} {effect.bleed}".strip()
    return Badge(
        name, " ".join(filter(None, sentences)), effect.id, effects.time_left(table, effect)
    )
