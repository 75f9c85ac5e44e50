"""Decks and roll tables, for the import page and `woundtrack import`."""

from argparse import ArgumentParser
from collections.abc import Mapping
from typing import Any

from rules.fields import validate
from rules.models.decks import ATTACK_TYPES
from rules.refusals import Malformed
from tracker.importers.decks import foundry, headings, plan, sheets
from tracker.importers.decks.found import FoundCard, file_name
from tracker.importers.importer import CERTAIN, Importer
from tracker.importers.reading import Reading
from tracker.importers.source import Source


class Cards(Importer[FoundCard]):
    key = "cards"
    columns = headings.OFFERED

    def claim(self, source: Source, reading: Reading) -> int:
        if source.shape == "json":
            return CERTAIN if foundry.tables_in(source.json) else 0
        return sheets.claim(source, reading)

    def read(self, source: Source, reading: Reading) -> list[FoundCard]:
        tables = (foundry if source.shape == "json" else sheets).read(source, reading)
        for table in tables:
            table.file = file_name(source)
        return [FoundCard(table, faces) for table in tables for faces in table.cards()]

    def as_json(self, item: FoundCard) -> dict[str, Any]:
        first = item.faces[0]
        return {
            "range": [first.low, first.high] if first.rolls else None,
            "effects": [
                face.effect | {"attack_type": face.attack_type or None} for face in item.faces
            ],
        }

    def describe(self, item: FoundCard) -> str:
        shown = (": ".join(filter(None, (face.attack_type, face.title))) for face in item.faces)
        return f"{item.faces[0].span:>7}  {'; '.join(shown)}".rstrip()

    def add_arguments(self, parser: ArgumentParser) -> None:
        group = parser.add_argument_group("decks and roll tables")
        group.add_argument("--deck", metavar="NAME", help="the deck to make or update")
        group.add_argument("--deck-kind", choices=list(ATTACK_TYPES))
        group.add_argument("--die", help=f"what a table is rolled on, or {plan.NO_DIE} to deal it")
        group.add_argument(
            "--keep-cards", action="store_true", help="keep the deck's cards that the file lacks"
        )

    def plan_command(
        self, items: list[FoundCard], reading: Reading, options: Mapping[str, Any]
    ) -> plan.Plan:
        tables = len({item.table for item in items})
        if options["deck"] and tables > 1:
            raise Malformed(f"--deck names one deck, and the file holds {tables}.")
        given = {"name": options["deck"], "kind": options["deck_kind"], "die": options["die"]}
        chosen = {name: value for name, value in given.items() if value}
        choice = validate(plan.Choice, chosen | {"keep": options["keep_cards"]})
        return plan.Plan(items, reading, dict.fromkeys(range(tables), choice), None)
