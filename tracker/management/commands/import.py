import json
from copy import deepcopy
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from rules.refusals import Malformed, Refusal
from rules.wording import count
from tracker import schema
from tracker.importers import limits
from tracker.importers.importer import Importer
from tracker.importers.reading import Reading, Remark
from tracker.importers.registry import IMPORTERS
from tracker.importers.source import Source

_REMARKS_SHOWN = 20


class Command(BaseCommand):
    help = "Imports cards, foes or characters from a file: all of them, or none."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="print what it holds, only")
        parser.add_argument("--json", action="store_true", help="print what it holds as JSON")
        parser.add_argument(
            "--as",
            choices=[importer.key for importer in IMPORTERS],
            help="what it holds, if that cannot be told from its content",
        )
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="FIELD=HEADING",
            help="read a field from this heading or column number, or from none with -",
        )
        parser.add_argument(
            "--header-row", type=int, metavar="N", help="the row of headings, or 0 for none"
        )
        for importer in IMPORTERS:
            importer.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self._import(options)
        except Refusal as refusal:
            raise CommandError(refusal.sentence) from None

    def _import(self, options: dict[str, Any]) -> None:
        source = _open(options["file"])
        reading = Reading(dict(map(_choice, options["column"])), options["header_row"])
        importer = _importer(source, reading, options["as"])
        items = importer.load(source, reading)
        _stop_at_problems(reading)
        if options["dry_run"]:
            said = "\n".join(map(importer.describe, items))
        else:
            schema.bring_up_to_date()
            plan = importer.plan_command(items, reading, options)
            _stop_at_problems(reading)
            said = plan.save()
        if reading.notices:
            self.stderr.write(_listed(reading.notices), style_func=str)
        if options["json"]:
            found = {importer.key: [importer.as_json(item) for item in items]}
            said = json.dumps({"cards": [], "creatures": []} | found)
        self.stdout.write(said)


def _open(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            return Source(file.read(limits.BYTES.most + 1), path.name)
    except OSError as error:
        raise Malformed(f"Could not read {path}: {error.strerror}.") from None


def _choice(option: str) -> tuple[str, str]:
    field, _, heading = option.partition("=")
    fields = dict.fromkeys(column.key for importer in IMPORTERS for column in importer.columns)
    if field not in fields or not heading:
        raise Malformed(f"--column takes FIELD=HEADING. The fields are {', '.join(fields)}.")
    return field, heading


def _importer(source: Source, reading: Reading, key: str | None) -> Importer[Any]:
    claims = {
        importer: importer.key == key if key else importer.claim(source, deepcopy(reading))
        for importer in IMPORTERS
    }
    if not any(claims.values()):
        raise Malformed(
            "Found no cards or creatures in it. A table needs headings such as Name, HP and AC, "
            "or Roll and Effect; without them, say what it holds with --as and --column."
        )
    return max(claims, key=claims.__getitem__)


def _stop_at_problems(reading: Reading) -> None:
    if reading.problems:
        unmatched = [one.key for matching in reading.matchings for one in matching.missing]
        advice = f"\nName a column like this: --column {unmatched[0]}=HEADING" if unmatched else ""
        raise Malformed(f"Nothing was imported.\n{_listed(reading.problems)}{advice}")


def _listed(remarks: list[Remark]) -> str:
    more = len(remarks) - _REMARKS_SHOWN
    rest = [f"And {count(more, 'other')}."] if more > 0 else []
    return "\n".join([*map(str, remarks[:_REMARKS_SHOWN]), *rest])
