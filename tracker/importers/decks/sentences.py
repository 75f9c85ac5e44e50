"""Effects typed one to a line, with no rolls and no columns."""

import re

from tracker.importers import limits, text
from tracker.importers.decks import effects
from tracker.importers.grids import Grid, Row

_BULLET = re.compile(r"^[-*•] ")
_CARD = re.compile(r"#* ?card #?\d{1,4}[.:]?", re.IGNORECASE)
# Prose has a space after its commas, and a spreadsheet's rows have none.
_DELIMITED = re.compile(r"[\t|]|[,;](?=[^\s\d])")
_ENDS = (".", "!", "?", ")")


def as_grids(whole: str) -> list[Grid]:
    """None unless every line is a sentence, starts "Slashing:", or heads a card."""
    if _DELIMITED.search(whole):
        return []
    rows, card = [], ""
    for number, raw in enumerate(whole.split("\n"), 1):
        line = _BULLET.sub("", raw.strip())
        label, _, rest = line.partition(": ")
        if _CARD.fullmatch(line):
            card = str(number)
        elif rest and effects.types_named(text.key(label)):
            rows.append(Row(number, [card, label, rest]))
        elif line.endswith(_ENDS):
            rows.append(Row(number, [card, "", line]))
        elif line:
            return []
    limits.ROWS.check(len(rows))
    headings = Row(0, ["Card", "Attack type", "Text"])
    return [Grid("", [headings, *rows], headed=True, unit="line")] if len(rows) > 1 else []
