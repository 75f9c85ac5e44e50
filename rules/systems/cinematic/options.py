"""Cinematic's house rules."""

from typing import Annotated

from pydantic import Field

from rules import sheet
from rules.fields import WHOLE
from rules.systems.cinematic import locations
from rules.table import Table


class Options(sheet.Options):
    wound_on_half: bool = Field(True, title="Falling to half hit points wounds")
    wound_on_critical: bool = Field(True, title="A critical wounds")
    wound_on_big_hit: bool = Field(True, title="Damage above the Con score wounds")
    one_wound_per_hit: bool = Field(False, title="A hit gives one wound at most")
    foes_take_wounds: bool = Field(False, title="Foes take wounds too")
    fester_hours: Annotated[int, Field(ge=1, le=8760), WHOLE] = Field(
        24, title="Hours until a wound festers"
    )
    mortal_limit_from_con: bool = Field(False, title="The mortal limit starts at −Con, not −10")
    foes_fumble: bool = Field(True, title="Foes fumble too")
    cap_hero_points: bool = Field(True, title="A character holds at most 3 hero points")
    blue_chips_carry_over: bool = Field(False, title="Blue chips carry over between sessions")
    wound_locations: locations.LocationTable = Field(
        default_factory=locations.standard, title="Wound locations"
    )


def options_of(table: Table) -> Options:
    options: Options = table.campaign.options
    return options
