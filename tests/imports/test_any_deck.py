"""No file, however odd, breaks the deck reader."""

from hypothesis import given
from hypothesis import strategies as st

from rules.models import CardEffect
from tests.imports.decks import foundry, load


def sound(content):
    """Whatever is read could be saved, and whatever is not read is explained."""
    cards, reading = load(content)
    assert cards or reading.problems
    for card in cards:
        assert len({face.attack_type for face in card.faces}) == len(card.faces)
        assert len({face.span for face in card.faces}) == 1
        for face in card.faces:
            assert face.low is None or face.low <= face.high
            CardEffect(**face.effect).full_clean(["card"], False, False)


HEADINGS = "Roll d20 From To Card Type Title Effect Text Factor Condition Duration Bleed Deck"
HEADINGS += " Slashing Magic Melee # Notes"
CELLS = "1 2-3 00 0 96-00 20+ <3 ≤0 -2 3-Feb 1/2/27 46421 slashing fire/cold"
CELLS += " dazed 1d4r x3 — A:_b ! ² ٣ 1d0"
cells = (
    st.sampled_from(["", *CELLS.split()]) | st.text(max_size=8) | st.text("0-9/+ .<d", max_size=6)
)


@given(
    st.lists(st.sampled_from([*HEADINGS.split(), "Deck die", ""]), max_size=6),
    st.lists(st.lists(cells, max_size=6), max_size=6),
    st.sampled_from(",\t|"),
)
def test_no_sheet_breaks_the_reader(headings, rows, between):
    sound("\n".join(between.join(row) for row in [headings, *rows]))


markup = st.lists(
    st.sampled_from(
        ["<p>", "<![", "<b>", "</b>", "[[", "]]", "@A[", "]", "&#", "{", "x", " ", "\0"]
    )
)
values = st.recursive(
    st.none() | st.integers(-2, 30) | st.floats() | st.text(max_size=5) | markup.map("".join),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
results = st.fixed_dictionaries(
    {"range": st.just([1, 2]) | values},
    optional=dict.fromkeys(["text", "name", "description"], values),
)


@given(st.lists(results | values, max_size=4), values, values)
def test_no_foundry_table_breaks_the_reader(its_results, name, formula):
    sound(foundry(*its_results, name=name, formula=formula))
