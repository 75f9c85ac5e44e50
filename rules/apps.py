from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class RulesConfig(AppConfig):
    name = "rules"
    verbose_name = "Game"

    def ready(self) -> None:
        post_migrate.connect(_add_starter_decks, sender=self)


def _add_starter_decks(**kwargs: Any) -> None:
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    from rules.decks import editing

    # The decks are written with today's models, which fit only today's tables.
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes("rules")):
        editing.add_starter_decks()
