"""Whatever is bought, in whatever order, the ledger accounts for the sheet."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.refusals import Impossible

START = 5000
STEPS = st.one_of(
    st.tuples(
        st.sampled_from(["skill", "skill", "specialty", "magic", "back"]),
        st.sampled_from(["medicine", "melee"]),
    ),
    st.tuples(st.just("element"), st.sampled_from(["fire", "water", "air"])),
    st.just(("magic_power", "")),
)
CAREERS = st.sampled_from(
    [("soldier",), ("cleric", "medicine", "water"), ("wizard", "fire", "air")]
)


def by_the_book(details, career, learned):
    """The sheet's price, worked out from the rulebook alone."""

    def price(dots, scale, halved):
        return sum(scale[:dots]) // (2 if halved else 1)

    total = price(details.magic_power, (20, 40, 80, 160, 320), career != "soldier")
    for name, held in details.skills.items():
        total += price(held.rating + held.turned, (2, 4, 8, 16, 32), name in details.favored)
        total += price(held.turned, (2, 4, 6, 8, 10), name in details.favored)
    for name, dots in details.elements.items():
        opposed = {"fire": "water", "water": "fire"}.get(name) in learned[: learned.index(name)]
        total += price(dots, (4, 8, 14, 24, 42), name in details.favored) * (2 if opposed else 1)
    return total


@pytest.mark.rule("K5", "K6", "K7", "K8", "K9", "K14")
@settings(max_examples=20)
@given(career=CAREERS, steps=st.lists(STEPS, min_size=15, max_size=30))
def test_the_ledger_equals_the_price_of_the_sheet_plus_fees(game, career, steps):
    hero, learned, fees = game.hero(*career, xp=START), [], 0
    for trait, name in steps:
        with suppress(Impossible):
            if trait == "back":
                before = by_the_book(game.details(hero), career[0], learned)
                game.do("unspecialise", target=hero, name=name)
                fees += 2 + before - by_the_book(game.details(hero), career[0], learned)
            else:
                game.buy(hero, trait, name, aspect="herbs")
                learned += [name] * (trait == "element")
    details = game.details(hero)
    assert details.price == by_the_book(details, career[0], learned)
    assert details.xp_spent == details.price + fees == START - details.xp
    assert details.fees == fees
    assert sum(row.xp for row in details.ledger) == details.xp
    game.do("remove_characters", targets=[hero])


@pytest.mark.rule("K8", "T5")
def test_what_the_gm_writes_by_hand_is_in_the_ledger_too(game):
    hale = game.hero(xp=10, skills="melee 2")
    game.do("edit_character", target=hale, sheet={"xp": 25, "skills": "melee 2, lore 2"})
    assert [(row.xp, row.worth) for row in game.details(hale).ledger] == [(10, 3), (15, 6)]


@pytest.mark.rule("K8", "T24")
def test_undoing_a_purchase_takes_its_row_back(game):
    sam = game.seat()
    hale = game.hero(player=sam)
    before = game.details(hale)
    game.do("build", sam, target=hale, magic_power=1, skills={"war": {"dots": 2}})
    game.do("undo", sam)
    assert game.details(hale) == before
