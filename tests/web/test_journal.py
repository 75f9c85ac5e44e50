"""The journal's pages, its notes, and the recap for the group's chat."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rules import gate, systems
from rules.journal import markdown
from rules.models import Entry, Note
from rules.sample import Script
from tests.benchmarks import years
from tests.factories import UserFactory
from tests.game import Game
from tests.web import marks
from tests.web.people import HTMX, Api, as_gm, as_player, as_screen, at

PAGES = ("journal", "journal?session=1", "journal?session=0", "history", "search", "search?q=gone")


@pytest.fixture
def phone(game):
    return as_player(game.seat("Sam"))


def write(browser, game, text, **fields):
    return browser.post(at(game, "journal/note"), {"session": 0, "text": text, **fields})


def texts():
    return list(Note.objects.order_by("id").values_list("text", flat=True))


@pytest.mark.rule("T3")
@pytest.mark.parametrize("system", systems.SYSTEMS)
def test_each_samples_journal_keeps_its_secrets_and_its_text_as_text(game, gm, system):
    script = Script(game.gm, systems.get(system))
    script.system.play_sample(script)
    player = script.seat(marks.HOSTILE)
    pc = script.add("pc", marks.HOSTILE, {}, player=player.id)
    hidden, disguised = marks.plant(script.do, pc, system)
    script.do("start_combat", targets=[pc, hidden, disguised])
    script.do("damage", targets=[pc, hidden, disguised], amount=30)
    script.do("end_combat", clear="all")
    script.note(marks.HOSTILE, player)
    script.note(marks.SECRET, secret=True)
    phone, campaign = as_player(player), script.campaign
    for path in (*PAGES, f"history?c={pc}", "journal/recap.md"):
        for browser in (gm, phone):
            reply = browser.get(at(campaign, path), headers=HTMX if ".md" in path else {})
            assert (reply.status_code, marks.injected_in(reply.text)) == (200, []), path
        assert not marks.secrets_in(reply.text, hidden), path
    assert marks.secrets_in(gm.get(at(campaign, "journal")).text, hidden)
    assert not marks.secrets_in(gm.get(at(campaign, "journal/recap.md")).text, hidden)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("journal?session=9", 404),
        ("journal?session=x", 400),
        ("search?kind=nap", 400),
        ("search?q=%00", 400),
        ("search?q=" + "a+" * 200, 400),
        ("search?author=%00", 400),
        ("search?q=%25_%5C", 200),
        ("search?until=9223372036854775807", 200),
        ("history?c=7", 404),
        ("history", 200),
    ],
)
def test_odd_addresses_get_a_sentence(game, gm, path, status):
    assert gm.get(at(game, path)).status_code == status


def test_two_who_write_at_once_both_keep_their_text_and_a_resend_adds_nothing(game, gm, phone):
    for browser, text in ((gm, "The bridge"), (phone, "The toll"), (phone, "The toll")):
        assert write(browser, game, text).status_code == 204
    assert texts() == ["The bridge", "The toll"]


def test_an_edit_that_was_overtaken_is_kept_beside_the_other(game, gm):
    write(gm, game, "One\r\nline")
    edit = {"id": Note.objects.get().id, "base": "One\r\nline"}
    for text in ("From the laptop", "From the laptop", "From the tablet"):
        write(gm, game, text, **edit)
    assert texts() == ["From the laptop", "From the tablet"]


@pytest.mark.rule("T3", "T4")
def test_a_player_reaches_no_note_of_the_gms(game, gm, phone):
    write(gm, game, "Open")
    write(gm, game, "Closed", secret=True)
    shared, secret = Note.objects.order_by("id")
    asked = [phone.post(at(game, f"journal/delete-note?id={one.id}")) for one in (shared, secret)]
    assert [one.status_code for one in asked] == [403, 404]
    assert write(phone, game, "Mine", secret=True).status_code == 403
    write(phone, game, "Mine", id=shared.id, base="Open")
    assert texts() == ["Open", "Closed", "Mine"]
    game.do("set_options", players_only_look=True)
    assert write(phone, game, "More").status_code == 403


@pytest.mark.rule("T3")
def test_only_gms_read_a_gms_sign_in_name(db):
    game = Game(user=UserFactory(username="zanzibar"))
    gm, sam = as_gm(game.user), game.seat("Sam")
    older = Entry.objects.get(id=game.do("roll", dice="1d6")["entry"])
    older.facts[0]["spans"][0] = {"text": "zanzibar"}
    with gate.writing():
        older.save()
    game.do("roll", dice="1d8")
    game.do("roll", sam, dice="1d4")
    write(gm, game, "The bridge")

    phone, api = as_player(sam), Api.of_player(game, sam)
    pages = ("", "log", "journal", "search", "search?author=gm")
    replies = [phone.get(at(game, path)) for path in pages]
    replies += [as_screen(game).get(at(game, "screen")), api.get(api.path)]
    replies.append(gm.get(at(game, "journal/recap.md")))
    for reply in replies:
        assert "The GM" in reply.text
        assert "zanzibar" not in reply.text.lower()
    assert [one["author"] for one in api.state["log"]] == ["Sam", "GM", "GM", "GM"]
    assert "1d4" not in phone.get(at(game, "search?author=gm")).text
    assert "The GM" not in phone.get(at(game, "search?q=zanzibar")).text
    assert all("zanzibar" in gm.get(at(game, path)).text for path in pages[1:])


def test_notes_outlast_the_undoing_of_their_session(game, gm):
    game.do("start_session")
    write(gm, game, "The bridge", session=1)
    game.do("undo")
    assert "The bridge" in gm.get(at(game, "journal")).text


MARKUP = [*"\\`*_[]()<>~|#&!-+=.:/ \t\n@a1", "&amp;", "http://", "1. ", "---", "<b>"]


@given(st.lists(st.sampled_from(MARKUP), max_size=12).map("".join))
def test_any_text_is_only_text_in_markdown(text):
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    _, inline, _ = parser.parse(f"Notes\n{markdown.escaped(text)}")
    assert {token.type for token in inline.children} <= {"text", "softbreak"}
    read = "".join(token.content for token in inline.children)
    assert read == "Notes" + " ".join(text.split()).replace("@", "@\N{ZERO WIDTH SPACE}")


def queries(past_entries):
    game = Game()
    sam = game.seat("Sam")
    game.pcs, game.sheet = [game.add("pc", "Bram", sam, max_hp=26)], {}
    game.do("start_session")
    if past_entries:
        years.play_long(game, past_entries)
    game.do("damage", targets=game.pcs, amount=13)
    counts = {}
    for browser in (as_gm(game.user), as_player(sam)):
        for path in (*PAGES, "journal/recap.md", "search?kind=wound", "settings"):
            with CaptureQueriesContext(connection) as captured:
                browser.get(at(game, path))
            counts.setdefault(path, []).append(len(captured))
    return counts


def test_a_long_campaign_takes_as_many_queries_as_a_new_one(db, monkeypatch):
    monkeypatch.setattr(years, "PAST_FOES", 20)
    assert queries(1000) == queries(0)


def test_an_ended_session_leads_to_its_recap(game, gm, phone):
    link = 'href="journal?session=1"'
    game.do("start_session")
    assert link not in gm.get(at(game)).text
    game.do("end_session")
    assert link in gm.get(at(game)).text
    assert 'href="journal">Session recap' in phone.get(at(game)).text


def test_the_chart_does_not_shade_hit_points_below_zero_as_health(game, gm):
    bram = game.add("pc", "Bram", max_hp=10)
    game.do("damage", targets=[bram], amount=15)
    page = gm.get(at(game, "journal")).text
    assert '<clipPath id="above1"><rect width="100" height="66.7"/>' in page
    assert 'class="area" clip-path="url(#above1)"' in page
