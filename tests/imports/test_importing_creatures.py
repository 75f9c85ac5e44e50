"""From the import page and the command line into a bestiary or a party."""

import json
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from rules import systems
from rules.models import Beast, Entry
from rules.systems.cinematic.formulas import Formulas
from tests.game import Game
from tests.imports.samples import FOLDER, sample
from tests.web.markup import form_fields
from tests.web.people import as_gm, at, everything_stored

PARTY, PATHFINDER = sample("party.csv"), sample("pathfinder.txt")
SYSTEMS = ["cinematic", "esaene", "freehold", "careers"]


def preview(game, text, **fields):
    file = SimpleUploadedFile("mine.txt", text.encode())
    reply = as_gm(game.user).post(at(game, "import"), {"file": file, **fields})
    assert reply.status_code == 200, reply.text
    return reply.text


def bring(game, text, **fields):
    said = preview(game, text, confirm="true", **fields)
    assert "data-done" in said, said
    return said


def named(game, name):
    return next(one for one in game.table.characters if one.name == name)


def beast(name):
    stored = Beast.objects.get(name=name)
    return systems.get(stored.system).sheet_type.model_validate(stored.sheet)


def test_a_preview_saves_nothing_and_says_what_does_not_carry_over(game):
    before = everything_stored()
    shown = preview(game, PATHFINDER)
    assert "2 foes: 2 new" in shown
    assert (
        "Immunities, weaknesses and halved damage are only in the notes. <small>Bog Lurcher"
        in shown
    )
    assert everything_stored() == before


@pytest.mark.parametrize("into", ["bestiary", "party"])
def test_one_bad_row_stops_the_whole_import(game, into):
    before = everything_stored()
    shown = preview(game, PARTY.replace(",19,12,", ",1d9,12,"), confirm="true", into=into)
    assert "Row 4, “Pérrine”:</b> HP is “1d9”, not a whole number." in shown
    assert "data-confirm" not in shown
    assert everything_stored() == before


def test_an_imported_foe_attacks_with_its_own_numbers(game):
    bring(game, PATHFINDER)
    game.do("add_beast", beast=Beast.objects.get(name="Bog Lurcher").id)
    bram = game.add("pc", "Bram", max_hp=40, ac=16)
    game.will_roll(10, 5)
    game.do("attack", attacker=named(game, "Bog Lurcher").id, target=bram, weapon="Bite")
    assert game.details(bram).hp == 31


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_foe_rolls_its_own_hit_dice(db, system):
    game = Game(system)
    bring(game, "Name,HP,HD,AC\nMoth,6,2d8-3,10\nZombie,22,3d8,8", **{"answers.roll_hp": "true"})
    assert beast("Zombie").hp_dice is None
    game.will_roll(8, 7, 1, 1)
    game.do("add_beast", beast=Beast.objects.get(name="Moth").id, count=2)
    assert [one.sheet.health for one in game.table.characters] == [(12, 12), (1, 1)]


def test_importing_foes_again_updates_them_and_keeps_the_gms_own_notes(game):
    bring(game, PATHFINDER)
    lurcher, gm = Beast.objects.get(name="Bog Lurcher"), as_gm(game.user)
    form = form_fields(gm.get(at(game, f"bestiary/foe?id={lurcher.id}")).text)
    gm.post(at(game, "bestiary/foe"), form | {"notes": f"{lurcher.notes}\nHates Bram."})
    stronger = PATHFINDER.replace("hp 30", "hp 36").replace("Bog Lurcher", "BOG LURCHER")
    assert "2 foes: 2 updated" in bring(game, stronger)
    again = Beast.objects.get(id=lurcher.id)
    assert (Beast.objects.count(), again.sheet["max_hp"], again.sheet["hp"]) == (2, 36, 36)
    assert again.notes == "Hates Bram.\n" + lurcher.notes.replace("HP: 30", "HP: 36")


def test_two_foes_of_one_name_stay_two_however_often_they_come(game):
    sheet = "Name,HP,AC\nMoth,3,10\nMoth,3,10\nmoth,9,12"
    assert "is “moth (2)”" in preview(game, sheet)
    bring(game, sheet)
    bring(game, sheet)
    assert [one.sheet["max_hp"] for one in Beast.objects.order_by("id")] == [3, 9]


def test_importing_the_party_again_keeps_wounds_and_is_one_entry_to_undo(game):
    sam = game.seat("Sam")
    bring(game, PARTY, into="party")
    odile = named(game, "Odile Marsh")
    assert (odile.player_id, odile.is_pc, "geese" in odile.notes) == (sam.id, True, True)
    game.do("set_weapon", target=odile.id, weapon={"name": "Net", "bonus": 3, "damage": "0"})
    game.do("damage", targets=[odile.id], amount=25)
    wounds, entries = game.details(odile.id).wounds, Entry.objects.count()
    assert wounds

    grown = PARTY.replace("31,44,18", "31,50,19") + "Tam,,Rogue,1,8,8,14\n"
    assert "4 characters: 1 new and 3 updated" in bring(game, grown, into="party")
    now = game.details(odile.id)
    assert (now.hp, now.max_hp, now.wounds) == (19, 50, wounds)
    assert [one.name for one in named(game, "Odile Marsh").sheet.weapons][-1] == "Net"
    assert Entry.objects.count() == entries + 1
    game.do("undo")
    assert (game.details(odile.id).max_hp, len(game.table.characters)) == (44, 3)
    game.do("redo")
    assert "4 characters: 4 updated" in bring(game, grown, into="party")


@pytest.mark.rule("C31")
def test_level_bonuses_are_added_once_to_totals_that_lack_them(game):
    without = {"into": "party", "answers.includes_level_bonuses": "false"}
    for sheet in (PARTY, PARTY, "Name,HP,AC\nOdile Marsh,44,18"):
        bring(game, sheet, **without)
        odile = named(game, "Odile Marsh").sheet
        assert (odile.ac, odile.saves.fortitude, odile.weapons[0].bonus) == (22, 7, [11])
    bring(game, PARTY, into="party")
    assert named(game, "Odile Marsh").sheet.ac == 18


def test_a_characters_skills_roll_with_the_files_totals(game):
    for stealth in (9, 3):
        skills = f"Stealth +{stealth}; Knowledge (nature) +5"
        bring(game, f"Name,HP,AC,Dex,Skills\nOdile,44,18,16,{skills}", into="party")
        for skill, bonus in (("stealth", stealth), ("knowledge_nature", 5)):
            assert Formulas(named(game, "Odile").sheet).skill(skill).value == bonus


def test_a_freehold_party_sheet_changes_only_the_training_that_it_names(db):
    game = Game("freehold")
    game.add("pc", "Odile", proficient=["survival", "str_save"], abilities={"dex": 16})
    bring(game, "Name,HP,AC,Saving Throws\nOdile,44,18,Dex +5 and Str +0", into="party")
    assert named(game, "Odile").sheet.proficient == ["dex_save", "survival"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_sample_joins_every_system_and_survives_its_form(db, system):
    game = Game(system)
    gm = as_gm(game.user)
    for path in sorted(FOLDER.iterdir()):
        for into in ("bestiary", "party"):
            assert "data-confirm" in preview(game, sample(path.name), into=into)
            bring(game, sample(path.name), into=into)
    before = everything_stored()["Beast"]
    for one in Beast.objects.all():
        form = form_fields(gm.get(at(game, f"bestiary/foe?id={one.id}")).text)
        assert gm.post(at(game, "bestiary/foe"), form).status_code == 200
    assert everything_stored()["Beast"] == before
    assert gm.get(at(game)).status_code == gm.get(at(game, "bestiary")).status_code == 200


@pytest.mark.rule("E3")
def test_esaene_takes_a_weapons_die_alone_and_counts_size_once(db):
    bring(Game("esaene"), PATHFINDER)
    lurcher, warden = beast("Bog Lurcher"), beast("Toll Warden")
    assert (lurcher.max_vitality, lurcher.weapons[0].base_damage(lurcher.size)) == (30, 2)
    assert (warden.weapons[0].damage, warden.weapons[2].increment) == ("d8", 20)


def test_freehold_turns_a_5e_foes_totals_into_training(db):
    bring(Game("freehold"), sample("fifth.txt"))
    moth = beast("Lantern Moth")
    assert (moth.proficient, moth.resistant) == (["dex_save"], ["fire"])
    assert (moth.weapons[1].save, 8 + moth.weapons[1].bonus) == ("con", 12)


def command(*words):
    call_command("import", *map(str, words), stdout=(printed := StringIO()), stderr=StringIO())
    return printed.getvalue()


def test_a_dry_run_prints_what_it_read_without_a_database():
    assert json.loads(command(FOLDER / "srd.txt", "--dry-run", "--json")) == {
        "cards": [],
        "creatures": [
            {"name": "Ash Hound", "max_hp": 13, "ac": 14, "con": 12},
            {"name": "Ash Hound Alpha", "max_hp": 63, "ac": 17, "con": None},
        ],
    }


def test_the_command_asks_for_a_column_and_a_campaign_and_then_imports(game, tmp_path):
    (file := tmp_path / "party.csv").write_text("Name,Life,AC\nOdile,44,18")
    with pytest.raises(CommandError, match="--column hp=HEADING"):
        command(file)
    with pytest.raises(CommandError, match=f"--campaign ID.*\n{game.id}: Test"):
        command(file, "--column", "hp=Life")
    where = ("--campaign", game.id, "--into", "npcs", "--without", "level-bonuses")
    assert command(file, "--column", "hp=Life", *where) == "Imported 1 character: 1 new.\n"
    odile = named(game, "Odile")
    assert (odile.kind, odile.sheet.max_hp, odile.sheet.ac) == ("npc", 44, 19)
