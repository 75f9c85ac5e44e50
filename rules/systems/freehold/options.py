"""Freehold's house rules."""

from pydantic import Field

from rules import sheet
from rules.table import Table


class Options(sheet.Options):
    con_saves: bool = Field(False, title="A long rest takes a Con save each, not one party check")
    no_armor_rule: bool = Field(False, title="Sleeping in armor gives no disadvantage")
    no_rest_in_heavy_armor: bool = Field(False, title="Instead, heavy armor rules out a long rest")
    flat_circumstances: bool = Field(False, title="Each circumstance is ±2, not advantage")
    rest_heals_level: bool = Field(False, title="A long rest heals the character’s level")
    rest_returns_all_hit_dice: bool = Field(False, title="A long rest returns all hit dice")
    magic_heals_temporary: bool = Field(False, title="Magic heals only temporary hit points")
    magic_heals_once: bool = Field(False, title="Magic heals once between rests")
    wounds_cost_hp: bool = Field(False, title="Every wound also costs 1 maximum hit point")
    wounds_use_modifier: bool = Field(False, title="Wounds use the Con modifier, not the score")
    own_death_saves: bool = Field(False, title="Players roll their own death saves in combat")


def options_of(table: Table) -> Options:
    options: Options = table.campaign.options
    return options
