"""Writes docs/actions.md from the actions themselves: python -m scripts.action_reference"""

import os
from inspect import cleandoc
from pathlib import Path

import django
from pydantic import BaseModel

PAGE = Path(__file__).parent.parent / "docs" / "actions.md"
_OPENING = """# Actions

What `POST /api/campaigns/{id}/actions` takes; see [the API](api.md). Fields in brackets are
optional. `target` is a character's id, and `targets` a list of them. An amount is a number or
dice. `roll` is a real die's face and `total` a check's final result; with neither, the server
rolls. `python -m scripts.action_reference` writes this page.
"""


def text() -> str:
    from rules import actions, systems

    sections = [_OPENING, "## Every system\n", _table(actions.COMMON)]
    for system in systems.SYSTEMS.values():
        kept = system.sheet_type.kept_by_the_rules | {"version"}
        for_all = frozenset(system.sheet_type.model_fields) - system.sheet_type.kept_by_the_rules
        sections += [
            f"## {system.name}\n",
            f"A `sheet` takes {_fields(system.sheet_type, kept)}.\n",
            f"Only a GM may write {_fields(system.sheet_type, for_all)}.\n",
            f"`set_options` takes {_fields(system.options_type, frozenset())}.\n",
            _table(system.own_actions),
        ]
    return "\n".join(sections)


def _table(models: dict[str, type]) -> str:
    rows = ["| Action | Fields | Notes |", "|---|---|---|"]
    for verb, model in sorted(models.items()):
        notes = " ".join(cleandoc(model.__dict__.get("__doc__") or "").split())
        rows.append(f"| `{verb}` | {_fields(model, frozenset({'override'}))} | {notes} |")
    return "\n".join(rows) + "\n"


def _fields(model: type[BaseModel], left_out: frozenset[str]) -> str:
    fields = {name: field for name, field in model.model_fields.items() if name not in left_out}
    needed = [f"`{name}`" for name, field in fields.items() if field.is_required()]
    optional = ", ".join(f"`{name}`" for name, field in fields.items() if not field.is_required())
    return ", ".join([*needed, f"[{optional}]"] if optional else needed)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tracker.settings")
    django.setup()
    PAGE.write_text(text(), "utf-8")
