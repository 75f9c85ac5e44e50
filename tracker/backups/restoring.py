"""Filling an empty database from a backup, whole or not at all."""

from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, transaction
from django.db import Error as DatabaseError

from rules.models import Campaign, Deck
from rules.refusals import Impossible
from rules.wording import count, listed
from tracker import schema, storage
from tracker.backups import file, scratch


def restore(source: Path) -> None:
    _check_empty()
    with (
        storage.explaining(f"restore {source}", DatabaseError),
        TemporaryDirectory(prefix=storage.DRAFT, dir=settings.DATA_FOLDER) as folder,
    ):
        copy = Path(folder) / "copy"
        keys = file.unpack(source, copy)
        with scratch.opened(copy):
            if scratch.is_newer():
                raise Impossible(f"A newer Woundtrack made {source}. Upgrade this one first.")
            scratch.migrate()
            _fill(keys)


def contents() -> str:
    """What people have put in the database, in words. Empty if they have put in nothing."""
    held = {
        "campaign": Campaign.objects.count(),
        "account": User.objects.count(),
        "deck": Deck.objects.filter(starter=False).count(),
    }
    return listed(count(amount, noun) for noun, amount in held.items() if amount)


def _check_empty() -> None:
    if held := contents():
        raise Impossible(
            f"This database is in use: it holds {held}. A backup goes only into an empty one. "
            "Set WOUNDTRACK_DATA to a new folder, or DATABASE_URL to a new database."
        )


def _fill(keys: list[str]) -> None:
    with schema.one_at_a_time(), transaction.atomic():
        # Someone may have followed the set-up link in the meantime.
        _check_empty()
        scratch.copy_everything(scratch.ALIAS, DEFAULT_DB_ALIAS)
        ContentType.objects.clear_cache()
        # What an upgrade adds after its migrations, such as the permissions of a new model.
        emit_post_migrate_signal(0, False, DEFAULT_DB_ALIAS, apps=apps, plan=[])
        former = [key for key in keys if key != settings.SECRET_KEY]
        storage.FormerKeys(settings.DATA_FOLDER).replace(former)
        _keep_gms_signed_in()


def _keep_gms_signed_in() -> None:
    """Django would answer a former key with a new cookie, which a stream cannot hand over."""
    users = {str(user.pk): user for user in User.objects.all()}
    for session in Session.objects.all():
        data = session.get_decoded()
        user = users.get(data.get(SESSION_KEY, ""))
        if user and data.get(HASH_SESSION_KEY) in set(user.get_session_auth_fallback_hash()):
            data[HASH_SESSION_KEY] = user.get_session_auth_hash()
            session.session_data = SessionStore().encode(data)
            session.save()
