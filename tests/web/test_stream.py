"""Live updates, from the real server."""

import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from tests.web import marks
from tests.web.listening import browser, listening, press
from tests.web.markup import addresses


@pytest.fixture
def sam(remote):
    return remote.seat("Sam")


@pytest.fixture
def bram(remote, sam):
    return remote.add("pc", "Bram", sam, max_hp=8642)


@pytest.fixture
def phone(server, sam):
    with browser(server, sam["url"]) as client:
        yield client


@pytest.fixture
def laptop(server, demo, remote):
    with browser(server, demo["url"]) as client:
        client.get(remote.path)
        yield client


@pytest.fixture
def screen(server, remote, laptop):
    link = addresses(laptop.get(f"{remote.path}invite").text)[-1]
    with browser(server, urlsplit(link).path) as client:
        yield client


def test_a_hit_reaches_the_phone_and_the_dashboard_as_only_what_changed(
    remote, bram, phone, laptop
):
    remote.add("pc", "Bystander")
    with listening(phone, remote) as small, listening(laptop, remote) as large:
        for stream in (small, large):
            assert "Bystander" in stream.patch().data
        remote.do("damage", targets=[bram], amount=11)
        revision = remote.state["revision"]
        patches = [stream.patch(revision).data for stream in (small, large)]
    assert all("8631" in patch for patch in patches)
    assert "Bystander" not in patches[0]
    assert small.headers["Content-Type"].startswith("text/event-stream")
    assert "Content-Encoding" not in small.headers


def test_a_page_that_is_behind_gets_the_whole_view_and_a_current_one_does_not(remote, bram, phone):
    old = remote.state["revision"]
    remote.do("damage", targets=[bram], amount=11)
    first = {}
    for revision in (old, old + 1, old + 99, "junk"):
        with listening(phone, remote, f"revision={revision}") as stream:
            first[revision] = stream.patch(old + 1).data
    assert "8631" in first[old]
    assert first[old] == first[old + 99] == first["junk"]
    assert first[old + 1] == ""


def test_a_quiet_table_still_beats(remote, phone):
    with listening(phone, remote) as stream:
        assert stream.until(lambda event: event.name == "beat").data == ""


def test_line_breaks_and_markup_in_text_forge_nothing(remote, bram, phone):
    notes = "".join(f"a{gap}{gap}event: forged{gap}id: 999{gap}data: x{gap}{gap}" for gap in "\n\r")
    with listening(phone, remote, "whole") as stream:
        stream.patch()
        remote.do("edit_character", target=bram, name=marks.HOSTILE, notes=f"{notes}The end")
        patch = stream.until("The end")
    assert int(patch.id) == remote.state["revision"]
    assert (patch.data.count("event: forged"), marks.injected_in(patch.data)) == (2, [])
    assert {event.name for event in stream.heard} <= {"patch", "beat"}


@pytest.mark.rule("T3")
def test_no_secret_reaches_a_phone_or_the_screen_live_or_on_reconnecting(
    remote, bram, phone, screen
):
    with listening(phone, remote, "whole") as small, listening(screen, remote, "screen") as large:
        small.patch(), large.patch()
        hidden, disguised = marks.plant(remote.do, bram)
        remote.do("start_combat", initiative={hidden: 20, disguised: 15, bram: 10})
        for attacker in (hidden, disguised):
            remote.do("attack", attacker=attacker, target=bram, bonus=30, damage="1d6", roll=10)
            remote.do("next_turn")
        remote.do("undo")
        remote.do("rename_campaign", name="The last word")
        small.until("The last word"), large.until("The last word")
    with listening(phone, remote, "whole") as again:
        again.patch()
    for stream in (small, large, again):
        sent = "\n".join(event.data for event in stream.heard)
        assert "Pale stranger" in sent
        assert marks.secrets_in(sent, hidden) == []


@pytest.mark.rule("T3")
def test_a_stream_opens_only_for_those_at_the_table(server, demo, remote, phone, screen):
    elsewhere = f"/campaigns/{demo['campaigns']['cinematic']}/stream"
    own = f"{remote.path}stream"
    with browser(server) as stranger:
        refused = [(stranger, own), (stranger, f"{own}?screen"), (phone, f"{own}?screen")]
        refused += [(screen, own), (phone, elsewhere), (screen, f"{elsewhere}?screen")]
        for client, path in refused:
            with client.stream("GET", path) as reply:
                assert reply.status_code == 404, path


@pytest.mark.parametrize("how", ["revoked", "removed"])
def test_a_lost_seats_stream_ends_and_does_not_open_again(remote, sam, phone, laptop, how):
    with listening(phone, remote) as stream:
        stream.patch()
        if how == "revoked":
            press(laptop, f"{remote.path}seats/{sam['id']}")
        else:
            remote.do("remove_player", player=sam["id"])
        assert stream.ends()
    assert phone.get(f"{remote.path}stream").status_code == 404


def test_a_replaced_screens_stream_ends(remote, screen, laptop):
    with listening(screen, remote, "screen") as stream:
        stream.patch()
        press(laptop, f"{remote.path}invite?change=replace_screen")
        assert stream.ends()


@pytest.mark.parametrize("path", ["/sign-out", "/admin/logout/"])
def test_signing_out_ends_the_dashboards_stream(remote, laptop, path):
    with listening(laptop, remote) as stream:
        stream.patch()
        press(laptop, path)
        assert stream.ends()


def test_a_knock_shows_on_the_dashboard_and_one_click_lets_it_in(server, remote, sam, laptop):
    link = urlsplit(addresses(laptop.get(f"{remote.path}invite").text)[0]).path
    with listening(laptop, remote) as stream, browser(server, link) as new_phone:
        stream.patch()
        waiting = press(new_phone, link, player=sam["id"]).headers["Location"]
        button = re.search(r"knocks/\d+\?admit", stream.until("knocks/").data)[0]
        press(laptop, remote.path + button)
        assert new_phone.get(waiting, follow_redirects=True).url.path == remote.path


def test_hits_sent_at_once_all_count_and_retries_do_not(remote, bram, phone):
    def hit(number):
        body = {"action": "damage", "targets": [bram], "amount": 1}
        headers = {"Idempotency-Key": str(number // 2)}
        return remote.api.post(f"/api/campaigns/{remote.id}/actions", json=body, headers=headers)

    with listening(phone, remote) as stream, ThreadPoolExecutor(6) as senders:
        first = int(stream.patch().id)
        assert {reply.status_code for reply in senders.map(hit, range(24))} == {200}
        assert "8630" in stream.patch(first + 12).data
    revisions = [int(event.id) for event in stream.heard if event.id]
    assert revisions == sorted(revisions)
