"""Freehold's house rules."""

from typing import ClassVar

from pydantic import Field

from rules import options as common
from rules.table import Table

COSTLIER_WOUNDS = common.Preset(
    "Costlier wounds",
    "A wound buys back less of a hit, and always costs a hit point for good.",
    {"wounds_use_modifier": True, "wounds_cost_hp": True},
)


class Options(common.Options):
    variants: ClassVar = {"costlier_wounds": COSTLIER_WOUNDS}
    groups: ClassVar = {
        "Wounds and falling": ("wounds_use_modifier", "wounds_cost_hp", "own_death_saves"),
        "Getting a night’s sleep": (
            "con_saves",
            "flat_circumstances",
            "no_armor_rule",
            "no_rest_in_heavy_armor",
        ),
        "What a long rest gives": ("rest_heals_level", "rest_returns_all_hit_dice"),
        "Magical healing": ("magic_heals_temporary", "magic_heals_once"),
    }

    con_saves: bool = Field(
        False,
        title="A long rest takes a Con save each, not one party check",
        description="So some can sleep while others lie awake. A ranger’s terrain then helps all.",
    )
    no_armor_rule: bool = Field(
        False,
        title="Sleeping in armor gives no disadvantage",
        description="Otherwise it does once more than half the party wears medium or heavy.",
    )
    no_rest_in_heavy_armor: bool = Field(
        False,
        title="Heavy armor rules out a long rest",
        description="For its wearer alone, in place of the party’s disadvantage.",
    )
    flat_circumstances: bool = Field(
        False,
        title="Each circumstance is ±2, not advantage",
        description="So they add up, where otherwise any one cancels all of the other kind.",
    )
    rest_heals_level: bool = Field(
        False,
        title="A long rest heals the character’s level",
        description="Otherwise it gives no hit points but those of the hit dice spent.",
    )
    rest_returns_all_hit_dice: bool = Field(
        False,
        title="A long rest returns all hit dice",
        description="Otherwise half of them, and at least 1.",
    )
    magic_heals_temporary: bool = Field(
        False,
        title="Magic heals only temporary hit points",
        description="It still stabilizes the dying. Hit dice heal as ever.",
    )
    magic_heals_once: bool = Field(
        False,
        title="Magic heals once between rests",
        description="For each patient. A short rest counts.",
    )
    wounds_cost_hp: bool = Field(
        False,
        title="Every wound also costs 1 maximum hit point",
        description="On top of its step on the track that the player picks.",
    )
    wounds_use_modifier: bool = Field(
        False,
        title="Wounds use the Con modifier, not the score",
        description="At Con 14 and level 5, a wound is then worth 7 hit points, not 19.",
    )
    own_death_saves: bool = Field(
        False,
        title="Players roll their own death saves in combat",
        description="The phone asks for it. One not rolled by the turn’s end is rolled then.",
    )


def options_of(table: Table) -> Options:
    options: Options = table.campaign.options
    return options
