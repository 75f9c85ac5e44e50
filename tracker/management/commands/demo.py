import json
from dataclasses import asdict
from typing import Any

from django.core.management import BaseCommand, CommandParser

from tracker import demo, schema


class Command(BaseCommand):
    help = "Adds the sample campaigns if they are missing, and prints the way into them."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print token, url and campaigns")

    def handle(self, *args: Any, **options: Any) -> None:
        schema.bring_up_to_date()
        sample = demo.ensure()
        if options["json"]:
            self.stdout.write(json.dumps(asdict(sample)))
        else:
            self.stdout.write(f"Run “woundtrack serve”, then open this path on it:\n{sample.url}")
