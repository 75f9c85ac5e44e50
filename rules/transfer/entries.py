"""What the log's columns hold, and where their ids are."""

from functools import cache, partial, reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, TypeAdapter
from typing_extensions import TypedDict

from rules import actions
from rules.actions.base import Move
from rules.dice import Roll
from rules.ids import RECORD, RecordId
from rules.models.base import Tracked
from rules.story import Fact
from rules.system import System
from rules.transfer import contents, shapes
from rules.transfer.former import renumber_subjects
from rules.transfer.renumbering import ACCOUNT, NOTHING, By, NewId, fields_of, renumber

_TRACKED = {model.__name__: model for model in contents.CARRIED if issubclass(model, Tracked)}


class _Turn(TypedDict):
    combat: RecordId
    round: shapes.Whole
    acting: RecordId | None


def of_the_log(system: System) -> dict[str, Any]:
    change: Any = reduce(or_, (_change(model, system) for model in _TRACKED.values()))
    key = r"(gm|player):[0-9]{1,18}"
    author = Annotated[str, Field(pattern=f"^{key}$"), By(_author)]
    return {
        "Note.author": author,
        "Entry.author": author,
        "Entry.undone_by": Annotated[str, Field(pattern=f"^({key})?$"), By(_author)],
        "Entry.action": Literal[tuple(_moves(system))],
        "Entry.request": Annotated[
            dict[str, Any],
            AfterValidator(partial(_check_request, system)),
            By(partial(_request, system)),
        ],
        "Entry.turn": _Turn | None,
        "Entry.facts": list[Fact],
        "Entry.rolls": list[Annotated[Roll, By(_roll)]],
        "Entry.changes": list[
            Annotated[change, Field(discriminator="model"), By(partial(_changed, system))]
        ],
        "Entry.subjects": Annotated[list[str], By(renumber_subjects)],
    }


@cache
def _moves(system: System) -> dict[str, type[Move]]:
    return {verb: one for verb, one in actions.of(system).items() if issubclass(one, Move)}


def _check_request(system: System, request: dict[str, Any]) -> dict[str, Any]:
    """Only the fields that the amendment's form shows. The rest are checked if they are used."""
    verb = request.get("action")
    if not isinstance(verb, str) or verb not in _moves(system):
        raise ValueError("These rules have no such action.")
    move = _moves(system)[verb]
    if shown := {name: request[name] for name in move.amendable if name in request}:
        _amendable(move).validate_python(shown)
    return request


@cache
def _amendable(move: type[Move]) -> TypeAdapter[Any]:
    return TypeAdapter(shapes.some_of(move.verb, fields_of(move)))


def _request(system: System, request: dict[str, Any], new_id: NewId) -> Any:
    return renumber(_moves(system)[request["action"]], request, new_id)


def _author(key: str, new_id: NewId) -> str:
    role, _, number = key.partition(":")
    return key and f"{role}:{new_id(ACCOUNT if role == 'gm' else RECORD, int(number))}"


def _roll(roll: dict[str, Any], new_id: NewId) -> Any:
    purpose, who, nth = roll["key"].rsplit(":", 2)
    key = f"{purpose}:{who and new_id(RECORD, int(who))}:{nth}"
    twists = [
        twist | {"by": new_id(RECORD, twist["by"])} if "by" in twist else twist
        for twist in roll["twists"]
    ]
    return renumber(Roll, roll, new_id) | {"key": key, "twists": twists}


@cache
def _change(model: type[Tracked], system: System) -> Any:
    side = shapes.changed(model, system) | None
    row_id = Annotated[shapes.Whole, shapes.id_of(model)]
    make: Any = TypedDict
    fields = {"model": Literal[model.__name__], "id": row_id, "before": side, "after": side}
    return make(f"{model.__name__}Change", fields)


def _changed(system: System, change: dict[str, Any], new_id: NewId) -> Any:
    change = renumber(_change(_TRACKED[change["model"]], system), change, new_id)
    if change["id"] == NOTHING:
        raise ValueError("It changes something that is not this campaign's.")
    return change
