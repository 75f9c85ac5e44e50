"""A campaign that an earlier version exported imports today, and plays on."""

import json
import re

import pytest

from rules.models import Entry
from rules.systems import SYSTEMS
from tests.formats import kept_files
from tests.formats.campaign_files import Imported, unpacked
from tests.formats.kept_files import CAMPAIGN, KEPT, as_far_as
from tests.game import Game
from tests.web.people import Api

FILES = [(one, system) for system in SYSTEMS for one in kept_files.holding(CAMPAIGN.format(system))]


def check_state(copy, expected):
    """Under its new ids. Those in the log's entries are proved by undo and redo."""
    text = re.sub(rf"\b{expected['id']}(\d{{9}})\b", rf"{copy.id}\g<1>", json.dumps(expected))
    expected = json.loads(text) | {"id": copy.id}
    for entry in expected.get("log", ()):
        del entry["id"], entry["amends"], entry["cards"]
    assert as_far_as(expected, Api.of_gm(copy).state) == expected


@pytest.mark.rule("T24", "T27")
@pytest.mark.parametrize(("version", "system"), FILES)
def test_a_campaign_looks_the_same_redoes_and_undoes_to_its_beginning(db, version, system):
    for _ in SYSTEMS:
        Game().seat()
    content = (KEPT / version / CAMPAIGN.format(system)).read_bytes()
    copy, seen = Imported(content), kept_files.seen(version)["campaigns"][system]
    log = Entry.objects.filter(campaign_id=copy.id).order_by("id").values_list("id", flat=True)
    entries = dict(zip((row["id"] for row in unpacked(content)[1]["Entry"]), log, strict=True))

    check_state(copy, seen["gm_sees"])
    for entry in seen["redoable"]:
        copy.do("redo", entry=entries[entry])
    check_state(copy, seen["redone"])
    for entry in seen["whole_log"]:
        copy.do("undo", entry=entries[entry])
    check_state(copy, seen["beginning"])
