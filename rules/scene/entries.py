"""One log entry as a viewer reads it, and what they may do with it."""

from rules import actions, log, visibility
from rules.actions.base import Move
from rules.models import Character, Entry
from rules.scene.values import EntryView
from rules.table import Table
from rules.viewer import Viewer
from rules.visibility import Sight


def may_act(table: Table, viewer: Viewer) -> bool:
    return viewer.is_gm or (
        viewer.role == "player" and not table.campaign.options.players_only_look
    )


def describe(table: Table, entry: Entry, viewer: Viewer) -> EntryView:
    active = may_act(table, viewer) and not entry.amended
    theirs = viewer.is_gm or not entry.undone or entry.undone_by == viewer.key
    can_rewind = active and theirs and log.may_rewind(viewer, entry)
    model = actions.named(table.system, entry.action)
    assert issubclass(model, Move)
    overruled = entry.request.get("override") and not viewer.is_gm
    reworkable = active and not entry.undone and not overruled and model.reworkable
    checked = {roll.who for roll in entry.rolled if roll.used and roll.is_check and reworkable}
    rollers = filter(None, (table.find(Character, who) for who in checked))
    return EntryView(
        id=entry.id,
        action=entry.action,
        author=visibility.author(entry, viewer),
        clock=entry.clock,
        lines=visibility.read(entry.told, table, viewer),
        undone=entry.undone,
        amended=entry.amended,
        amends=entry.amends_id,
        can_rewind=can_rewind,
        can_amend=can_rewind and reworkable and bool(model.amendable or entry.rolls),
        rollers=tuple(
            sorted(
                one.id
                for one in rollers
                if one.is_pc and visibility.sight(one, viewer) >= Sight.VITALS
            )
        ),
        rolls=tuple(roll for roll in entry.rolled if roll.used and viewer.is_gm),
    )
