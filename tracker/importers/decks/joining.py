"""Tables headed "Slashing", "Piercing" and so on are the columns of one."""

from collections import defaultdict
from dataclasses import replace

from rules.models.decks import ANY_ATTACK, EFFECT_TYPES
from tracker.importers.decks import effects, found
from tracker.importers.decks.found import Table


def joined(tables: list[Table], name: str) -> list[Table]:
    groups: defaultdict[tuple[str, str], list[tuple[str, Table]]] = defaultdict(list)
    for table in tables:
        types = effects.types_named(table.name)
        # Beside one for spells, a table for weapons serves every other attack.
        if not types and "weapon" in table.name.lower():
            types = [ANY_ATTACK]
        if len(types) == 1 and all(line.face.attack_type == ANY_ATTACK for line in table.lines):
            fitting = [kind for kind, its in EFFECT_TYPES.items() if types[0] in (ANY_ATTACK, *its)]
            # A bare "Magic" goes with the tables before it.
            latest = [kind for kind, _ in groups if kind in fitting][-1:]
            kind = table.kind or found.kind_named(table.name) or [*latest, *fitting][0]
            if kind in fitting:
                groups[kind, table.die].append((types[0], table))
    for (kind, _), typed in groups.items():
        if len({one for one, _ in typed}) == len(typed) > 1:
            lines = [
                line._replace(face=line.face._replace(attack_type=one))
                for one, table in typed
                for line in table.lines
            ]
            mechanics = any(table.mechanics for _, table in typed)
            whole = replace(typed[0][1], name=name, kind=kind, mechanics=mechanics, lines=lines)
            tables[tables.index(typed[0][1])] = whole
            tables = [table for table in tables if all(table is not part for _, part in typed)]
    return tables
