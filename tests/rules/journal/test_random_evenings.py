"""Whatever is played, the journal agrees with the table, and with a log indexed afterwards."""

import os

import pytest

from rules import gate
from rules.journal import indexing, injuries, kinds, markdown
from rules.models import Entry
from rules.systems import SYSTEMS
from tests.formats.evenings import Evening
from tests.rules.contract.secrets import MARK
from tests.rules.contract.test_random_play import kit_of


def everything(journal, viewer):
    reader = journal.reader(viewer)
    recaps = [journal.recap(viewer, chapter.number) for chapter in reader.chapters]
    return (
        [(one.passages, one.chart, one.stop, one.tally) for one in recaps],
        [injuries.of(reader, one.id, None) for one in reader.heroes],
        [journal.search(viewer, kind=kind) for kind in kinds.KINDS],
    )


@pytest.mark.rule("T3", "T24", "T27")
@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", "1"))))
def test_random_play_is_told_truly_and_keeps_its_secrets(journal_of, system, seed):
    journal, kit = journal_of(system), kit_of(system)
    game, campaign = journal.game, journal.game.table.campaign
    sam = game.seat("Sam")
    for name, player in (("Bram", sam), ("Ilse", game.seat("Kit")), ("Odo", None)):
        game.add("pc", name, player, **kit.HERO)
    game.add("foe", f"{MARK} lurker", hidden=True, **kit.SECRET_FOE)
    game.add("foe", f"{MARK} double", public_name="Beggar", **kit.SECRET_FOE)
    Evening(campaign, game.gm, seed).play(90)

    standing = journal.reader().standing.exclude(action="start_session").order_by("id")
    charted = {
        campaign.id_of(who): (after, maximum)
        for readings in standing.values_list("health", flat=True)
        for who, _, after, maximum, *_ in readings or ()
    }
    # One who was run as an npc for a while went uncharted meanwhile.
    edits = journal.reader().standing.filter(action="edit_character", request__has_key="kind")
    recast = {edit.request["target"] for edit in edits}
    for hero in game.table.each({one.id for one in game.table.party} & charted.keys() - recast):
        assert charted[hero.id] == hero.sheet.track
    for entry in game.scene().log[:8]:
        assert entry.id in journal.found(q=entry.lines[0].text[:200], until=entry.id)
    told = everything(journal, sam)
    assert MARK not in repr(told) + markdown.of(game.id, None)
    assert journal.found(q=MARK)
    assert not journal.found(sam, q=MARK)

    as_played = everything(journal, game.gm)
    with gate.writing():
        blank = {name: Entry._meta.get_field(name).get_default() for name in indexing.COLUMNS}
        Entry.objects.update(**blank)
    assert everything(journal, game.gm) == as_played
    assert everything(journal, sam) == told
