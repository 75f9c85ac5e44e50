"""Marks for the ids that JSON holds, so that an imported campaign can be given new ones.

A number without a mark is only a number, however much it looks like an id.
"""

from dataclasses import dataclass
from typing import Annotated

# Whatever has its id from the campaign's own block: a character, a wound, a place in the order.
RECORD = "Record"


@dataclass(frozen=True)
class IdOf:
    """Of several marks on one type, the last counts."""

    model: str


RecordId = Annotated[int, IdOf(RECORD)]
