"""Importing a campaign, for the page and the command line alike."""

import logging
from typing import IO

from rules.models.decks import ATTACK_TYPES
from rules.refusals import Malformed
from rules.scene import Scene, Snapshot
from rules.transfer.importing import IncomingCampaign
from rules.transfer.preview import Preview
from rules.viewer import SCREEN, Viewer
from tracker.screens import Lobby, screen_for

logger = logging.getLogger(__name__)


def bring_in(stream: IO[bytes], gm_id: int) -> Preview:
    incoming = IncomingCampaign(stream, gm_id)
    incoming.save(_check_screens)
    return incoming.preview


def _check_screens(campaign_id: int) -> None:
    """Rows that are each well formed can still make no sense together. Drawing them finds out."""
    try:
        snapshot = Snapshot.read(campaign_id)
        for kind in ATTACK_TYPES:
            snapshot.table.pile(kind)
        players = [Viewer("player", one.id, one.name) for one in snapshot.table.players]
        for viewer in (Viewer("gm"), SCREEN, *players):
            screen = screen_for(Scene(snapshot, viewer), Lobby(), whole=True)
            for name in screen.fragments:
                screen.render(name)
    except Exception as error:
        logger.warning("An imported campaign could not be drawn: %r", error)
        raise Malformed("That file cannot be imported: its table cannot be drawn.") from error
