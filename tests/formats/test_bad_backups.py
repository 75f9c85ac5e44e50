"""What `backup` and `restore` refuse, and that a refusal loses nothing."""

import gzip
import sqlite3
from contextlib import closing

import pytest
from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from rules import sequences
from tests.factories import UserFactory
from tests.formats.kept_files import BACKUP, KEPT

GOOD = (KEPT / "0.2.0" / BACKUP).read_bytes()
MIDDLE = len(GOOD) // 2


def everything():
    models = apps.get_models(include_auto_created=True)
    rows = {model: list(model.objects.order_by("pk").values_list()) for model in models}
    return rows, list(settings.SECRET_KEY_FALLBACKS)


def altered(tmp_path, statement):
    path = tmp_path / "altered"
    path.write_bytes(gzip.decompress(GOOD))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)
    return gzip.compress(path.read_bytes(), 1)


def refused(tmp_path, content, sentence):
    (path := tmp_path / "given.backup").write_bytes(content)
    before = everything()
    with pytest.raises(CommandError, match=sentence):
        call_command("restore", path)
    assert everything() == before


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        (b"", "not a Woundtrack backup"),
        (b"Session notes", "not a Woundtrack backup"),
        (gzip.compress(b"Session notes"), "not a Woundtrack backup"),
        (GOOD[:MIDDLE], "damaged or cut off"),
        (GOOD[:-1], "damaged or cut off"),
        (GOOD[:MIDDLE] + bytes([GOOD[MIDDLE] ^ 1]) + GOOD[MIDDLE + 1 :], "damaged or cut off"),
    ],
    ids=["empty", "text", "other gzip", "half", "a byte short", "one bit"],
)
def test_a_file_that_is_no_whole_backup_is_refused(db, tmp_path, content, sentence):
    refused(tmp_path, content, sentence)


def test_a_newer_versions_backup_is_refused(db, tmp_path):
    later = "INSERT INTO django_migrations VALUES (999, 'rules', '9999_later', '2099-01-01')"
    refused(tmp_path, altered(tmp_path, later), "A newer Woundtrack")


def test_a_restore_that_fails_half_way_leaves_nothing(db, tmp_path):
    refused(tmp_path, altered(tmp_path, "DROP TABLE tracker_knock"), "Could not restore")


def test_an_account_alone_puts_a_database_in_use(db, tmp_path):
    UserFactory()
    refused(tmp_path, GOOD, "in use: it holds 1 account")


@pytest.mark.parametrize(("command", "name"), [("restore", "missing"), ("backup", "no/folder")])
def test_a_path_that_leads_nowhere_is_named(db, tmp_path, command, name):
    with pytest.raises(CommandError, match=f"{name}: No such file"):
        call_command(command, tmp_path / name)


def test_a_backup_replaces_nothing_but_a_backup(game, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("The duke did it")
    (link := tmp_path / "link").symlink_to(notes)
    for target in (notes, link, tmp_path):
        with pytest.raises(CommandError, match="is not a backup"):
            call_command("backup", target)
    assert notes.read_text() == "The duke did it"


def test_an_empty_database_does_not_take_the_place_of_a_good_backup(db, tmp_path):
    (path := tmp_path / "nightly.backup").write_bytes(GOOD)
    with pytest.raises(CommandError, match="This database is empty"):
        call_command("backup", path)
    assert path.read_bytes() == GOOD


def test_every_table_has_a_model_by_which_a_backup_finds_it(db):
    found = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    assert set(connection.introspection.table_names()) - found == {"django_migrations"}


def test_a_last_id_is_raised_and_never_lowered(game):
    last = sequences.last_ids()["rules_campaign"]
    sequences.raise_to({"rules_campaign": last + 5})
    sequences.raise_to({"rules_campaign": 1})
    assert type(game)().id == last + 6
