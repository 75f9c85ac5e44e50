"""How much a campaign's file can hold. Export and import both ask, so no file is made in vain."""

from collections import Counter

from django.db.models import Model

from rules.actions.players import MAX_PLAYERS
from rules.bulk import Row
from rules.common.roster import MAX_CHARACTERS
from rules.models import Beast, Campaign, Character, Deck, FormerNumbering, Player, Record
from rules.models.campaign import ID_BLOCK
from rules.refusals import Impossible

MB = 2**20
MAX_BYTES, MAX_UNPACKED, MAX_ROW_BYTES, MAX_ROWS = 32 * MB, 256 * MB, 8 * MB, 300_000
# The rest of its block is left to play with.
MAX_IDS = ID_BLOCK // 2
# Undoing a departure can take a table past its own limits.
MAX_OF: dict[type[Model], tuple[int, str]] = {
    Player: (MAX_PLAYERS, "players at the table"),
    Character: (MAX_CHARACTERS, "characters at the table"),
    Deck: (200, "decks"),
    Beast: (2000, "foes from a bestiary"),
    FormerNumbering: (100, "earlier imports behind it"),
}


class Tally:
    """Refuses the row that is one too many."""

    def __init__(self) -> None:
        self._counts: Counter[type[Model]] = Counter()

    def count(self, model: type[Model], row: Row) -> None:
        if model is Campaign and row["serial"] > MAX_IDS:
            raise _at_most(f"{MAX_IDS:,} ids in use")
        if model in MAX_OF and not (issubclass(model, Record) and row["archived"]):
            self._counts[model] += 1
            most, things = MAX_OF[model]
            if self._counts[model] > most:
                raise _at_most(f"{most:,} {things}")


def check_size(*, packed: int = 0, unpacked: int = 0, rows: int = 0, row_bytes: int = 0) -> None:
    if packed > MAX_BYTES:
        raise _at_most(f"{MAX_BYTES // MB} MB")
    if unpacked > MAX_UNPACKED:
        raise _at_most(f"{MAX_UNPACKED // MB} MB once it is unpacked")
    if rows > MAX_ROWS:
        raise _at_most(f"{MAX_ROWS:,} rows")
    if row_bytes > MAX_ROW_BYTES:
        raise _at_most(f"{MAX_ROW_BYTES // MB} MB in one row")


def _at_most(limit: str) -> Impossible:
    return Impossible(f"A campaign’s file can have at most {limit}. A backup has no limit.")
