"""The columns of a deck's sheet, and the headings that they go by."""

from rules.models.decks import ATTACK_TYPES
from tracker.importers.columns import Column
from tracker.importers.decks import effects

_DICE = [f"{n}d{sides}" for n in ("", 1, 2, 3) for sides in (4, 6, 8, 10, 12, 20, 100)]
_TEXT = (
    *("description", "mechanic", "mechanics", "details", "rules", "effect text", "desc"),
    *("what happens", "game effect", "rules text"),
)
# A text if it stands alone, and beside another, whichever is shorter is the title.
EITHER = (
    "effect",
    "effects",
    "result",
    "outcome",
    "critical",
    "crit",
    "fumble",
    "injury",
    "critical hit",
    "critical effect",
    "fumble effect",
    "consequence",
)
_EFFECT = [
    Column("text", "Text", (*_TEXT, *EITHER)),
    Column("title", "Title", ("name", "effect name", "card name", "card title", *EITHER)),
    Column("damage_factor", "Damage factor", ("factor", "multiplier", "damage multiplier")),
    Column("condition", "Condition", ("status", "conditions")),
    Column("duration", "Duration", ("lasts",)),
    Column("modifiers", "Modifiers", ("penalties",)),
    Column("bleed", "Bleed", ("bleeding", "bleed damage")),
]
_OF_A_ROW = [
    Column("roll", "Roll", ("range", "die roll", "dice roll", "roll range", "d%", *_DICE)),
    Column("low", "From", ("min", "minimum", "roll min", "min roll", "start")),
    Column("high", "To", ("max", "maximum", "roll max", "max roll", "end")),
    Column("weight", "Weight", ("chance", "odds", "probability", "frequency", "percent")),
    Column("card", "Card", ("card number", "card no", "card id", "no", "number", "id")),
    Column("attack_type", "Attack type", ("damage type", "weapon type")),
    *_EFFECT,
    Column("more", "More text", (*_TEXT, *EITHER, "flavor", "flavour", "flavor text", "notes")),
    Column("deck", "Deck", ("deck name", "table", "table name")),
    Column("kind", "Deck kind"),
    Column("die", "Deck die"),
]


def _of_a_type(attack_type: str, part: Column) -> Column:
    """A column of a sheet that has a row a card, such as "Slashing" or "Slashing title"."""
    words = (attack_type, *effects.SYNONYMS[attack_type])
    parts = (part.label, *part.aliases[:3], "effect") if part.key in ("text", "title") else ()
    aliases = [f"{word} {name}" for name in (*parts, part.label) for word in words]
    if part.key != "text":
        return Column(f"{attack_type}_{part.key}", f"{attack_type} {part.label}", aliases)
    return Column(f"{attack_type}_text", f"{attack_type.title()} effect", (*aliases, *words))


ALL = [*_OF_A_ROW, *(_of_a_type(one, part) for one in effects.SYNONYMS for part in _EFFECT)]
_USUAL = {f"{one}_text" for types in ATTACK_TYPES.values() for one in types}
# Those that a user may match for themselves.
OFFERED = [*_OF_A_ROW, *(column for column in ALL if column.key in _USUAL)]
