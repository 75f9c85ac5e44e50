"""What the commands that write or read one file have in common."""

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from rules.refusals import Refusal
from tracker import schema


class FileCommand(BaseCommand):
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, **options: Any) -> str:
        schema.bring_up_to_date()
        try:
            # Resolved, so that writing to a link replaces what it points to.
            return self.work(options["file"].expanduser().resolve(), options)
        except Refusal as refusal:
            raise CommandError(refusal.sentence) from None

    def work(self, path: Path, options: dict[str, Any]) -> str:
        """Gives what to print."""
        raise NotImplementedError
