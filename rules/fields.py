"""The typed values that actions and sheets are made of, and their errors as sentences."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from rules import notation
from rules.ids import IdOf, RecordId
from rules.refusals import Malformed
from rules.wording import upper_first


class Typed(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, defer_build=True)


def _as_whole(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("Type a whole number.")
    return value.replace("−", "-") if isinstance(value, str) else value


def _as_text(value: object) -> object:
    if isinstance(value, float | bool):
        raise ValueError("Give a whole number, or dice such as 2d6+4.")
    return str(value) if type(value) is int else value


def _as_key(value: object) -> object:
    return "_".join(value.lower().split()) if isinstance(value, str) else value


def _dice(typed: str) -> str:
    return notation.parse(typed).text


def _not_negative(dice: str) -> str:
    if notation.parse(dice).highest < 0:
        raise ValueError("An amount cannot be below 0.")
    return dice


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("Text cannot hold a null character.")
    return text.replace("\r\n", "\n")


def _one_line(text: str) -> str:
    return " ".join(_storable(text).split())


def _distinct(ids: list[int]) -> list[int]:
    return list(dict.fromkeys(ids))


def _blank_as_none(value: object) -> object:
    return None if value == "" else value


WHOLE = BeforeValidator(_as_whole)
# Reads "Left leg" as "left_leg".
KEY = BeforeValidator(_as_key)
# For a field that a form empties in order to clear it.
CLEARABLE = BeforeValidator(_blank_as_none)
# Marks a field that stored sheets or options may lack. `rules.history` says why it must.
ADDED = object()

Id = Annotated[RecordId, Field(ge=0, lt=2**63), WHOLE]
EntryId = Annotated[Id, IdOf("Entry")]
CardId = Annotated[Id, IdOf("Card")]
DeckId = Annotated[Id, IdOf("Deck")]
BeastId = Annotated[Id, IdOf("Beast")]
EncounterId = Annotated[Id, IdOf("Encounter")]
Ids = Annotated[list[Id], Field(min_length=1, max_length=500), AfterValidator(_distinct)]
Bonus = Annotated[int, Field(ge=-999, le=999), WHOLE]
Quantity = Annotated[int, Field(ge=0, le=notation.MAX_NUMBER), WHOLE]
Positive = Annotated[int, Field(ge=1, le=notation.MAX_NUMBER), WHOLE]
Signed = Annotated[int, Field(ge=-notation.MAX_NUMBER * 100, le=notation.MAX_NUMBER * 100), WHOLE]
Face = Annotated[int, Field(ge=1, le=20), WHOLE]
Key = Annotated[str, Field(max_length=40, pattern=r"^\w*$"), KEY]
Notation = Annotated[str, BeforeValidator(_as_text), AfterValidator(_dice)]
Amount = Annotated[Notation, AfterValidator(_not_negative)]
Line = Annotated[str, Field(max_length=60), AfterValidator(_one_line)]
Name = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_one_line)]
Remark = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
Notes = Annotated[str, Field(max_length=20_000), AfterValidator(_storable)]

_SENTENCES = {
    "missing": "{label} is needed.",
    "extra_forbidden": "There is no field called “{field}”.",
    "greater_than_equal": "{label} must be at least {ge}.",
    "less_than_equal": "{label} must be at most {le}.",
    "less_than": "{label} is too large.",
    "string_too_long": "{label} can be at most {max_length} characters long.",
    "string_too_short": "{label} is needed.",
    "string_pattern_mismatch": "{label} can hold only letters and digits.",
    "too_short": "{label}: choose at least one.",
    "too_long": "{label} can hold at most {max_length}.",
    "literal_error": "{label} must be {expected}.",
    "int": "{label} must be a whole number.",
    "bool": "{label} must be true or false.",
    "list": "{label} must be a list.",
    "dict": "{label} must be an object.",
    "model": "{label} must be an object.",
    "string": "{label} must be plain text.",
}
_WORDS = {"hp": "hit points", "max": "maximum", "temp": "temporary", "ac": "AC", "dc": "DC"}

Model = TypeVar("Model", bound=BaseModel)


def validate(model: type[Model], values: object, prefix: str = "") -> Model:
    """Build a model, or raise its first problem as a sentence that names the field."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise _as_refusal(error.errors()[0], prefix) from None


def label(field_name: str) -> str:
    """A field's name in words: "max_hp" is "maximum hit points"."""
    return " ".join(_WORDS.get(word, word) for word in field_name.split("_"))


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `changes` laid over it, nested objects included."""
    result = dict(base)
    for key, value in changes.items():
        both_objects = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_objects else value
    return result


def _as_refusal(error: ErrorDetails, prefix: str) -> Malformed:
    path = [str(step)[:60] for step in error["loc"] if step != "[key]"]
    field = ".".join([prefix, *path]).strip(".")
    name = next((step for step in reversed(field.split(".")) if not step.isdigit()), "")
    context = error.get("ctx", {})
    if error["type"] == "value_error":
        return Malformed(str(context["error"]), field)
    kind = error["type"]
    sentence = _SENTENCES.get(kind) or _SENTENCES.get(kind.split("_")[0], "{label} is not valid.")
    subject = upper_first(label(name)) or "That"
    return Malformed(sentence.format(label=subject, field=field, **context), field)
