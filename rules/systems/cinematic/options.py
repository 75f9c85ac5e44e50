"""Cinematic's house rules."""

from typing import Annotated, ClassVar

from pydantic import Field

from rules import options as common
from rules.fields import ADDED, WHOLE
from rules.systems.cinematic import locations
from rules.table import Table

STRONG_CURE_LEVEL = 3

GENTLER_WOUNDS = common.Preset(
    "Gentler wounds",
    "Fewer wounds and quicker cures: no Con trigger, half must fall in one hit, a critical gives "
    "a wound or a card, and strong cures do both.",
    {
        "wound_on_big_hit": False,
        "half_needs_one_hit": True,
        "critical_wound_or_card": True,
        "strong_cures_do_both": True,
    },
)


class Options(common.Options):
    variants: ClassVar = {"gentler_wounds": GENTLER_WOUNDS}
    groups: ClassVar = {
        "Taking wounds": (
            "wound_on_half",
            "half_needs_one_hit",
            "wound_on_critical",
            "critical_wound_or_card",
            "wound_on_big_hit",
            "one_wound_per_hit",
        ),
        "Living with wounds": ("fester_hours", "strong_cures_do_both", "mortal_limit_from_con"),
        "Foes": ("foes_take_wounds", "foes_fumble"),
        "Chips": ("cap_hero_points", "blue_chips_carry_over"),
    }

    wound_on_half: bool = Field(
        True,
        title="Falling to half hit points wounds",
        description="The hit that takes a character from above half the maximum to half or less.",
    )
    half_needs_one_hit: Annotated[bool, ADDED] = Field(
        False,
        title="Half must fall in one hit",
        description="That hit wounds only if it takes half the maximum by itself. Being worn down "
        "does not.",
    )
    wound_on_critical: bool = Field(
        True, title="A critical wounds", description="However little damage it does."
    )
    critical_wound_or_card: Annotated[bool, ADDED] = Field(
        False,
        title="A critical gives a wound or a card",
        description="Never both. Its victim takes the wound, and can trade it for a critical card.",
    )
    wound_on_big_hit: bool = Field(
        True,
        title="Damage above the Con score wounds",
        description="Rare at low levels. At high levels, nearly every hit does it.",
    )
    one_wound_per_hit: bool = Field(
        False,
        title="A hit gives one wound at most",
        description="Otherwise each trigger gives its own, so one hit can give three.",
    )
    foes_take_wounds: bool = Field(
        False,
        title="Foes take wounds too",
        description="With the same triggers and penalties. A foe is still down at 0 hit points.",
    )
    fester_hours: Annotated[int, Field(ge=1, le=8760), WHOLE] = Field(
        24,
        title="Hours until a wound festers",
        description="Then its −1 on every d20 gives way to its location’s penalty.",
    )
    strong_cures_do_both: Annotated[bool, ADDED] = Field(
        False,
        title="A strong cure heals hit points and a wound",
        description=f"A cure spell of level {STRONG_CURE_LEVEL} or more. Any other cure does one "
        "or the other.",
    )
    mortal_limit_from_con: bool = Field(
        False,
        title="The mortal limit starts at −Con, not −10",
        description="Each wound still brings it one closer.",
    )
    foes_fumble: bool = Field(
        True,
        title="Foes fumble too",
        description="A foe’s natural 1 can deal it a fumble card. Otherwise it only misses.",
    )
    cap_hero_points: bool = Field(
        True, title="A character holds at most 3 hero points", description="Otherwise any number."
    )
    blue_chips_carry_over: bool = Field(
        False,
        title="Blue chips carry over between sessions",
        description="Otherwise every player starts each session with 1.",
    )
    wound_locations: locations.LocationTable = Field(
        default_factory=locations.standard, title="Wound locations"
    )

    @property
    def criticals_give_a_choice(self) -> bool:
        return self.wound_on_critical and self.critical_wound_or_card

    @property
    def location_rows(self) -> list[tuple[str, str, str]]:
        """C16's table in words: the faces, the place, and its penalty once festered."""
        table = self.wound_locations
        return [
            (
                locations.faces_of(table, at),
                at,
                locations.penalty(table[at].modifiers, table[at].note),
            )
            for at in locations.PLACES
        ]


def options_of(table: Table) -> Options:
    options: Options = table.campaign.options
    return options
