"""Monster JSON, spreadsheets and Hero Lab."""

import json

import pytest

from rules.creatures import Attack
from tests.imports.files import workbook, zipped
from tests.imports.samples import gist, load, problems, read, sample

MOTH = [("Lantern Moth", 22, 13, 12)]


@pytest.mark.parametrize("name", ["5e-bits", "open5e-v1", "open5e-v2", "improved-initiative"])
def test_every_kind_of_json_gives_the_same_creature(name):
    [moth] = read(sample(f"{name}.json"))
    assert gist([moth]) == MOTH
    assert (moth.speed, moth.size, moth.challenge, moth.hit_dice) == (10, "small", "1/2", "5d6+5")
    assert (moth.saves["dex"], moth.saves["wis"], moth.resistant) == (4, 1, ["fire"])
    assert moth.attacks == [Attack("Bite", [4], "1d6+2", "piercing", "natural")]


def test_an_improved_initiative_account_gives_its_creatures_and_characters():
    [moth] = json.loads(sample("improved-initiative.json"))
    hero = moth | {"Name": "Odile", "Player": "player", "Challenge": "5"}
    account = {
        "ImprovedInitiative.Creatures": '["k3"]',
        "ImprovedInitiative.Creatures.k3": json.dumps(moth),
        "PersistentCharacters.p1": {"Name": "Odile", "CurrentHP": 3, "StatBlock": hero},
        "Spells.s1": {"Name": "Light"},
    }
    first, second = read(json.dumps(account))
    assert (gist([first]), first.initiative) == (MOTH, 3)
    assert (second.name, second.max_hp, second.level) == ("Odile", 22, 5)


def test_a_bad_record_is_named():
    [moth] = json.loads(sample("5e-bits.json"))
    records = [moth, moth | {"hit_points": None}, 7, moth | {"armor_class": 12.5}]
    assert problems(json.dumps(records)) == [
        "Record 2, “Lantern Moth”: HP is missing.",
        "Record 3: That is not a creature.",
        "Record 4, “Lantern Moth”: AC is “12.5”, not a whole number.",
    ]


def test_a_bestiary_sheet_reads_a_con_of_0_as_none():
    imp, golem, _ = found = read(sample("bestiary.csv"))
    assert gist(found) == [
        ("Reed Imp", 6, 15, 12),
        ("Golem, Tallow", 42, 16, None),
        ("Tide Colossus", 1250, 35, 44),
    ]
    assert (imp.challenge, imp.touch_ac, imp.saves["will"]) == ("1/2", 14, -1)
    assert (golem.attacks[0].bonuses, golem.notes[-1]) == ([8, 8], "Environment: any")


def test_a_party_sheet_gives_the_maximum_and_not_what_is_left():
    odile = read(sample("party.csv"))[0]
    assert (odile.max_hp, odile.class_name, odile.level, odile.player) == (44, "Ranger", 5, "Sam")
    assert [(one.name, one.delivery) for one in odile.attacks] == [
        ("Longbow", "ranged"),
        ("Kukri", "melee"),
    ]


def test_a_party_with_a_column_for_each_character_is_read():
    sheet = "\tOdile\tAnselm\nHP\t44\t38\nAC\t18\t17\nCon\t14\tx"
    assert problems(sheet) == ["Column 3, “Anselm”: Con is “x”, not a whole number."]
    assert gist(read(sheet.replace("x", "13"))) == [("Odile", 44, 18, 14), ("Anselm", 38, 17, 13)]


@pytest.mark.parametrize(
    "cell", ["1250.0", "1.25E+03", "1,250", "1250 (2d8+3)", "1250 hp", "\uff11250", " +1250"]
)
def test_a_number_is_read_however_it_is_written(cell):
    assert read(f"Name;HP;AC\nMoth;{cell};10")[0].max_hp == 1250


@pytest.mark.parametrize(
    "cell", ["2d8", "1.250", "12,5", "9/12", "1 7", "2027-02-03", "1e3", "12k", "(12)", "0", "lots"]
)
def test_a_number_that_could_mean_two_things_is_refused(cell):
    [problem] = problems(f"Name;HP;AC\nWasp;3;10\nMoth;{cell};10")
    assert problem.startswith("Row 3, “Moth”: HP is ")
    assert cell in problem


def test_a_modifier_is_not_taken_for_a_score():
    assert "a modifier" in problems("Name,HP,AC,Con\nMoth,3,10,+2")[0]


def test_rows_and_sheets_that_hold_no_creature_are_skipped_aloud():
    rows = [["Name", "HP", "AC"], ["Insects"], ["Moth", 3, 10], ["Total", 3, 10]]
    found, reading = load(workbook(Notes=[["Buy", "dice"]], Foes=rows))
    assert (gist(found), reading.problems) == ([("Moth", 3, 10, None)], [])
    assert [one.place for one in reading.notices] == ["Notes", "Foes, row 2", "Foes, row 4"]


def test_a_stray_comma_never_moves_a_number_into_another_column():
    before = "Name,Type,XP,HP,AC\nWasp,vermin,50,3,10\nMoth,vermin, tiny,25,2,11"
    assert "Row 3, “Moth”: It has more cells" in problems(before)[0]
    after = "Name,HP,AC,Type,XP,Speed\nWasp,3,10,vermin,50,30\nMoth,2,11,vermin, tiny,25,40"
    (_, moth), reading = load(after)
    assert (moth.max_hp, moth.speed, len(reading.notices)) == (2, None, 1)


def test_ac_is_needed_unless_the_user_leaves_it_out():
    assert "No column is known to hold AC" in problems("Name,HP\nMoth,3")[0]
    assert read("Name,HP\nMoth,3", choices={"ac": "-"})[0].ac is None


def test_combat_managers_xml_is_a_sheet_by_other_means():
    moth = "<Name>Moth</Name><AC>15, touch 12, flat-footed 13</AC><HP>9</HP>"
    scores = "<AbilityScores>Str 3, Con 8</AbilityScores>"
    [found] = read(f"<ArrayOfMonster><Monster>{moth}{scores}</Monster></ArrayOfMonster>")
    assert (gist([found]), found.touch_ac) == ([("Moth", 9, 15, 8)], 12)


def test_a_portfolio_gives_its_characters_and_nothing_private_or_licensed():
    portfolio = {"herolab/lead1.xml": "<x/>", "statblocks_xml/1_Odile.xml": sample("herolab.xml")}
    odile, burr = found = read(zipped(portfolio))
    assert found == read(sample("herolab.xml"))
    assert gist(found) == [("Odile Marsh", 52, 19, 14), ("Burr", 16, 14, None)]
    assert (odile.class_name, odile.level, odile.abilities["dex"]) == ("Ranger", 6, 18)
    assert (odile.saves["will"], odile.resistances, odile.shield) == (0, {"cold": 5}, True)
    bow = Attack("+1 longbow", [11, 6], "1d8+3", "piercing", "ranged", 20, 3, bypasses="magic")
    assert odile.attacks == [bow]
    assert burr.attacks == [Attack("Claw", [3, 3], "1d3+1", "slashing", "natural")]
    assert "Rapid Shot" in repr(found)
    assert "Realname" not in repr(found)
    assert "Licensed" not in repr(found)


def test_the_full_bestiary_layout_misspells_its_scores():
    sheet = 'Name,AC,HP,AbilitiyScores\nMarsh Wolf,"14, touch 12",13/13,"Str 13, Con 15, Int Ø"'
    assert gist(read(sheet)) == [("Marsh Wolf", 13, 14, 15)]


def test_json_may_list_its_saves_and_skills_in_words():
    [eel] = read(
        '{"name": "Eel", "Armor Class": "12 (slime)", "Hit Points": "9 (2d8)", "CON": "10",'
        ' "Saving Throws": "CON +2, DEX +4", "Skills": "Sleight of Hand +3"}'
    )
    assert (eel.saves, eel.skills) == ({"con": 2, "dex": 4}, {"sleight_of_hand": 3})


def test_text_in_a_code_page_is_shown_to_be_checked():
    sheet = "Name,HP,AC\nSkřet,7,15\n"
    [notice] = load(sheet.encode("cp1250"))[1].notices
    assert "If “Skøet” is not what was written, save it as UTF-8" in notice.sentence
    assert load(sheet)[1].notices == []


@pytest.mark.parametrize("name", ["Bjørn Señor ×3", "Imp ½"])
def test_western_text_is_taken_for_no_other_encoding(name):
    [one] = read(f"Name,HP,AC\n{name},7,15\n".encode("cp1252"))
    assert one.name == name


@pytest.mark.parametrize("date", ["4-Jan", "01-Apr", "Jan-04", "1/4/2027", "2027-04-01"])
def test_a_rating_that_became_a_date_is_its_fraction(date):
    assert read(f"Name,CR,HP,AC\nRat,{date},3,12")[0].challenge == "1/4"
