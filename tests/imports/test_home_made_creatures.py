"""Creatures as GMs write them for themselves, and as their tools save them."""

import json

import pytest

from tests.imports.samples import gist, load, problems, read, sample
from tracker.importers.creatures.attacks import UNREAD

BRUTE = "Gate Brute\nLarge giant, chaotic evil\nArmor Class 11\nHit Points 59\nSpeed 40 ft.\n"
CLUB = "Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: 13 (2d8 + 4) bludgeoning damage."


def attacks(creature):
    return [(one.name, one.bonuses, one.damage, one.kind) for one in creature.attacks]


def test_a_5etools_monster_has_its_numbers_and_its_tags_become_words():
    [hag] = read(sample("5etools.json"))
    assert gist([hag]) == [("Peat Hag", 65, 15, 14)]
    assert (hag.size, hag.speed, hag.challenge, hag.initiative) == ("medium", 30, "5", 4)
    assert (hag.hit_dice, hag.saves["wis"], hag.skills) == ("10d8+20", 5, {"stealth": 4})
    assert (hag.resistant, hag.immune) == (["cold"], ["poison"])
    assert attacks(hag) == [
        ("Claw", [6], "2d6+3", "slashing"),
        ("Clod", [4], "1d6+1", "bludgeoning"),
        ("Reek", [0], "4d6", "poison"),
    ]
    assert (hag.attacks[1].delivery, hag.attacks[2].save, hag.attacks[2].dc) == (
        "ranged",
        "con",
        13,
    )
    assert "Fen Magic: She casts (DC 13): will: marsh fog" in hag.notes
    assert "{@" not in "".join(hag.notes)


def test_5etools_monsters_without_numbers_of_their_own_are_skipped_by_name():
    assert [str(one) for one in load(sample("5etools.json"))[1].notices] == [
        "Record 2, “Old Peat Hag”: Skipped: it only lists changes to another creature.",
        "Record 3, “Called Wisp”: Skipped: its hit points or AC are words, not a number.",
    ]


def test_json_keeps_fortitude_reflex_and_will():
    record = {"name": "Thug", "hp": 9, "ac": 14, "con": 12, "melee": "sap +3 (1d6+1)"}
    saves = {"fort": 3, "ref": 2, "will": -1}
    for thug in read(json.dumps([record | saves, record | {"saves": saves}])):
        assert (thug.saves, thug.skills) == ({"fortitude": 3, "reflex": 2, "will": -1}, {})
        assert attacks(thug) == [("Sap", [3], "1d6+1", "bludgeoning")]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"name": "Ogre", "hp": 9, "ac": 9, "Actions": f"<p><b>Club.</b> {CLUB}</p>"}),
        f'Name,HP,AC,Actions\nOgre,9,9,"Multiattack. Twice.\n\nClub. {CLUB}"',
        "Name,HP,AC,Weapon,To hit,Damage\nOgre,9,9,Club,6,13 (2d8+4)",
        "Name,HP,AC,Attack,Dmg\nOgre,9,9,Club +6,2d8+4",
        "Name,HP,AC,Attack 1,Attack 2\nOgre,9,9,,Club +6 (2d8+4)",
        "Ogre\nAC: 9\nHP: 9\nAttack: club +6 (2d8+4)",
        f"{BRUTE}Actions\nClub: {CLUB}",
        f"{BRUTE}Actions\nClub. {CLUB.replace('13 ', '')}",
        f"{BRUTE}Actions\nClub. {CLUB.replace('bludgeoning ', '')}",
        f"{BRUTE}Actions\nClub. {CLUB.replace('bludgeoning', 'magical bludgeoning')}",
    ],
)
def test_an_attack_is_ready_to_roll_however_it_is_laid_out(content):
    assert attacks(read(content)[0]) == [("Club", [6], "2d8+4", "bludgeoning")]


def test_a_column_can_hold_the_threat_and_multiplier():
    [axe] = read("Name,HP,AC,Weapon,Atk,Damage,Crit\nOrc,9,9,Axe,+7/+2,1d12,19-20/x3")[0].attacks
    assert (axe.bonuses, axe.threat, axe.multiplier) == ([7, 2], 19, 3)


@pytest.mark.parametrize("cells", ['"Bite, claw","+7, +2","1d6, 1d4"', "Club/Rock,+7/+2,2d8/1d8"])
def test_two_attacks_in_one_set_of_columns_are_left_to_the_notes(cells):
    [wolf] = read(f"Name,HP,AC,Attack,To hit,Damage\nWolf,9,9,{cells}")
    assert (wolf.attacks, wolf.caveats) == ([], [UNREAD])


def test_a_name_can_end_in_a_full_stop():
    assert read("Gate Jr.\nHumanoid, evil\nArmor Class 12\nHit Points 5")[0].name == "Gate Jr."


def test_damage_without_a_bonus_makes_no_attack():
    assert read("Name,HP,AC,Damage\nOdile,44,18,12")[0].attacks == []


def test_damage_that_a_creature_takes_makes_no_attack():
    gulp = "Gulp. If it takes 30 damage, it makes a DC 15 Constitution saving throw."
    assert read(f"{BRUTE}Actions\n{gulp}")[0].attacks == []


@pytest.mark.parametrize("name", ["+1 Club", "Club of the Old Grey Moon"])
def test_a_5e_attack_can_have_any_name(name):
    assert read(f"{BRUTE}Actions\n{name}. {CLUB}")[0].attacks[0].name == name


@pytest.mark.parametrize(
    "block",
    [
        BRUTE.replace("giant, ", "giant (hill, shapechanger),\n"),
        BRUTE.replace("Large giant, chaotic evil\n", ""),
        BRUTE.replace("Armor Class", "Armour Class"),
        BRUTE.replace("Armor Class", "ARMOR CLASS").replace("Hit Points", "HIT POINTS"),
        "{{monster,frame\n## Gate Brute\n*Large giant, evil*\n___\n**Armor Class** :: 11\n"
        "**Hit Points**  :: 59\n**Speed** :: 40 ft.\n}}\n",
    ],
)
def test_5e_blocks_keep_their_names_in_other_layouts(block):
    both = read(block * 2)
    assert [(one.name, one.max_hp, one.ac, one.speed) for one in both] == [
        ("Gate Brute", 59, 11, 40)
    ] * 2


def test_5e_saves_may_be_spelt_out():
    assert read(f"{BRUTE}Saving Throws Strength +6")[0].saves == {"str": 6}


def test_an_adventures_group_of_clerics_is_one_cleric():
    header = "Cultist (3) CR 1\nHuman cleric of the Green Mother 2\nCE Medium humanoid\n"
    [cultist] = read(f"{header}Init +1\nAC 17, touch 11\nhp 16 each (2d8+4)")
    assert (cultist.name, cultist.class_name, cultist.level) == ("Cultist", "Cleric", 2)


def test_class_and_level_can_share_a_column():
    [bram] = read("Name,HP,AC,Class/Level\nBram,51,20,Fighter 3/Rogue 2")
    assert (bram.class_name, bram.level) == ("Fighter", 5)


def test_modifiers_that_lost_their_signs_are_not_taken_for_scores():
    assert problems("Name,HP,AC,Str,Dex,Con,Int,Wis,Cha\nOdile,44,18,2,4,2,0,1,0") == [
        "Row 2, “Odile”: Its abilities are all 5 or less, like modifiers. Give scores, such as 14."
    ]
