"""Checking one row of a campaign's file, and renumbering it."""

from functools import cache
from typing import Any

from django.db.models import DateTimeField, Model
from pydantic import TypeAdapter

from rules.bulk import Row
from rules.system import System
from rules.transfer import contents, entries, shapes
from rules.transfer.renumbering import NewId, renumber


class RowType:
    def __init__(self, model: type[Model], system: System) -> None:
        declared = shapes.of_the_table(system) | entries.of_the_log(system)
        self._shape = shapes.some_of(model.__name__, shapes.columns(model, declared))
        self._adapter: TypeAdapter[Any] = TypeAdapter(self._shape)
        self._fields = model._meta.concrete_fields
        self._carried = contents.columns(model)

    def checked(self, row: Any) -> Row:
        """The row's own JSON, with defaults for the columns that its version did not have yet.

        Raises ValueError.
        """
        typed = self._adapter.validate_python(row)
        whole = {}
        for field in self._fields:
            name = field.attname
            if name in row:
                whole[name] = typed[name] if isinstance(field, DateTimeField) else row[name]
            elif field.has_default() or field.null or field.blank or field not in self._carried:
                whole[name] = field.get_default()
            else:
                raise ValueError(f"It has no {field.name}.")
        return whole

    def renumbered(self, row: Row, new_id: NewId) -> Row:
        """All but its own id."""
        changed: Row = renumber(self._shape, row, new_id)
        return changed


of = cache(RowType)
