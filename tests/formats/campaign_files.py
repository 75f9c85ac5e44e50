"""Exporting and importing in a test, and looking inside a campaign's file."""

import gzip
import json
from io import BytesIO
from itertools import islice

from rules.transfer import exporting
from rules.viewer import Viewer
from tests.factories import UserFactory
from tests.game import Game, LoadedDice
from tracker import transfers


def exported(campaign_id):
    exporting.write(campaign_id, out := BytesIO())
    return out.getvalue()


class Imported(Game):
    """A file's campaign, by default in the hands of a new GM."""

    def __init__(self, content, user=None):
        self.user, self.dice = user or UserFactory(), LoadedDice()
        self.gm = Viewer("gm", self.user.id, self.user.username)
        self.id = transfers.bring_in(BytesIO(content), self.user.id).campaign.id


def unpacked(content):
    """The heading, and the rows by model."""
    lines = map(json.loads, gzip.decompress(content).splitlines())
    heading = next(lines)
    return heading, {name: list(islice(lines, count)) for name, count in heading["rows"].items()}


def packed(heading, rows):
    heading = heading | {"rows": {name: len(some) for name, some in rows.items()}}
    lines = [heading, *(row for some in rows.values() for row in some)]
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode(), 1)
