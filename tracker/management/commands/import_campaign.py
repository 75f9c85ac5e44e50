from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandParser

from rules.refusals import Malformed
from rules.transfer.importing import IncomingCampaign
from rules.wording import listed
from tracker import storage, transfers
from tracker.management.files import FileCommand


class Command(FileCommand):
    help = "Adds an exported campaign to this server, as a new one."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--gm", metavar="NAME", help="its GM; default: the only account")
        parser.add_argument("--dry-run", action="store_true", help="say what it holds, and stop")

    def work(self, path: Path, options: dict[str, Any]) -> str:
        gm = _account(options["gm"])
        with storage.explaining(f"read {path}"), path.open("rb") as stream:
            if options["dry_run"]:
                preview = IncomingCampaign(stream, gm.id, trial=True).preview
                outcome = "Nothing is saved."
            else:
                preview = transfers.bring_in(stream, gm.id)
                outcome = f"{gm.username} runs it at /campaigns/{preview.campaign.id}/"
        return f"{preview.campaign.name}: {preview.summary}\n{outcome}"


def _account(name: str | None) -> User:
    accounts = User.objects.filter(is_active=True).order_by("username")
    match list(accounts.filter(username=name) if name else accounts):
        case [only]:
            return only
    if not accounts:
        raise Malformed("A campaign needs a GM. Run “woundtrack serve”, and make your account.")
    names = listed((f"“{one.username}”" for one in accounts), "or")
    raise Malformed(f"Say who will run it with --gm: {names}.")
