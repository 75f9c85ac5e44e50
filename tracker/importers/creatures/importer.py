"""Telling the formats of creatures apart, and their import from the command line."""

import re
from argparse import ArgumentParser
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, get_args

from rules import store
from rules.creatures import Creature
from rules.models import Campaign
from rules.refusals import Malformed
from rules.viewer import Viewer
from rules.wording import count
from tracker.importers.creatures import (
    fifth_json,
    fifth_text,
    herolab,
    paragraphs,
    pathfinder,
    plans,
    spreadsheets,
    srd_tables,
)
from tracker.importers.importer import CERTAIN, Importer, Plan
from tracker.importers.reading import Reading
from tracker.importers.source import Source

_MARKS = re.compile(r"\*\*+|__+|^(?:[#> ]|[-*•] (?=[*A-Za-z]))+")
# The Homebrewery's frame around a block, and its mark between a label and a value.
_BREWED = re.compile(r"^\{\{[\w,]*$|^\}\}$|(?<= )::(?= )")
_ITALIC = re.compile(r"([*_])([^*_]+)\1")


class Creatures(Importer[Creature]):
    key = "creatures"
    columns = spreadsheets.COLUMNS

    def claim(self, source: Source, reading: Reading) -> int:
        return CERTAIN if _reader(source) else spreadsheets.claim(source, reading)

    def read(self, source: Source, reading: Reading) -> list[Creature]:
        if reader := _reader(source):
            return reader(reading)
        if source.shape in ("json", "zip"):
            raise Malformed(
                "No creature was found in it. JSON is read from 5etools, 5e-bits, Open5e and "
                "Improved Initiative, and archives from Hero Lab."
            )
        return spreadsheets.read(source, reading)

    def as_json(self, item: Creature) -> dict[str, Any]:
        shown = {name: getattr(item, name) for name in ("name", "max_hp", "ac")}
        return shown | {"con": item.abilities.get("con")}

    def describe(self, item: Creature) -> str:
        armor = "no AC" if item.ac is None else f"AC {item.ac}"
        return f"{item.name}: {item.max_hp} hp, {armor}, {count(len(item.attacks), 'attack')}"

    def add_arguments(self, parser: ArgumentParser) -> None:
        group = parser.add_argument_group("foes and characters")
        group.add_argument(
            "--campaign", type=int, metavar="ID", help="the campaign whose rules and GM they take"
        )
        group.add_argument(
            "--into", choices=get_args(plans.Place), default="bestiary", help="where they go"
        )
        group.add_argument(
            "--roll-hp", action="store_true", help="roll each foe's Hit Dice as it joins a table"
        )
        group.add_argument(
            "--without",
            action="append",
            default=[],
            choices=["level-bonuses"],
            help="what the characters’ totals lack, to be added",
        )

    def plan_command(
        self, items: list[Creature], reading: Reading, options: Mapping[str, Any]
    ) -> Plan:
        if options["campaign"] is None:
            known = Campaign.objects.order_by("id").values_list("id", "name")[:50]
            listed = "".join(f"\n{number}: {name}" for number, name in known)
            raise Malformed(f"Say which campaign with --campaign ID, or add --dry-run.{listed}")
        campaign = store.find(options["campaign"])
        gm = campaign.gms.order_by("id").first()
        if gm is None:
            raise Malformed("That campaign has no GM.")
        answers = {f"includes_{one.replace('-', '_')}": False for one in options["without"]}
        answers["roll_hp"] = options["roll_hp"]
        viewer = Viewer("gm", gm.id, gm.username)
        return plans.make(items, reading, campaign, viewer, options["into"], answers)


def _reader(source: Source) -> Callable[[Reading], list[Creature]] | None:
    """For any format but a spreadsheet."""
    if source.shape == "json":
        return partial(fifth_json.read, source.json) if fifth_json.recognises(source.json) else None
    if source.shape != "text":
        return partial(herolab.read, source) if herolab.recognises(source) else None
    lines = source.text.split("\n")
    if spreadsheets.starts_with_headings(lines):
        return None
    lines = list(map(_without_markdown, lines))
    for layout in (srd_tables, fifth_text, paragraphs, pathfinder):
        if layout.recognises(lines):
            return partial(layout.read, lines)
    return None


def _without_markdown(line: str) -> str:
    line = _BREWED.sub("", line)
    line = _MARKS.sub("", line) if line[:1] in "#>*_|-•" else line.replace("**", "")
    line = italic[2] if (italic := _ITALIC.fullmatch(line.rstrip())) else line
    return line[1:].replace("|", "\t") if line.startswith("|") else line
