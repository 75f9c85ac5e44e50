"""Searching and filtering the log."""

import pytest

from rules import gate
from rules.journal import search
from rules.models import Entry
from rules.refusals import Unseen


def test_words_and_filters_narrow_the_log_together(game, journal, sam, bram):
    before = game.do("damage", targets=[bram], amount=1, damage_type="fire")["entry"]
    game.do("start_session")
    wound = game.do("damage", sam, targets=[bram], amount=13, damage_type="fire")["entry"]
    rat = game.add("foe", "Rat")
    other = game.do("damage", targets=[rat], amount=1, damage_type="fire")["entry"]
    assert journal.found(q="FIR") == [other, wound, before]
    assert journal.found(q="fire, bram’s") == journal.found(q="ire") == []
    assert journal.found(q="fire", character=bram) == [wound, before]
    assert journal.found(q="fire", session=0) == [before]
    assert journal.found(author=sam.key) == journal.found(kind="wound") == [wound]


@pytest.mark.rule("T3")
def test_a_player_finds_nothing_by_what_they_cannot_read(game, journal, sam, bram):
    kit, guide = game.seat("Kit"), game.add("npc", "Guide", max_hp=20)
    lurker = game.add("foe", "Lurker", hidden=True)
    game.do("damage", targets=[guide], amount=10, damage_type="acid")
    game.do("roll", kit, dice="1d6", reason="poison", secret=True)
    game.do("attack", attacker=lurker, target=bram, bonus=30, damage=1, roll=10)
    with pytest.raises(Unseen):
        journal.found(sam, character=lurker)
    for query in ({"q": "acid"}, {"q": "poison"}, {"kind": "wound"}, {"author": kit.key}):
        assert journal.found(**query)
        assert journal.search(sam, **query) == ([], None)
    assert journal.found(kit, q="poison")


@pytest.mark.rule("T3")
def test_filtering_by_a_revealed_foe_does_not_show_what_it_did_unseen(game, journal, sam, bram):
    lurker = game.add("foe", "Lurker", hidden=True)
    game.do("attack", attacker=lurker, target=bram, bonus=30, damage=1, roll=10)
    appears = game.do("set_hidden", targets=[lurker], hidden=False)["entry"]
    assert journal.found(sam, character=lurker) == journal.found(sam, q="lurker") == [appears]


@pytest.mark.rule("T3")
def test_pages_end_where_they_would_if_the_secrets_did_not_exist(game, journal, sam, monkeypatch):
    monkeypatch.setattr(search, "PAGE", 2)
    kit, heard = game.seat("Kit"), []
    for _ in range(3):
        heard.insert(0, game.do("roll", dice="1d6", reason="luck")["entry"])
        for _ in range(13):
            game.do("roll", kit, dice="1d6", reason="luck", secret=True)
    page = journal.search(sam, q="luck")
    assert ([one.id for one in page.entries], page.until) == (heard[:2], heard[2])
    assert journal.found(sam, q="luck", until=page.until) == heard[2:]


def test_a_first_page_looks_only_so_far_and_the_next_goes_on(game, journal, monkeypatch):
    monkeypatch.setattr(search, "NEAR", 2)
    rolls = [game.do("roll", dice="1d6", reason="luck")["entry"] for _ in range(5)][::-1]
    first = search.find(journal.reader(), search.Query(q="luck"), far=False)
    assert [one.id for one in first.entries] == rolls[:2]
    assert journal.found(q="luck", until=first.until) == rolls[2:]


@pytest.mark.rule("T3")
@pytest.mark.parametrize("mask", ["disguised", "hidden"])
def test_a_foe_masked_after_it_was_seen_stays_masked_off_the_table(game, journal, sam, mask):
    count = game.add("foe", "Count")
    game.add("pc", "Bram", sam)
    game.do("damage", targets=[count], amount=1)
    assert "Count" in game.story(sam)
    if mask == "hidden":
        game.do("set_hidden", targets=[count])
    else:
        game.do("edit_character", target=count, public_name="Beggar")
    game.do("remove_characters", targets=[count])
    assert game.story(sam).startswith("Beggar is hit" if mask == "disguised" else "Bram joins")
    assert journal.found(sam, q="count") == []


@pytest.mark.rule("T24")
@pytest.mark.parametrize("together", [False, True])
def test_an_undone_entry_is_indexed_afterwards_on_top_of_those_that_it_stood_on(
    journal, game, bram, together
):
    game.hit(bram, 60)
    revival = game.do("revive", target=bram)["entry"]
    knockout = game.hit(bram, 13, nonlethal=True)["entry"]
    if not together:
        game.do("undo")
    game.do("undo", entry=revival, cascade=True)
    as_played = journal.found(kind="wound")
    assert knockout in as_played
    with gate.writing():
        Entry.objects.update(words="")
    assert journal.found(kind="wound") == as_played
