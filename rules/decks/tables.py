"""Roll tables: ranges on a die, rolled with replacement in place of a deck (T23)."""

from collections.abc import Iterable

from rules.decks import faces
from rules.decks.faces import CardFace
from rules.play import Play
from rules.wording import listed, number

# A table may put any number of rows on one roll, and the log names only so many.
_OTHERS_NAMED = 3


def roll(
    play: Play, deck: str, attack_type: str, rows: Iterable[CardFace], typed: int | None, nth: int
) -> CardFace:
    """Of the rows that hold the roll: the best for this attack, the narrowest, the first."""
    die, order = play.table.pile(deck).die, faces.readings(deck, attack_type)
    purpose = f"the {deck} table" + f" of attack {nth}" * (nth > 1)
    rolled = play.dice.roll(purpose, die, typed=typed, field_name="table_roll")
    notes = (f"{number(rolled.total)} on {die}, {rolled.source}",)
    held = sorted(
        (row for row in rows if rolled.total in row.rolls),
        key=lambda row: (order.index(row.attack_type), len(row.rolls), row.card_id),
    )
    if not held:
        text = f"The table has no row for {number(rolled.total)}."
        return CardFace(0, None, None, attack_type, "No special effect", text, notes=notes)
    best, *others = held
    titles = [row.title for row in others if row.attack_type == best.attack_type][:_OTHERS_NAMED]
    return best._replace(notes=(*notes, f"also on that roll: {listed(titles)}" * bool(titles)))
