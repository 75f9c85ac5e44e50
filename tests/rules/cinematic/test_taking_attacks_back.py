import pytest

from rules.refusals import Forbidden

pytestmark = pytest.mark.rule("T27")


@pytest.mark.rule("T24")
def test_one_undo_takes_back_damage_wounds_stagger_card_and_all(game, bram):
    card = {"condition": "dazed", "duration": "1d4 rounds", "bleed": "1"}
    game.stack("critical", card, card, card)
    mira = game.add("npc", "Mira")
    game.fight(mira, bram)
    game.do("reward", target=mira)
    before = game.scene().characters
    first = game.attack(mira, bram, roll=20, confirm_roll=20, damage=9)
    after = game.scene().characters
    assert game.conditions(bram) >= {"staggered", "dazed", "bleeding"}
    game.do("undo")
    assert game.scene().characters == before
    game.do("redo")
    assert game.scene().characters == after
    game.do("undo")
    assert game.attack(mira, bram, roll=20, confirm_roll=20)["card"] == first["card"]


def test_a_forgotten_flank_turns_a_miss_into_a_hit_on_the_same_die(game, bram, ogre):
    game.will_roll(8)
    miss = game.attack(bram, ogre)
    game.will_roll(2)
    assert game.do("amend", entry=miss["entry"], fields={"modifier": 2})["outcome"] == "hit"
    assert game.hp(ogre) == 96


def test_the_wrong_target_gets_its_hit_points_back(game, bram, isolde, ogre):
    game.will_roll(15, 3)
    entry = game.attack(ogre, bram, damage="1d6")["entry"]
    game.do("amend", entry=entry, fields={"target": isolde})
    assert (game.hp(bram), game.hp(isolde)) == (26, 17)


def test_an_area_loses_a_target(game, bram, isolde, ogre):
    game.will_roll(15, 15)
    entry = game.do("attack", attacker=ogre, targets=[bram, isolde], dc=15, damage=6)["entry"]
    game.do("amend", entry=entry, fields={"targets": [bram]})
    assert (game.hp(bram), game.hp(isolde)) == (20, 20)


def test_mistyped_damage_keeps_the_card(game, bram, ogre):
    game.stack("critical", {}, {}, {})
    first = game.attack(bram, ogre, weapon="Longsword", roll=20, confirm_roll=20, damage_roll=12)
    second = game.do("amend", entry=first["entry"], fields={"damage_roll": 6})
    assert (second["card"], game.hp(ogre)) == (first["card"], 88)


def test_a_real_die_replaces_the_servers(game, bram, ogre):
    game.will_roll(15)
    entry = game.attack(ogre, bram, damage=13)["entry"]
    game.do("amend", entry=entry, dice={game.scene().log[0].rolls[0].key: 3})
    assert (game.hp(bram), game.wounds(bram)) == (26, ())


def test_less_damage_keeps_the_first_wounds_location_and_it_can_be_moved(game, bram):
    game.will_roll(3, 16)
    entry = game.hit(bram, 41)["entry"]
    entry = game.do("amend", entry=entry, fields={"amount": 14})["entry"]
    assert (game.hp(bram), game.locations(bram), game.conditions(bram)) == (12, ["eye"], set())
    game.do("amend", entry=entry, fields={"location": "gut"})
    assert game.locations(bram) == ["gut"]


@pytest.mark.rule("T26")
def test_a_player_cannot_amend_their_own_miss(game, sam, bram, ogre):
    entry = game.attack(bram, ogre, roll=2, by=sam)["entry"]
    with pytest.raises(Forbidden):
        game.do("amend", sam, entry=entry, fields={"roll": 20})


def test_a_preview_stops_at_the_first_roll(game, bram, ogre):
    told = game.preview("attack", attacker=bram, target=ogre, weapon="Longsword")
    assert told == "Bram attacks Ogre. The server rolls 1d20 for the attack."
