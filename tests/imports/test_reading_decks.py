"""Decks and tables, in the shapes that GMs keep them in."""

from datetime import datetime

import pytest

from tests.imports.decks import foundry, load, problems, read, spans, tables
from tests.imports.files import workbook


def test_a_row_a_card_has_a_column_for_each_attack():
    assert read("Melee,Ranged\nTrip: You fall.,Snap! The string goes.\nDrop,—") == [
        ["|melee|Trip|You fall.", "|ranged|Snap!|The string goes."],
        ["|melee|Drop|"],
    ]


def test_each_attack_can_have_columns_for_its_title_and_mechanics():
    sheet = "Slashing Title;Slashing Effect;Slashing Bleed;Blunt name;Blunt text\n"
    sheet += "Cut;Deep;1d4;Thud;Hard"
    assert read(sheet, "attack_type title text bleed") == [
        ["slashing|Cut|Deep|1d4", "bludgeoning|Thud|Hard|"]
    ]


@pytest.mark.parametrize("numbers", ["1,1,2,2", "1,,2,"])
def test_a_row_an_effect_is_gathered_by_its_card_even_from_merged_cells(numbers):
    effects = ["melee,A", "magic,B", "melee,C", "ranged,D"]
    rows = map(",".join, zip(numbers.split(","), effects, strict=True))
    assert read("Card,Type,Title,Text\n" + "\n".join(rows), "title") == [["A", "B"], ["C", "D"]]


def test_rows_of_the_four_attacks_fill_cards_in_turn():
    rows = [f"{kind},{kind}{n},Ouch" for kind in ("S", "P", "B", "Spell") for n in (1, 2)]
    assert read("\n".join(["Type,Name,Effect", *rows]), "title") == [
        ["S1", "P1", "B1", "Spell1"],
        ["S2", "P2", "B2", "Spell2"],
    ]


def test_rows_of_one_range_are_one_card_and_an_energy_is_its_own_column():
    sheet = 'roll,damage_type,effect\n1-2,piercing,Jab\n1-2,magic:fire,"Lit! It burns, a lot."'
    assert read(sheet) == [["1–2|piercing|Jab|", "1–2|fire|Lit!|It burns, a lot."]]


@pytest.mark.parametrize(
    "table",
    [
        "01-04|Graze ### A nick, no more.\n5|Gash ### Deep.",
        "01–04\tGraze\tA nick, no more.\n05\tGash\tDeep.",
        "Crits\n1-4. Graze: A nick, no\nmore.\n5. Gash: Deep.",
        "1 to 4;Graze: A nick, no more.\n5 to 5;Gash: Deep.",
        "Result;Effect\n1-4;Graze: A nick, no more.\n5;Gash: Deep.",
        "Card;Effect;Score\nGraze;A nick, no more.;1-4\nGash;Deep.;5",
        "Wurf;Titel;Wirkung\n1-4;Graze;A nick, no more.\n5;Gash;Deep.",
        "From\tTo\tResult\tDescription\n1\t4\tGraze\tA nick, no more.\n5\t\tGash\tDeep.",
        "d6\tEffect\td6\tEffect\n1-4\tGraze - A nick, no more.\t5\tGash - Deep.",
        "|d6|Effect|\n|--|--|\n| 1–4 | **Graze.** A nick, no more. |\n|||\n| 5 | Gash<br>Deep. |",
        workbook(
            Sheet1=[
                ["My crits"],
                ["Roll", "Effect"],
                ["1-4", "Graze: A nick, no more."],
                [5, "Gash: Deep."],
            ]
        ),
    ],
    ids=lambda table: table[:12] if isinstance(table, str) else "workbook",
)
def test_one_table_reads_the_same_in_every_shape(table):
    assert read(table) == [["1–4||Graze|A nick, no more."], ["5||Gash|Deep."]]


def test_utf_8_is_not_taken_for_a_code_page():
    rows = "".join(f"Cut {n},The blade goes in under the arm · and comes out\n" for n in range(9))
    assert "arm · and" in read(f"Title,Text\n{rows}")[0][0]


def test_a_first_row_that_begins_with_an_attack_type_is_no_heading():
    assert read("slashing,Cut,Deep\npiercing,Jab,Far", "attack_type title") == [
        ["slashing|Cut"],
        ["piercing|Jab"],
    ]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["01–05", "6 to 95", "96-00"], ["1–5", "6–95", "96–100"]),
        (["1-99", "00"], ["1–99", "100"]),
        (["1-99", "0"], ["1–99", "100"]),
        (["00-04", "1, 2", "9-0"], ["0–4", "1–2", "9–10"]),
        (["3 or less", "4-17", "18+"], ["1–3", "4–17", "18"]),
        (["1", "3-Feb", "Apr-06", "7/8/2027", "10.09.2027"], ["1", "2–3", "4–6", "7–8", "9–10"]),
        (["2027-05-01", "6-10", "1940-11-01"], ["1–5", "6–10", "11–40"]),
        (["1", "46421"], ["1", "2–3"]),
    ],
)
def test_ranges_are_read_as_books_print_them_and_as_spreadsheets_leave_them(cells, expected):
    assert spans(*cells) == expected


def test_an_open_range_runs_to_the_end_of_the_die_in_the_heading():
    assert spans("<5", "5-9", "10+", heading="Roll (2d6)") == ["2–4", "5–9", "10–12"]


def test_a_range_that_became_a_date_is_never_recovered_silently():
    _, reading = load(workbook(A=[["d6", "Effect"], [1, "A"], [datetime(2027, 3, 2), "B"]]))
    assert "“2027-03-02” is read as 2–3" in str(reading.notices[0])
    assert "is a date" in problems("d100,Effect\n1-2,A\n1940-11-01,B")[0]


def test_mechanics_are_read_in_the_words_that_people_use():
    sheet = "Title,Multiplier,Condition,Duration,Bleed\n"
    sheet += "A,×3,dazed,1d4 rounds,-\nB,normal,stunned (1 round),,2"
    assert read(sheet, "damage_factor condition duration bleed") == [
        ["3|dazed|1d4 rounds|"],
        ["1|stunned|1 round|2"],
    ]


def test_a_condition_lasts_until_removed_only_where_no_column_gives_durations():
    cards, reading = load("Title,Condition\nTrip,prone")
    assert cards[0].faces[0].duration == "removed"
    assert "until removed" in reading.notices[0].sentence
    assert "how long" in problems("Title,Condition,Duration\nTrip,prone,")[0]


def test_a_file_of_too_many_tables_is_refused():
    assert "200 tables" in problems("Deck,Title\n" + "".join(f"D{n},A\n" for n in range(201)))[0]


def test_every_problem_is_given_with_its_row_and_cause():
    rows = [
        "1,A,,,",
        "9-3,B,,,",
        "x1,C,,,",
        ",D,,,",
        "4,E,lots,,",
        "5,F,,dazed (1 age),",
        "6,G,,,ouch",
    ]
    rows += ["7,Oh, no,,,dear", f"8,{'word ' * 500},,,"]
    found = sorted(problems("\n".join(["Roll,Effect,Factor,Condition,Bleed", *rows])))
    causes = [
        "2,000",
        "9–3 ends",
        "“x1”",
        "no roll",
        "“lots”",
        "Write a duration",
        "“ouch”",
        "more cells",
    ]
    for row, cause in zip([10, *range(3, 10)], causes, strict=True):
        assert any(one.startswith(f"Row {row}:") and cause in one for one in found), cause


def test_an_unknown_attack_type_is_refused():
    assert "“stabby” is not slashing" in problems("Attack type,Title\nstabby,A")[0]


def test_unknown_columns_are_refused_until_they_are_matched():
    sheet = "Nom,Texte,Auteur\nCut,Deep,Me\nJab,Far,You"
    assert "which column holds Text" in problems(sheet)[0]
    assert read(sheet, "title text", title="Nom", text="Texte") == [["Cut|Deep"], ["Jab|Far"]]
    assert str(load(sheet, title="Nom", text="Texte")[1].notices[0]) == "Not read: “Auteur”."


def test_markdown_tables_are_named_by_their_headings_and_those_of_attacks_join():
    headings = ("Slashing", "Piercing crits", "Fumbles")
    cards, _ = load("".join(f"## {one}\n|d4|Effect|\n|-|-|\n|1-4|{one}|\n\n" for one in headings))
    assert [(one.table.name, [face.attack_type for face in one.faces]) for one in cards] == [
        ("crits", ["slashing", "piercing"]),
        ("Fumbles", [""]),
    ]


def test_a_column_of_another_name_can_give_the_attack_and_loses_none_of_its_words():
    table = "|Part|Effect|Mechanic|\n|-|-|-|\n|Slashing · Arm|Off|As 12, and worse|"
    assert read(table) == [["|slashing|Off|As 12, and worse (Arm)"]]


@pytest.mark.parametrize(
    "content",
    [
        "Critical hits\nRoll,Effect\n1-3,Cut\n4,Gash\n\nFumbles\nRoll,Effect\n1-3,Trip\n4,Drop",
        "Critical hits,\nd4,Effect\n1-3,Cut\n4,Gash\n,\nFumbles,\n1d4,Result\n1-3,Trip\n4,Drop",
        "d4,Critical hits,Fumbles\n1-3,Cut,Trip\n4,Gash,Drop",
        "Critical hits\n1-3 Cut\n4 Gash\n\nFumbles\n1-3 Trip\n4 Drop",
        "# Mine\n## Critical hits\nRoll d4:\n1-3: Cut\n4: Gash\n## Fumbles\n- 1-3: Trip\n- 4: Drop"
        "\n## Notes\nBe kind.",
        "**Critical hits**\n\n|d4|Effect|\n|-|-|\n|1-3|Cut|\n|4|Gash|\n\n"
        "**Fumbles:**\n\n|d4|Effect|\n|-|-|\n|1-3|[[Moves\\|Trip]]|\n|4|[[Drop]]|",
    ],
)
def test_criticals_and_fumbles_in_one_file_are_two_tables(content):
    both = {"Critical hits": ["1–3 Cut", "4 Gash"], "Fumbles": ["1–3 Trip", "4 Drop"]}
    assert tables(content) == both


def test_headings_that_come_again_on_a_new_page_start_no_table():
    content = "Roll,Effect\n1%-50%,Cut\nPage two\nRoll,Effect\n51%-100%,Gash"
    assert tables(content) == {"crits": ["1–50 Cut", "51–100 Gash"]}


def test_a_list_may_wrap_before_a_number():
    assert read("1. Lamed: half speed for\n1 round\n2. 1d6 bleed", "span title text") == [
        ["1|Lamed|half speed for 1 round"],
        ["2|1d6 bleed|"],
    ]


def test_two_unknown_columns_are_not_paired_in_silence():
    [notice] = load("Roll,Minor,Major\n1,Bruised,Broken")[1].notices
    assert notice.sentence == "“Minor” is read as titles, and “Major” as texts."


def test_tables_for_weapons_and_for_spells_are_one():
    table = "# {} criticals\n|d6|Effect|\n|-|-|\n|1-6|{}|\n\n"
    both = table.format("Weapon", "Gash") + table.format("Spell", "Singe")
    assert read(both, "span attack_type title") == [["1–6||Gash", "1–6|magic|Singe"]]


def test_a_title_ends_at_its_colon_in_a_text_of_several_lines():
    table = foundry({"range": [1, 1], "text": "Graze: a nick.\nIt stings."})
    assert read(table, "title text") == [["Graze|a nick.\nIt stings."]]


def test_a_natural_20_is_20():
    assert spans("Natural 1", "2-19", "Nat 20") == ["1", "2–19", "20"]


def test_a_pdf_may_put_each_range_on_a_line_of_its_own():
    pasted = (
        "d100 Result\n01-60\nGash. It bleeds for\n2 rounds.\n61-99\nMaim. A hand.\n00\nEnd. Dead."
    )
    assert read(pasted, "span title text") == [
        ["1–60|Gash|It bleeds for 2 rounds."],
        ["61–99|Maim|A hand."],
        ["100|End|Dead."],
    ]


def test_what_happens_is_the_text():
    assert read("Roll,Name,What happens\n1,Nick,It stings", "title text") == [["Nick|It stings"]]


def test_a_sentence_a_line_is_a_card_a_line_commas_and_all():
    assert read("- You drop it.\n\n- You trip, and fall.", "title") == [
        ["You drop it."],
        ["You trip, and fall."],
    ]


def test_cards_can_be_typed_out_with_a_line_for_each_attack():
    typed = (
        "Card 1\nSlashing: Gash. It bleeds.\nMagic: Glare\n\nCard 2\nPiercing: Pinned. Stuck, hard."
    )
    assert read(typed) == [
        ["|slashing|Gash|It bleeds.", "|magic|Glare|"],
        ["|piercing|Pinned|Stuck, hard."],
    ]
