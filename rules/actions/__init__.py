"""The actions common to all systems, and the way from a request to an action."""

from collections.abc import Mapping
from typing import Any

from rules import commands
from rules.actions import (
    campaign,
    characters,
    chips,
    clock,
    combat,
    counters,
    decks,
    effects,
    encounters,
    importing,
    log,
    players,
    returns,
    rolls,
    sessions,
)
from rules.actions.base import Action, Move
from rules.fields import validate
from rules.permissions import Permissions
from rules.refusals import Impossible, Malformed
from rules.system import System
from rules.table import Table
from rules.viewer import Viewer

COMMON: dict[str, type[Action]] = {
    action.verb: action
    for action in (
        *sessions.ACTIONS,
        *campaign.ACTIONS,
        *rolls.ACTIONS,
        *players.ACTIONS,
        *characters.ACTIONS,
        *returns.ACTIONS,
        *importing.ACTIONS,
        *clock.ACTIONS,
        *combat.ACTIONS,
        *encounters.ACTIONS,
        *effects.ACTIONS,
        *counters.ACTIONS,
        *chips.ACTIONS,
        *decks.ACTIONS,
        log.Undo,
        log.Redo,
        log.Amend,
    )
}


def of(system: System) -> dict[str, type[Action]]:
    return COMMON | system.own_actions


def build(table: Table, actor: Viewer, request: Mapping[str, Any]) -> Action:
    fields = dict(request)
    verb = fields.pop("action", None)
    if verb == commands.VERB:
        Permissions(table, actor).gm()
        return _from_command(table, validate(commands.Command, fields))
    return validate(named(table.system, verb), fields)


def amendable(system: System, request: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of a logged request that an amendment may change, with their values."""
    model = named(system, request["action"])
    return {name: request.get(name) for name in getattr(model, "amendable", ())}


def amended(table: Table, request: Mapping[str, Any], changes: Mapping[str, Any]) -> Move:
    """A logged request, with some of its fields changed. A blank one is left out."""
    fields = dict(request)
    model = named(table.system, fields.pop("action"))
    assert issubclass(model, Move)
    if not model.reworkable:
        raise Impossible("That entry cannot be amended. Undo it and enter it again.")
    for name, value in changes.items():
        if name not in model.amendable:
            sentence = f"“{name[:60]}” cannot be amended. Undo the entry and enter it again."
            raise Malformed(sentence, f"fields.{name[:60]}")
        fields.pop(name, None)
        if value not in ("", None):
            fields[name] = value
    return validate(model, fields, "fields")


def named(system: System, verb: object) -> type[Action]:
    if not isinstance(verb, str):
        raise Malformed("Say which action to take, in the field “action”.", "action")
    model = system.own_actions.get(verb) or COMMON.get(verb)
    if model is None:
        raise Malformed(f"{system.name} has no action called “{verb[:60]}”.", "action")
    return model


def _from_command(table: Table, command: commands.Command) -> Action:
    try:
        fields = commands.read(table, command)
        model = named(table.system, fields.pop("action"))
        return validate(model, fields | ({"override": True} if command.override else {}))
    except Malformed as error:
        raise Malformed(error.sentence, "text") from None
