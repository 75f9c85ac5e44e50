"""Pasted stat blocks, and their lines of attacks."""

import re
import textwrap

import pytest

from rules.creatures import Attack, Creature
from tests.imports.samples import gist, problems, read, sample
from tracker.importers.creatures import attacks

PATHFINDER, SRD = sample("pathfinder.txt"), sample("srd.txt")
BOTH = [("Bog Lurcher", 30, 15, None), ("Toll Warden", 74, 18, 17)]
HOUNDS = [("Ash Hound", 13, 14, 12), ("Ash Hound Alpha", 63, 17, None)]
LURCHER = PATHFINDER.partition("\n\n")[0]


def test_a_pathfinder_block_gives_every_number_that_a_sheet_holds():
    lurcher, warden = read(PATHFINDER)
    assert gist([lurcher, warden]) == BOTH
    assert (lurcher.touch_ac, lurcher.flat_footed_ac, lurcher.initiative) == (8, 15, -1)
    assert lurcher.saves == {"fortitude": 4, "reflex": 0, "will": 5}
    assert (lurcher.speed, lurcher.size, lurcher.challenge) == (20, "large", "3")
    assert (lurcher.dr, lurcher.dr_bypass) == (5, "slashing")
    assert (lurcher.resistances, lurcher.immune) == ({"fire": 10, "acid": 5}, ["cold"])
    assert lurcher.attacks == [
        Attack("Bite", [6], "1d8+4", "piercing", "natural", threat=19),
        Attack("Claws", [6, 6], "1d6+4", "slashing", "natural"),
        Attack("Mud", [1], "2d4", "acid", "magic", touch=True),
    ]
    assert lurcher.notes[-1].startswith("Bog Rot (Su): A bitten creature smells of peat for a week")
    assert (warden.class_name, warden.level, warden.hit_dice) == ("Barbarian", 7, "4d12+3d8+28")
    assert (warden.evasion, warden.shield) == (True, True)
    assert [one.name for one in warden.attacks[1:]] == ["Spear", "Spear (ranged)"]


PASTES = {
    "narrow columns": lambda text: "\n".join(textwrap.fill(one, 38) for one in text.split("\n")),
    "double spaced": lambda text: text.replace("\n", "\r\n\r\n"),
    "no gap between blocks": lambda text: text.replace("\n\n", "\n"),
    "the rating on its own line": lambda text: text.replace(" CR ", "\nCR "),
    "no rating": lambda text: re.sub(r" CR \d", "", text),
    "a web page": lambda text: re.sub(
        r"(?m)^(.+) (CR \d)$",
        r"Home > Monsters\nA shape looms.\n\1\t\2\nSource Marsh Tales pg. 12",
        text.replace("DEFENSE", "Defense"),
    ),
    "bullets": lambda text: re.sub(r"(?m)^(?=AC|hp|Init|Fort|Str )", "- ", text),
    "tabs after labels": lambda text: re.sub(r"(?m)^(AC|hp|Init|Fort|Str|Melee) ", "\\1\t", text),
    "lines run together": lambda text: re.sub(
        r"(?m)(^DEFENSE|^STATISTICS|\)(?=\nhp))\n", r"\1 ", text
    ),
    "no space before a score": lambda text: text.replace("Con 17", "Con17"),
    "markdown": lambda text: re.sub(r"(?m)^(AC|hp|Init|Melee|Str)\b", r"**\1**", f"## {text}"),
}


@pytest.mark.parametrize("how", PASTES)
def test_it_reads_the_same_from_any_source(how):
    found = read(PASTES[how](PATHFINDER))
    assert gist(found) == BOTH
    assert [one.attacks for one in found] == [one.attacks for one in read(PATHFINDER)]


def test_a_block_that_lost_its_line_ends_is_read():
    [lurcher] = read(" ".join(LURCHER.split()))
    assert (gist([lurcher]), len(lurcher.attacks)) == (BOTH[:1], 3)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("hp 30 (4d8+12)\n", "", "Line 1, “Bog Lurcher”: HP is missing."),
        ("AC 18, touch", "touch", "Line 24, “Toll Warden”: AC is missing."),
        (
            "hp 30 (4d8+12)",
            "hp 4d8+12",
            "Line 1, “Bog Lurcher”: HP is “4d8+12”, not a whole number.",
        ),
        ("Bog Lurcher CR 3\n", "", "Line 1: The name is missing."),
        ("Con 17", "Con l7", "Line 24, “Toll Warden”: Con is “l7”, not a whole number."),
    ],
)
def test_a_damaged_block_is_named_with_its_cause(old, new, problem):
    assert problems(PATHFINDER.replace(old, new)) == [problem]


def test_hero_labs_text_is_read_without_its_rules_text():
    [lurcher] = read(f"{LURCHER}\n\nHero Lab and its logo are trademarks.")
    assert "peat" not in "".join(lurcher.notes)


def test_two_creatures_side_by_side_are_two():
    hound, alpha = read(SRD)
    assert gist([hound, alpha]) == HOUNDS
    assert (hound.saves["will"], hound.challenge, alpha.initiative) == (-1, "1/2", -1)
    assert (alpha.size, alpha.touch_ac, alpha.dr, alpha.dr_bypass) == ("large", 8, 5, "adamantine")
    assert alpha.resistances == {"fire": 10}
    assert [(one.name, one.bonuses) for one in alpha.attacks] == [("Bite", [8]), ("Claws", [3, 3])]


def test_several_tables_in_one_paste_keep_their_own_names():
    lone = "\n".join("\t".join(line.split("\t")[:2]) for line in SRD.split("\n"))
    cut_short = lone.partition("Challenge")[0].replace("\tAsh Hound", "\tAsh Hound, Young")
    assert gist(read(f"{cut_short}{SRD}\nThey hunt in packs.\n\n{lone}")) == [
        HOUNDS[0],
        *HOUNDS,
        HOUNDS[0],
    ]
    assert gist(read(lone.replace("\t", " "))) == HOUNDS[:1]


def test_columns_that_cannot_be_told_apart_are_refused():
    assert "no tabs between them" in problems(SRD.replace("\t", " "))[0]
    assert problems(SRD.replace("+2\t–1", "+2")) == [
        "Line 4: Initiative has 1 column, and Hit Dice has 2."
    ]


def test_a_5e_block_has_its_attacks_and_its_saving_throws():
    [moth] = read(sample("fifth.txt"))
    assert gist([moth]) == [("Lantern Moth", 22, 13, 12)]
    assert (moth.saves["dex"], moth.saves["con"], moth.resistant) == (4, 1, ["fire"])
    assert moth.attacks == [
        Attack("Bite", [4], "1d6+2+1d4", "piercing", "natural"),
        Attack("Flare", [0], "2d6", "radiant", "magic", save="con", dc=12, half_on_save=True),
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "+1 silver rapier +9/+4 (1d6+2/15–20)",
            Attack(
                "+1 silver rapier",
                [9, 4],
                "1d6+2",
                "piercing",
                "melee",
                15,
                2,
                False,
                "magic, silver",
            ),
        ),
        (
            "composite longbow (+2 Str) +7 ranged (1d8+2/19-20/x3)",
            Attack("Composite longbow", [7], "1d8+2", "piercing", "ranged", 19, 3),
        ),
        (
            "2 hooves −3* melee each (1d4 − 1*)",
            Attack("Hooves", [-3, -3], "1d4-1", "bludgeoning", "natural"),
        ),
        ("bite +1 (1d2-3 plus poison (DC 9)", Attack("Bite", [1], "1", "piercing", "natural")),
        ("touch +4 (1d4 Wisdom damage)", Attack("Touch", [4], "0", "magic", "magic", touch=True)),
        ("Scythe +5, 2d4+4, x4", Attack("Scythe", [5], "2d4+4", "slashing", "melee", 20, 4)),
    ],
)
def test_an_attack_is_ready_to_roll(line, expected):
    attacks.read(line, creature := Creature("Moth", 1, 10))
    assert creature.attacks == [expected]


def test_an_attack_that_cannot_be_rolled_is_reported():
    attacks.read("swarm (2d6), bite +2 (1d4)", creature := Creature("Moth", 1, 10))
    assert ([one.name for one in creature.attacks], creature.caveats) == (
        ["Bite"],
        [attacks.UNREAD],
    )


@pytest.mark.parametrize("width", [1000, 70, 36])
def test_an_old_adventures_paragraphs_are_read(width):
    paragraphs = sample("paragraphs.txt").split("\n")
    lines = (textwrap.fill(one, width, break_on_hyphens=False) for one in paragraphs)
    skeletons, harl = read("\n".join(lines))
    assert gist([skeletons, harl]) == [("Mire skeletons", 32, 13, None), ("Harl Venn", 28, 18, 14)]
    assert "first is taken" in skeletons.caveats[-1]
    assert (skeletons.touch_ac, skeletons.size, skeletons.challenge) == (11, "large", "2")
    assert (skeletons.dr, skeletons.immune, skeletons.resistances) == (5, ["cold"], {"fire": 5})
    assert skeletons.attacks == [
        Attack("Claws", [6, 6], "1d6+5", "slashing", "natural"),
        Attack("Bite", [1], "1d8+2", "piercing", "natural"),
    ]
    assert (harl.level, harl.saves) == (3, {"fortitude": 5, "reflex": 2, "will": 1})
    assert harl.attacks == [
        Attack(
            "+1 warhammer", [7], "1d8+3", "bludgeoning", "melee", multiplier=3, bypasses="magic"
        ),
        Attack("Light crossbow", [4], "1d8", "piercing", "ranged", threat=19),
    ]


@pytest.mark.parametrize("name", ["fifth-2024.txt", "fifth.md"])
def test_a_5e_block_is_read_in_its_newer_layouts(name):
    [imp] = read(sample(name))
    assert gist([imp]) == [("Soot Imp", 10, 13, 13)]
    assert (imp.initiative, imp.saves["dex"], imp.saves["str"]) == (5, 5, -2)
    assert (imp.challenge, imp.immune, imp.size) == ("1/2", ["fire"], "small")
    assert imp.attacks == [Attack("Sting", [5], "1d4+3", "piercing", "natural")]


def test_pathfinders_second_edition_is_refused_by_name():
    block = "Reed Stalker\nCreature 2\nItems spear\nAC 18; Fort +8, Ref +7, Will +7\nHP 29\n"
    assert problems(block) == ["Stat blocks of Pathfinder’s second edition are not read."]


def test_blocks_typed_by_hand_are_each_read():
    typed = "Name: Cutpurse\nHP: 11\nAC: 12\nCon: 13\n\nFence\nHP: 40\nAC: 16\nDex: 9\nCon: 14"
    assert gist(read(typed)) == [("Cutpurse", 11, 12, 13), ("Fence", 40, 16, 14)]


@pytest.mark.parametrize("top", ["Armor Class 13\nHit Points 10", "AC 13, touch 11\nhp 10 (3d4)"])
@pytest.mark.parametrize(
    "scores",
    [
        "STR DEX CON INT WIS CHA\n6 17 13 11 12 14",
        "STR 6, DEX 17, CON 13, INT 11, WIS 12, CHA 14",
        "STR\n6(-2)\nDEX\n17(+3)\nCON\n13(+1)\nINT\n11(+0)\nWIS\n12(+1)\nCHA\n14(+2)",
    ],
)
def test_scores_are_read_in_a_row_or_by_their_labels(top, scores):
    [imp] = read(f"Soot Imp\nSmall fiend\n{top}\n{scores}")
    assert list(imp.abilities.values()) == [6, 17, 13, 11, 12, 14]
