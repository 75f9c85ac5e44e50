"""Esaene's house rules."""

from typing import Annotated

from pydantic import Field

from rules import sheet
from rules.fields import Quantity
from rules.systems.esaene.maneuvers import Maneuver, starter_set
from rules.table import Table


class Options(sheet.Options):
    magic_pierces: bool = Field(
        False, title="Magic pierces 1 + Cha modifier of resistance or damage reduction"
    )
    focus_dc: Quantity = Field(15, title="The concentration DC of mystic focus")
    maneuvers: Annotated[list[Maneuver], Field(max_length=60)] = Field(
        default_factory=starter_set, title="Maneuvers"
    )


def options_of(table: Table) -> Options:
    options: Options = table.campaign.options
    return options
