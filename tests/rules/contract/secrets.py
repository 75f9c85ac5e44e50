"""Marks on everything that T3 keeps from players, and the search for them."""

import re

from pydantic_core import to_json

MARK = "Hush"
# A secret sheet's numbers start from these, and play moves them only a little.
SMALL = 950
LARGE = 95_000

_MARKED = re.compile(rf"{MARK}|\b9\d\d\b|\b9\d{{4}}\b", re.IGNORECASE)
_ID_OR_TIME = re.compile(r'"(?:id|entry|amends|clock|\w+_at|\w+_in)":\d+')
# A refusal that states the limit of any bonus, which happens to look like a mark.
_LIMIT = re.compile(r"must be at (?:most |least -)999\.")


def check(sent, table, viewer):
    """`sent` went to a player or to the table screen."""
    text = to_json(sent, fallback=dict).decode()
    unseen = [
        one.id
        for one in table.characters
        if one.hidden and not one.is_pc and one.player_id != viewer.id
    ]
    assert not [one for one in unseen if str(one) in text], "a hidden creature's id was sent"
    assert not [kind for kind in ("critical", "fumble") if str(table.pile(kind).seed) in text]
    text = _LIMIT.sub("", _ID_OR_TIME.sub("", text))
    found = _MARKED.search(text)
    assert not found, f"{viewer} was sent: {text[max(0, found.start() - 200) : found.end() + 80]}"
