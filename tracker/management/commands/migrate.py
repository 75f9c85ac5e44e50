from typing import Any

from django.core.management.commands import migrate

from rules import sequences


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        with sequences.kept(options["database"]):
            super().handle(*args, **options)
