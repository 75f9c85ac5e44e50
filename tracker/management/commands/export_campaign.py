from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from rules.models import Campaign
from rules.refusals import Impossible, Unseen
from rules.transfer import exporting, file
from tracker import storage
from tracker.management.files import FileCommand


class Command(FileCommand):
    help = "Writes one campaign, with its log, decks and encounters, to a file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", metavar="ID", type=int, help="the number in its page's address")
        super().add_arguments(parser)

    def work(self, path: Path, options: dict[str, Any]) -> str:
        names = dict(Campaign.objects.order_by("id").values_list("id", "name"))
        if options["id"] not in names:
            known = "".join(f"\n{number:>6}  {name}" for number, name in names.items())
            raise Unseen(f"There is no campaign {options['id']}.{known}")
        with storage.explaining(f"write {path}"):
            if not storage.is_vacant(path) and not file.is_one(path):
                raise Impossible(f"{path} exists, and is not a campaign. Choose another name.")
            with storage.written_whole(path) as out:
                exporting.write(options["id"], out)
        return f"Exported {names[options['id']]} to {path}"
