"""Changing every id in a JSON value, and nothing else. The value's type says where they are."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from typing_extensions import is_typeddict

from rules.ids import RECORD, IdOf
from rules.models.campaign import ID_BLOCK

# The id of nothing, on any server.
NOTHING = 0
ACCOUNT = "User"

# From a model's name and an id to the id that takes its place.
NewId = Callable[[str, int], int]
Renumber = Callable[[Any, NewId], Any]


@dataclass(frozen=True)
class By:
    """Marks a type whose ids only this function can find, such as those inside a text."""

    renumber: Renumber


@dataclass
class Numbering:
    """From one campaign's ids to another's. An id that is not that campaign's leads to NOTHING."""

    old: int
    new: int
    serial: int
    gm: int = NOTHING
    ids: defaultdict[str, dict[int, int]] = field(default_factory=lambda: defaultdict(dict))

    def __call__(self, model: str, old_id: int) -> int:
        if type(old_id) is not int:
            raise TypeError("An id is a whole number.")
        if model == RECORD:
            serial = old_id - self.old * ID_BLOCK
            return self.new * ID_BLOCK + serial if 0 < serial <= self.serial else NOTHING
        if model == ACCOUNT:
            return self.gm if old_id else NOTHING
        if model == "Campaign":
            return self.new if old_id == self.old else NOTHING
        return self.ids[model].get(old_id, NOTHING)


def renumber(kind: Any, value: Any, new_id: NewId) -> Any:
    """`value` is the JSON of a `kind`, or of some of its fields. It is left as it is."""
    function = _of_class(kind)
    return function(value, new_id) if function else value


def fields_of(kind: Any) -> dict[str, Any]:
    if issubclass(kind, BaseModel):
        return {name: one.rebuild_annotation() for name, one in kind.model_fields.items()}
    return get_type_hints(kind, include_extras=True)


def _compiled(kind: Any) -> Renumber | None:
    """None for a type that holds no id."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        marks = [mark for mark in parts[1:] if isinstance(mark, IdOf | By)]
        return _marked(marks[-1]) if marks else _compiled(parts[0])
    if origin is None:
        return _of_class(kind) if isinstance(kind, type) else None
    inner = [_compiled(part) for part in parts]
    if not any(inner):
        return None
    if origin in (Union, UnionType):
        [only] = filter(None, inner)
        return lambda value, new_id: value if value is None else only(value, new_id)
    first, last = (function or _unchanged for function in (inner[0], inner[-1]))
    if origin is dict:
        # JSON's keys are text.
        key = (lambda text, new_id: str(first(int(text), new_id))) if inner[0] else _unchanged
        return lambda value, new_id: {key(k, new_id): last(v, new_id) for k, v in value.items()}
    if origin is tuple and parts[-1] is not ...:
        return lambda value, new_id: [
            (function or _unchanged)(item, new_id)
            for function, item in zip(inner, value, strict=True)
        ]
    return lambda value, new_id: [first(item, new_id) for item in value]


@cache
def _of_class(kind: type) -> Renumber | None:
    if not (is_dataclass(kind) or is_typeddict(kind) or issubclass(kind, BaseModel)):
        return None
    inner = [(name, one) for name, part in fields_of(kind).items() if (one := _compiled(part))]

    def each_field(value: Any, new_id: NewId) -> Any:
        return value | {name: one(value[name], new_id) for name, one in inner if name in value}

    return each_field if inner else None


def _marked(mark: IdOf | By) -> Renumber:
    if isinstance(mark, By):
        return mark.renumber
    return lambda value, new_id: new_id(mark.model, value)


def _unchanged(value: Any, new_id: NewId) -> Any:
    return value
