"""A creature as a file describes it, in no system's terms. `System.convert` makes it a sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

MAX_ATTACKS = 30
MAX_NOTES = 20_000
Delivery = Literal["melee", "ranged", "natural", "magic"]


@dataclass
class Attack:
    name: str
    # One for each swing.
    bonuses: list[int]
    damage: str
    # Any edition's word for the kind of damage.
    kind: str
    delivery: Delivery
    threat: int = 20
    multiplier: int = 2
    touch: bool = False
    bypasses: str = ""
    # An ability, if the target saves against `dc` instead of being rolled against.
    save: str = ""
    dc: int = 0
    half_on_save: bool = False


@dataclass
class Creature:
    """None, or nothing in a list or a mapping, means that the file does not say."""

    name: str
    max_hp: int
    ac: int | None
    # Where it stands in its file.
    place: str = field(default="", compare=False)
    touch_ac: int | None = None
    flat_footed_ac: int | None = None
    initiative: int | None = None
    speed: int | None = None
    size: str = ""
    class_name: str = ""
    level: int | None = None
    challenge: str = ""
    hit_dice: str = ""
    mana: int | None = None
    player: str = ""
    # A score that the creature lacks, such as a ghoul's Con, is None.
    abilities: dict[str, int | None] = field(default_factory=dict)
    # By "fortitude", "reflex" and "will", or in 5e by ability.
    saves: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    attacks: list[Attack] = field(default_factory=list)
    dr: int | None = None
    dr_bypass: str = ""
    # Points by kind of damage. In 5e, `resistant` halves it.
    resistances: dict[str, int] = field(default_factory=dict)
    resistant: list[str] = field(default_factory=list)
    immune: list[str] = field(default_factory=list)
    vulnerable: list[str] = field(default_factory=list)
    evasion: bool | None = None
    shield: bool | None = None
    # Lines of "Label: text", with whatever no sheet has a place for.
    notes: list[str] = field(default_factory=list)
    # What its reader had to leave to the notes, or to assume, as sentences.
    caveats: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Arrival:
    """Where a creature is going."""

    to_party: bool = False
    # The sheet that it will be laid over.
    current: Any = None
    # To `System.import_questions`.
    answers: Mapping[str, bool] = field(default_factory=dict)


@dataclass
class Conversion:
    # Only the fields that the file gave, so that an update leaves the others alone.
    sheet: dict[str, Any]
    # What does not carry over, as sentences that hold for any creature that they are said of.
    caveats: list[str] = field(default_factory=list)


def given(creature: Creature, *names: str) -> dict[str, Any]:
    """Those of its fields that the file gave."""
    values = ((name, getattr(creature, name)) for name in names)
    return {name: value for name, value in values if value not in (None, "", [], {})}


def laid_over(old: str, lines: Iterable[str]) -> str:
    """Notes in which each imported line replaces that of its label, and the GM's own stay."""
    new = list(lines)
    labels = {line.partition(": ")[0] for line in new}
    own = "\n".join(line for line in old.split("\n") if line.partition(": ")[0] not in labels)
    return "\n".join([own.strip(), *new]).strip()[:MAX_NOTES]
