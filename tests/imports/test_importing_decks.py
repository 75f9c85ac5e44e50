"""From a file to a deck in play, and back to a file."""

import csv
import json
from io import BytesIO, StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from rules.decks import editing, faces
from rules.models import CardEffect, Deck
from tests.factories import UserFactory, deck_of, table_of
from tests.imports.decks import load
from tests.web import marks
from tests.web.people import as_gm
from tracker.importers.decks import export
from tracker.importers.text import tidy

TABLE = "d6,Title,Effect\n1-3,Graze,A nick.\n4-6,Gash,Deep."
DECK = "Title,Text\nA,One\nB,Two\nC,Three\nD,Four"


@pytest.fixture
def gm(game):
    return as_gm(game.user)


def upload(browser, content, file_name="Crits.csv", confirm=True, query="", **chosen):
    file = SimpleUploadedFile(
        file_name, content if isinstance(content, bytes) else content.encode()
    )
    fields = {f"deck.0.{key}": value for key, value in chosen.items()}
    reply = browser.post(f"/decks/import{query}", {"file": file, "confirm": confirm, **fields})
    assert reply.status_code == 200
    return reply.text


def imported():
    return Deck.objects.filter(starter=False, archived=False)


def titles(deck):
    return [face.title for face in faces.of(deck)]


def draw(game, times=1):
    drawn = (game.do("draw_card", deck="critical", attack_type="magic") for _ in range(times))
    return [one["card"]["title"] for one in drawn]


def test_a_preview_saves_nothing_and_keeps_text_as_text(gm):
    shown = upload(gm, f"d6\tEffect\n1-5\t{marks.HOSTILE}", confirm=False)
    assert "No row holds 6" in shown
    assert (marks.injected_in(shown), imported().count()) == ([], 0)


def test_one_bad_row_stops_the_whole_import(gm):
    assert "Row 4" in upload(gm, TABLE + "\nseven,Bad,Row")
    assert not imported()


@pytest.mark.rule("T23")
def test_a_gm_imports_a_table_into_play(game, gm):
    upload(gm, TABLE, query=f"?campaign={game.id}&play=true")
    game.will_roll(4)
    assert draw(game) == ["Gash"]


def test_an_archived_campaign_refuses_a_deck_before_any_of_it_is_saved(game, gm):
    gm.post(f"/campaigns/{game.id}/settings/archive?on=true")
    form = {"file": SimpleUploadedFile("Crits.csv", TABLE.encode()), "confirm": True}
    reply = gm.post(f"/decks/import?campaign={game.id}&play=true", form)
    assert (reply.status_code, "is archived" in reply.text) == (409, True)
    assert not imported()


def test_only_its_gm_can_import_into_a_campaign(game, editor):
    assert editor.post(f"/decks/import?campaign={game.id}&play=true").status_code == 404


@pytest.mark.rule("T21", "T22")
def test_importing_again_while_cards_lie_in_the_discards_deals_no_card_twice(game, gm):
    in_play = f"?campaign={game.id}&play=true"
    upload(gm, DECK, query=in_play)
    drawn = draw(game, 2)
    reworded = "Title,Text\nE,Five\nD,4\nC,3\nB,2\nA,1"
    assert "1 card added and 4 cards changed" in upload(gm, reworded, query=in_play)
    assert sorted(drawn + draw(game, 3)) == list("ABCDE")
    assert "5 cards unchanged" in upload(gm, reworded)
    assert imported().count() == 1


@pytest.mark.rule("T22")
@pytest.mark.parametrize(("keep", "left"), [(False, "AZ"), (True, "AZCD")])
def test_cards_that_the_file_lacks_go_unless_they_are_kept(gm, keep, left):
    upload(gm, DECK)
    upload(gm, "Title,Text\nA,One\nZ,Two", keep=keep)
    assert titles(imported().get()) == list(left)


def test_a_file_without_mechanics_leaves_those_that_were_added_in_the_editor(editor):
    upload(editor, TABLE)
    effect = CardEffect.objects.get(title="Gash", card__deck__starter=False)
    effect.bleed = "1d4"
    editing.save(effect)
    upload(editor, TABLE.replace("4-6", "5-6"))
    assert [(one.span, one.bleed) for one in faces.of(imported().get())][1] == ("5–6", "1d4")


def test_another_deck_of_the_same_name_replaces_none_until_that_name_is_typed(gm):
    upload(gm, DECK)
    assert "has none of these cards" in upload(gm, TABLE)
    assert titles(imported().get()) == list("ABCD")
    upload(gm, TABLE, name="crits")
    assert titles(imported().get()) == ["Graze", "Gash"]


def test_a_gms_import_is_private_and_leaves_a_shared_deck_of_its_name_alone(gm, editor):
    upload(editor, DECK)
    upload(gm, DECK + "\nE,Five")
    assert [(one.private, len(titles(one))) for one in imported().order_by("id")] == [
        (False, 4),
        (True, 5),
    ]
    assert as_gm(UserFactory()).get("/decks/").text.count(">Crits<") == 1


@pytest.mark.parametrize(
    ("rolls", "typed", "die"),
    [
        ("1-7 8-20", "", "d20"),
        ("2-7 8-12", "", "2d6"),
        ("0-49 50-99", "", "d100-1"),
        ("1-7 8-20", "d20+2", "d20+2"),
        ("1-7 8-20", "none", ""),
        ("1 2000", "", ""),
    ],
)
def test_the_die_follows_the_ranges_unless_one_is_typed(gm, rolls, typed, die):
    table = "Roll,Effect\n" + "".join(f"{one},Ouch\n" for one in rolls.split())
    assert ("names no die" in upload(gm, table, confirm=False, die=typed)) == (not typed)
    upload(gm, table, die=typed)
    assert imported().get().die == die


@pytest.mark.parametrize(
    ("content", "chosen", "cause"),
    [
        (TABLE, {"die": "lots"}, "The die “lots”"),
        (DECK, {"die": "d4"}, "no ranges"),
        ("Melee,Ranged,Melee bleed\nA,B,1", {"kind": "critical"}, "not melee"),
        (TABLE, {"wanted": False}, "Tick a table"),
    ],
)
def test_a_choice_that_cannot_work_is_explained(gm, content, chosen, cause):
    assert cause in upload(gm, content, **chosen)
    assert not imported()


def test_each_table_of_a_file_becomes_a_deck_of_the_kind_that_it_is_named_for(gm):
    headings = ("Critical hits", "Critical fumbles", "Critical fumbles")
    upload(gm, "".join(f"# {one}\n|d4|Effect|\n|-|-|\n|1-4|Ouch|\n\n" for one in headings))
    assert list(imported().values_list("kind", "name")) == [
        ("critical", "Critical hits"),
        ("fumble", "Critical fumbles"),
        ("fumble", "Critical fumbles 2"),
    ]


def test_the_command_prints_what_it_read_and_imports_for_every_gm(db, tmp_path):
    (file := tmp_path / "t.csv").write_text(TABLE)
    call_command("import", file, "--dry-run", "--json", stdout=(printed := StringIO()))
    first = json.loads(printed.getvalue())["cards"][0]
    assert first["range"] == [1, 3]
    assert first["effects"][0].items() >= {("attack_type", None), ("text", "A nick.")}
    assert not imported()
    call_command("import", file, "--deck", "Slips", "--deck-kind", "fumble", stdout=StringIO())
    assert list(imported().values_list("name", "kind", "die", "private")) == [
        ("Slips", "fumble", "d6", False)
    ]
    file.write_text(TABLE + "\n9-2,Bad,Row")
    with pytest.raises(CommandError, match="Row 4"):
        call_command("import", file)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_exported_starter_deck_reads_back_the_same(gm, ending):
    for starter in Deck.objects.filter(starter=True):
        upload(gm, b"".join(gm.get(f"/decks/{starter.id}/{ending}").streaming_content))
        copy = imported().get(name=starter.name, kind=starter.kind)
        cards = [faces.by_card(faces.of(deck)).values() for deck in (starter, copy)]
        before, after = ([[face[1:] for face in card] for card in one] for one in cards)
        assert after == before


def test_text_stays_text_in_a_spreadsheet(db):
    words = ["=1+1", "+SUM(A1)", "@me", "-2 to hit", "2-3", "007"]
    deck = table_of("critical", "d6", *((n, n, {"title": one}) for n, one in enumerate(words, 1)))
    rows = csv.DictReader(StringIO(export.as_csv(deck).decode("utf-8-sig")))
    assert [row["Title"] for row in rows] == [f"'{one}" for one in words]
    cells = load_workbook(BytesIO(export.as_xlsx(deck))).active["E"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(one, "s") for one in words]


pieces = [
    "=",
    "'",
    '"',
    ",",
    ";",
    "|",
    "\t",
    "-",
    "1",
    "0",
    " ",
    "a",
    "é",
    "—",
    "龍",
    ": ",
    "Title",
]
line = st.lists(st.sampled_from(pieces), min_size=1, max_size=6).map("".join)
prose = st.lists(line, max_size=4).map("\n".join).map(lambda text: tidy(text).strip())
effect = st.fixed_dictionaries(
    {"title": line.map(lambda text: " ".join(text.split()) or "A"), "text": prose},
    optional={
        "attack_type": st.sampled_from(["slashing", "magic", "fire"]),
        "damage_factor": st.integers(1, 10),
        "bleed": st.sampled_from(["2", "1d4+1"]),
    },
)
lasting = st.sampled_from([{}, {"condition": "Sore", "modifiers": "-1 ac", "duration": "rest"}])
span = st.just((None, None)) | st.tuples(st.integers(-3, 1), st.integers(1, 100))
rows = st.lists(
    st.builds(lambda ends, a, b: (*ends, a | b), span, effect, lasting), min_size=1, max_size=4
)


@settings(max_examples=40)
@example("", [(None, None, {"text": "Roll:\n1. Up\n2. Down\n3. Out"})], export.as_csv)
@example("", [(None, None, {"title": "=", "text": ";\n;"})], export.as_csv)
@example("", [(None, None, {"text": "A table:\n\n|a|b|\n|-|-|\n|1|2|\n\nEnd"})], export.as_csv)
@given(
    st.sampled_from(["", "d100", "2d6-3"]), rows, st.sampled_from([export.as_csv, export.as_xlsx])
)
def test_any_deck_reads_back_as_it_was_exported(db, die, its_rows, write):
    deck = table_of("critical", die, *its_rows)
    cards, reading = load(write(deck))
    assert reading.problems == []
    assert [face[1:] for card in cards for face in card.faces] == [f[1:] for f in faces.of(deck)]
    assert {(one.table.name, one.table.kind, one.table.die) for one in cards} == {
        (deck.name, "critical", die)
    }


def test_a_gm_deletes_their_own_table_and_no_other(game, gm):
    upload(gm, TABLE)
    shared = deck_of("fumble", {})
    replies = [gm.post(f"/decks/{one.id}/delete").status_code for one in imported()]
    assert (replies, list(imported())) == ([302, 403], [shared])


def test_criticals_for_melee_and_ranged_show_both_effects(gm):
    upload(gm, "d6,Melee,Ranged,Spell\n1-6,Cut: Deep.,Pinned,Singed")
    deck = imported().get()
    assert deck.kind == "critical"
    assert [(face.attack_type, face.title, face.text) for face in faces.of(deck)] == [
        ("", "Cut / Pinned", "Melee: Cut – Deep.\nRanged: Pinned"),
        ("magic", "Singed", ""),
    ]
