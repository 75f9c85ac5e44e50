"""The type of a row in a campaign's file, made from its model. It both checks and renumbers."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import cache, partial
from typing import Annotated, Any, Literal

from django.core.exceptions import ValidationError
from django.db import models
from pydantic import (
    AfterValidator,
    AwareDatetime,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    with_config,
)
from typing_extensions import TypedDict

from rules.ids import RECORD, IdOf, RecordId
from rules.models import Record
from rules.models.combat import Slot
from rules.system import System
from rules.transfer import contents
from rules.transfer.renumbering import fields_of

# As far as a browser's numbers are exact, which also leaves a clock room to run.
Whole = Annotated[StrictInt, Field(gt=-(2**53), lt=2**53)]
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (1970, 9000))
_PLAIN: dict[type, Any] = {
    models.BooleanField: StrictBool,
    models.IntegerField: Whole,
    models.CharField: StrictStr,
    models.TextField: StrictStr,
    models.DateTimeField: Annotated[AwareDatetime, Field(ge=_EARLIEST, le=_LATEST)],
}
_CardId = Annotated[Whole, IdOf("Card")]


def of_the_table(system: System) -> dict[str, Any]:
    """The columns whose models do not say what they hold. `entries` adds those of the log."""
    return {
        "Campaign.options": system.options_type,
        "Character.sheet": system.sheet_type,
        "Beast.sheet": system.sheet_type,
        "ChipStack.chip": Annotated[str, AfterValidator(partial(_one_of, system.chips))],
        "Combat.acting": RecordId | None,
        "Combat.shown_acting": RecordId | None,
        "Combat.order": list[Slot],
        "Effect.ends_slot": RecordId | None,
        "Effect.modifiers": dict[str, Whole],
        "Wound.modifiers": dict[str, Whole],
        "Pile.discards": list[_CardId],
        "FormerNumbering.decks": list[tuple[Annotated[Whole, IdOf("Deck")], Whole]],
        "FormerNumbering.cards": list[tuple[_CardId, Whole]],
    }


def columns(model: type[models.Model], declared: Mapping[str, Any]) -> dict[str, Any]:
    """Raises KeyError for a JSON column that nobody has declared."""
    return {
        field.attname: declared.get(f"{model.__name__}.{field.name}") or _column(field)
        for field in contents.columns(model)
    }


def some_of(name: str, fields: Mapping[str, Any]) -> Any:
    """The type of an object with any of these fields, and no others."""
    make: Any = TypedDict
    return with_config(ConfigDict(extra="forbid"))(make(name, dict(fields), total=False))


@cache
def changed(model: Any, system: System) -> Any:
    """One side of a recorded change: some columns, and of a sheet or the options some fields."""
    every = columns(model, of_the_table(system))
    parts = (system.sheet_type, system.options_type)
    return some_of(
        model.__name__,
        {
            name: some_of(name, fields_of(every[name])) if every[name] in parts else every[name]
            for name in model.columns()
        },
    )


def id_of(model: Any) -> IdOf:
    return IdOf(RECORD if issubclass(model, Record) else model.__name__)


def _column(field: Any) -> Any:
    kind: Any
    if field.is_relation:
        kind = Annotated[Whole, id_of(field.related_model)]
    elif field.primary_key:
        kind = Whole
    elif field.choices:
        kind = Literal[tuple(value for value, _ in field.flatchoices)]
    else:
        plain = [kind for base, kind in _PLAIN.items() if isinstance(field, base)]
        if not plain:
            raise KeyError(f"Declare what {field} holds in rules/transfer, or leave it out there.")
        kind = plain[0]
        if field.validators:
            kind = Annotated[kind, AfterValidator(partial(checked_by, field.run_validators))]
    return kind | None if field.null else kind


def checked_by(check: Callable[[Any], object], value: Any) -> Any:
    """One of Django's checks, as pydantic wants it."""
    try:
        check(value)
    except ValidationError as error:
        raise ValueError(error.messages[0]) from None
    return value


def _one_of(known: Mapping[str, Any], key: str) -> str:
    if key not in known:
        raise ValueError("These rules have no such thing.")
    return key
