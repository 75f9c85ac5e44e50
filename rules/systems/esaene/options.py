"""Esaene's house rules."""

from typing import Annotated, ClassVar

from pydantic import Field

from rules import options as common
from rules.fields import Quantity
from rules.systems.esaene.maneuvers import Maneuver, starter_set
from rules.table import Table


class Options(common.Options):
    groups: ClassVar = {"Magic": ("magic_pierces", "focus_dc")}

    magic_pierces: bool = Field(
        False,
        title="Magic pierces 1 + Cha modifier of resistance or damage reduction",
        description="So a forceful mage’s small evocations still hurt a creature that resists.",
    )
    focus_dc: Quantity = Field(
        15,
        title="The concentration DC of mystic focus",
        description="In focus, cantrips cost no mana.",
    )
    maneuvers: Annotated[list[Maneuver], Field(max_length=60)] = Field(
        default_factory=starter_set, title="Maneuvers"
    )


def options_of(table: Table) -> Options:
    options: Options = table.campaign.options
    return options
