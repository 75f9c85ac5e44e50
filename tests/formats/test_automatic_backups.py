"""The backups that nobody has to remember, and the admins' page of them."""

import gzip
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.urls import reverse

from tests.factories import UserFactory
from tests.web.people import as_gm
from tracker.backups import automatic, shelf

only_on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="SQLite's own")


@pytest.fixture(autouse=True)
def _own_shelf(settings, tmp_path, monkeypatch):
    settings.DATA_FOLDER = tmp_path
    monkeypatch.setattr(automatic, "background", type(automatic.background)())


@pytest.fixture
def admin(db):
    return as_gm(UserFactory(is_superuser=True))


@pytest.fixture
def commit(game, django_capture_on_commit_callbacks):
    def do(action):
        with django_capture_on_commit_callbacks(execute=True):
            game.do(action)
        automatic.background.finish()

    return do


def downloaded(reply):
    assert reply["Content-Disposition"].startswith("attachment")
    return gzip.decompress(b"".join(reply.streaming_content))


@only_on_sqlite
def test_the_end_of_a_session_leaves_a_backup_for_an_admin_to_download(commit, admin):
    commit("start_session")
    assert "None yet" in admin.get("/backups").text
    commit("end_session")
    [kept] = shelf.kept()
    address = reverse("kept_backup", args=[kept.path.name])
    assert address in admin.get("/backups").text
    assert downloaded(admin.get(address)).startswith(b"SQLite format 3")
    assert as_gm(UserFactory(is_staff=True)).get(address).status_code == 403
    assert admin.get("/backups/..").status_code == 404


@only_on_sqlite
def test_a_failed_backup_is_reported_and_the_session_still_ends(game, commit, admin, caplog):
    shelf.folder().write_text("in the way")
    commit("start_session")
    commit("end_session")
    assert not game.table.campaign.in_session
    assert "Could not use" in caplog.text
    assert "Could not use" in admin.get("/backups").text
    assert "failing" in admin.get("/").text

    shelf.folder().unlink()
    commit("start_session")
    commit("end_session")
    assert "failing" not in admin.get("/").text


def test_an_admin_downloads_a_fresh_backup_and_none_is_left_behind(admin, tmp_path):
    assert downloaded(admin.post("/backups/fresh")).startswith(b"SQLite format 3")
    assert list(tmp_path.iterdir()) == []


def put(moment, occasion="session"):
    shelf.folder().mkdir(exist_ok=True)
    (path := shelf.folder() / shelf.name_for(occasion, moment)).touch()
    shelf.thin_out(path, occasion)
    return path


def test_a_busy_evening_does_not_rotate_away_the_year_before_it():
    first = datetime(2030, 1, 4, 22, tzinfo=UTC)
    upgrade = put(first, "upgrade")
    (own := shelf.folder() / "mine.backup").touch()
    fridays = [put(first + timedelta(weeks=week)) for week in range(60)]
    evening = [put(first + timedelta(weeks=60, minutes=minute)) for minute in range(40)]

    assert [one for one in evening if one.exists()] == [evening[0], *evening[-5:]]
    assert all(one.exists() for one in [upgrade, own, *fridays[-9:]])
    sessions = [one.taken_at for one in shelf.kept() if one.occasion == "session"]
    assert len({(one.year, one.month) for one in sessions}) == 12
    assert len(sessions) <= 5 + 10 + 12
    assert put(first - timedelta(days=4000)).exists(), "made with the clock set back"
