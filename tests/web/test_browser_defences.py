"""CSRF, the content security policy, host names, size limits, and tokens kept out of logs."""

import logging

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.web.people import as_gm, as_player, at, everything_stored, invitation
from tracker import doors, tokens

START = {"action": "start_session"}


def test_no_form_is_taken_without_its_csrf_token(game):
    sam = game.seat()
    browser, before = as_gm(game.user, enforce_csrf_checks=True), everything_stored()
    inside = ("act", "preview", "invite", f"seats/{sam.id}", "knocks/1", "bestiary/foe")
    outside = ["/campaigns/", "/sign-in", "/sign-out", "/account", "/account/token"]
    outside += [invitation(game), f"/set-up/{tokens.make('setup', 1)}"]
    for path in [*outside, *(at(game, one) for one in inside)]:
        reply = browser.post(path, START)
        assert (reply.status_code, "Reload it" in reply.text) == (403, True), path
    assert everything_stored() == before


def test_a_page_hands_out_its_csrf_token_which_is_no_good_from_another_site(game):
    phone = as_player(game.seat(), enforce_csrf_checks=True)
    phone.get(at(game))

    def roll_from(origin):
        headers = {"X-CSRFToken": phone.cookies["woundtrack_csrf"].value, "Origin": origin}
        return phone.post(at(game, "act"), {"action": "roll", "dice": "d6"}, headers=headers)

    assert roll_from("http://testserver").status_code == 200
    assert roll_from("http://elsewhere.test").status_code == 403


def test_every_reply_forbids_foreign_scripts_frames_caches_and_telling_referrers(game, gm):
    for path in ("/", at(game), invitation(game), "/nowhere", "/admin/login/", "/api/campaigns"):
        headers = gm.get(path).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert "no-store" in headers["Cache-Control"]
        assert headers["Referrer-Policy"] == "strict-origin"
        assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.django_db
def test_an_unknown_host_name_is_told_how_to_be_added():
    reply = Client().get("/", headers={"Host": "elsewhere.test"})
    assert (reply.status_code, "WOUNDTRACK_HOSTS" in reply.text) == (400, True)


@pytest.mark.parametrize("kind", ["text", "file", "fields"])
def test_an_oversized_form_is_told_the_limit(game, gm, kind):
    extra = {
        "text": {"notes": "x" * 2**20},
        "file": {"notes": SimpleUploadedFile("notes.txt", b"x" * 2**20)},
        "fields": {"targets[]": ["1"] * 5001},
    }
    reply = gm.post(at(game, "act"), START | extra[kind])
    assert (reply.status_code, "at most 1 MB" in reply.text) == (400, True)
    assert not game.table.campaign.in_session


def test_a_logged_address_loses_its_token_even_in_a_traceback(game):
    paths = invitation(game), doors.seat_path(game.seat().id)
    failure = ValueError, ValueError(paths[1]), None
    record = logging.makeLogRecord({"msg": "Broke at %s", "args": paths[:1], "exc_info": failure})
    (terminal,) = (one for one in logging.root.handlers if one.name == "terminal")
    hidden = [f"{path[:-43]}[hidden]" for path in paths]
    assert terminal.format(record) == f"Broke at {hidden[0]}\nValueError: {hidden[1]}"
