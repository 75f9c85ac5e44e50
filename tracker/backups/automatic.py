"""On SQLite, a backup before every migration and after every game session."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from django.apps import AppConfig
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import pre_migrate
from django.dispatch import receiver
from django.utils import timezone

from rules.actions.sessions import EndSession
from rules.engine import table_changed
from rules.models import Entry
from rules.refusals import Refusal
from tracker import storage
from tracker.backups import making, shelf

logger = logging.getLogger(__name__)


class _Background:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "backup")
        self._latest: Future[None] | None = None
        # Why the latest failed, for the admins' pages. SQLite is served by one process.
        self.failure = ""

    def ask(self) -> None:
        # One that has not begun yet will hold this session too.
        if not self._latest or self._latest.running() or self._latest.done():
            self._latest = self._thread.submit(self._run)

    def finish(self) -> None:
        if self._latest:
            self._latest.result()

    def _run(self) -> None:
        try:
            _take("session")
            self.failure = ""
        except Refusal as refusal:
            logger.error("The backup at the end of a session failed. %s", refusal.sentence)
            self.failure = refusal.sentence


background = _Background()


def is_on() -> bool:
    return connection.vendor == "sqlite"


@receiver(table_changed)
def _after_a_session(entries: list[Entry], **kwargs: Any) -> None:
    if entries[0].action == EndSession.verb and not entries[0].undone and is_on():
        transaction.on_commit(background.ask, robust=True)


@receiver(pre_migrate)
def _before_a_migration(sender: AppConfig, plan: list[object], **kwargs: Any) -> None:
    # The signal comes once for each app.
    if sender.label == "tracker" and plan and is_on() and MigrationRecorder(connection).has_table():
        try:
            _take("upgrade")
        except Refusal as refusal:
            why = "The database needs an upgrade, which waits until it has been backed up."
            raise CommandError(f"{why} {refusal.sentence}") from None


def _take(occasion: shelf.Occasion) -> None:
    target = shelf.folder() / shelf.name_for(occasion, timezone.now())
    with storage.explaining(f"use {target.parent}"):
        target.parent.mkdir(mode=0o700, exist_ok=True)
        making.make(target)
        shelf.thin_out(target, occasion)
