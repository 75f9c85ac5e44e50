import pytest

from rules.models import Deck
from rules.refusals import AgainstTheRules, Malformed
from rules.systems.freehold.attacks import multiplied


def swing(table, **fields):
    usual = {"attacker": table.bram, "target": table.ogre, "bonus": 5, "damage": "1d8+3"}
    return table.do("attack", **usual | fields)


@pytest.mark.parametrize(
    ("roll", "bonus", "outcome", "left"),
    [(5, 5, "miss", 59), (6, 5, "hit", 52), (1, 30, "miss", 59), (20, -30, "critical", 48)],
)
def test_an_attack_meets_ac_and_a_critical_doubles_the_dice(fight, roll, bonus, outcome, left):
    fight.will_roll(4, 4)
    assert swing(fight, roll=roll, bonus=bonus)["outcome"] == outcome
    assert fight.details(fight.ogre).hp == left


@pytest.mark.rule("T17")
@pytest.mark.parametrize(
    ("own", "theirs", "fields", "dice"),
    [
        ("poisoned", "", {}, "2d20kl1"),
        ("", "prone", {}, "2d20kh1"),
        ("", "prone", {"delivery": "ranged"}, "2d20kl1"),
        ("poisoned", "restrained", {"edge": "advantage"}, "1d20"),
    ],
)
def test_conditions_give_advantage_and_disadvantage(fight, own, theirs, fields, dice):
    for target, name in ((fight.bram, own), (fight.ogre, theirs)):
        if name:
            fight.do("add_effect", targets=[target], name=name)
    swing(fight, **fields)
    assert fight.scene().log[0].rolls[0].notation == dice


def test_a_melee_hit_on_the_unconscious_is_critical(fight):
    fight.hit(30)
    swing(fight, attacker=fight.ogre, target=fight.bram, roll=15, damage="2")
    assert fight.sheet.death_saves["failures"] == 2


def test_each_target_saves_against_one_roll_of_a_spell(fight):
    ilse, held = fight.hero("Ilse"), fight.hero("Held")
    fight.do("add_effect", targets=[held], name="paralyzed")
    fight.will_roll(11, 6, 5)
    spell = {"dc": 14, "save": "dex", "damage": "2d6", "half_on_save": True, "rolls": {ilse: 10}}
    fight.do("attack", attacker=fight.ogre, targets=[fight.bram, ilse, held], **spell)
    assert [fight.details(one).hp for one in (fight.bram, ilse, held)] == [25, 19, 19]


@pytest.mark.rule("T3")
def test_a_player_reads_neither_a_foes_ac_nor_its_conditions(fight):
    fight.do("add_effect", targets=[fight.ogre], name="restrained")
    told = swing(fight, by=fight.sam, roll=15)["summary"]
    assert "advantage" in told
    assert not any(secret in told for secret in ("AC", "restrained", "59"))


@pytest.mark.rule("T23")
def test_a_chosen_deck_deals_on_a_critical(fight):
    fight.do("choose_deck", deck="critical", source=Deck.objects.get(kind="critical").id)
    assert swing(fight, roll=20)["card"]["title"]


def test_proficiency_and_expertise_reach_checks(table):
    pim = table.hero("Pim", proficient="dex save", expertise=["stealth"])
    asked = ("dex", "dex_save", "stealth")
    totals = [table.do("check", target=pim, what=what, roll=10)["total"] for what in asked]
    assert totals == [13, 16, 19]


def test_like_foes_run_as_one_minion_group(table):
    rat = {"max_hp": 5, "weapons": [{"name": "Bite", "bonus": 2, "damage": "1d4"}]}
    rats = table.do("add_character", kind="foe", name="Rat", count=4, sheet=rat)["characters"]
    with pytest.raises(AgainstTheRules, match="of one kind"):
        table.do("group_minions", targets=[rats[0], table.add("foe", "Bat")])
    table.hit(2, rats[1])
    table.do("group_minions", targets=rats, damage=5)
    table.hit(8, rats[0])
    group = table.details(rats[0])
    assert (group.hp, group.max_hp, group.minions_standing) == (10, 20, 2)
    assert (group.attacks[0].total.value, group.attacks[0].damage) == (5, "1d4 +5")
    assert table.view(rats[1]) is None


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["bram 25 crit necrotic"], "takes 25 critical necrotic damage"),
        (["bram 25", "bram wound move"], "Movement −5 ft"),
        (["bram 30", "bram rally hp"], "It heals 19"),
        (["bram 9", "bram wound con", "bram cure con"], "is cured of Con −1"),
        (["bram blaze"], "a lethal wound"),
        (["bram glory 2 held the gate", "bram glory -1"], "spends 1 Glory"),
        (["bram dex save 14 adv"], "advantage: the situation"),
        (["bram sleight of hand"], "Bram’s Sleight of hand"),
        (["bram exhaustion 2"], "exhaustion 0 → 2"),
        (["bram 20", "end", "rest short", "bram hd 2"], "spends 2 hit dice"),
        (["bram pois 3r"], "Poisoned"),
    ],
)
def test_the_command_bar(fight, lines, told):
    for line in lines:
        fight.do("command", text=line)
    assert told in fight.story()


def test_a_wound_command_asks_for_its_track(fight):
    with pytest.raises(Malformed, match="Name the track"):
        fight.do("command", text="bram wound")


@pytest.mark.parametrize(
    ("dice", "critical"),
    [
        ("2d6+3", "4d6+3"),
        ("1d8+3d6-1", "2d8+6d6-1"),
        ("2d6kh1", "2d6kh1+2d6kh1"),
        ("5", "5"),
        ("60d6", "60d6"),
    ],
)
def test_a_critical_is_written_as_the_dice_that_one_would_pick_up(dice, critical):
    assert multiplied(dice, 2) == critical


@pytest.mark.rule("F7")
@pytest.mark.parametrize(
    ("typed", "bonus", "kind", "one_handed"),
    [
        ({"name": "Longbow"}, 6, "piercing", False),
        ({"name": "rapier"}, 6, "piercing", True),
        ({"name": "Maul"}, 3, "bludgeoning", False),
        ({"name": "Rapier", "ability": "str", "attack_type": "slashing"}, 3, "slashing", True),
        ({"name": "Greatsword", "two_handed": False}, 3, "slashing", True),
        ({"name": "Old Faithful"}, 3, "slashing", True),
    ],
)
def test_an_srd_weapon_is_known_by_its_name(table, typed, bonus, kind, one_handed):
    table.do("set_weapon", target=table.bram, weapon={"damage": "1d8+3"} | typed)
    table.scar("limbs")
    (attack,) = table.sheet.attacks
    assert (attack.total.value, attack.weapon.attack_type) == (bonus, kind)
    assert attack.usable is one_handed
