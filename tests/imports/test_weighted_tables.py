"""Tables that give each row's odds and no ranges."""

import pytest

from tests.imports.decks import foundry, load, problems, read

pytestmark = pytest.mark.rule("T23")


def rolled(content):
    cards, reading = load(content)
    assert reading.problems == []
    return cards[0].table.die, [face.span for card in cards for face in card.faces]


@pytest.mark.parametrize(
    ("weights", "die", "spans"),
    [
        (["5", "3", "1"], "d9", ["1–5", "6–8", "9"]),
        (["0.5", "0,3", "0.2"], "d10", ["1–5", "6–8", "9–10"]),
        (["50%", "30 %"], "d100", ["1–50", "51–80"]),
        (["97.5%", "2.5%"], "d200", ["1–195", "196–200"]),
        (["2", "0", "2"], "d4", ["1–2", "3–4"]),
    ],
)
def test_each_row_gets_a_range_as_wide_as_its_weight(weights, die, spans):
    assert rolled("Weight\tEffect\n" + "".join(f"{one}\tOuch\n" for one in weights)) == (die, spans)


def test_ranges_are_believed_before_weights_whatever_their_heading():
    assert read("Weight,d6,Effect\n1,1-5,Nick\n1,6,Gash", "span") == [["1–5"], ["6"]]
    assert read("Chance,Effect\n01-60,Nick\n61-00,Gash", "span") == [["1–60"], ["61–100"]]


def test_words_for_a_frequency_are_not_weights():
    assert read("Effect,Frequency\nNick,common\nGash,rare", "span title") == [["|Nick"], ["|Gash"]]


def test_each_attack_type_is_rolled_by_itself_on_the_same_die():
    table = "Attack type,Weight,Effect\nslashing,3,Nick\nslashing,1,Gash\npiercing,{},Prick"
    assert rolled(table.format(4)) == ("d4", ["1–3", "4", "1–4"])
    assert "must add up to the same" in problems(table.format(5))[0]


def test_a_weight_that_cannot_be_read_or_rolled_is_a_problem():
    assert problems("Weight,Effect\n1,Nick\n2,Gash\nlots,Maim") == [
        "Row 4: Its weight is “lots”, not such as 3 or 15%."
    ]
    assert "Round them" in problems("Weight,Effect\n1,Nick\n900000,Gash")[0]


def test_foundry_results_without_ranges_go_by_weight():
    table = foundry({"text": "Slip", "weight": 3}, {"text": "Fall", "weight": 1}, formula="1d20")
    assert rolled(table) == ("d4", ["1–3", "4"])
