"""Taking entries back, and bringing them back again."""

import pytest

from rules.refusals import Depended, Forbidden, Impossible


@pytest.fixture
def bram(game, sam):
    return game.add("pc", "Bram", sam, max_hp=26, abilities={"con": 16})


@pytest.fixture
def ogre(game):
    return game.add("foe", "Ogre", max_hp=30)


def hit(game, target, amount, by=None):
    return game.do("damage", by=by, targets=[target], amount=amount)["entry"]


def standing(game):
    scene = game.scene()
    return scene.characters, scene.players, scene.combat, scene.campaign.clock


@pytest.mark.rule("T24")
def test_one_undo_takes_back_a_critical_with_its_card_and_wounds(game, bram):
    duelist = game.add("npc", "Duelist")
    game.do("start_combat", initiative={duelist: 20, bram: 10})
    before, entries = standing(game), len(game.scene().log)
    blow = {"attacker": duelist, "target": bram, "bonus": 5, "damage": 9}
    card = game.do("attack", **blow, roll=20, confirm_roll=20)["card"]
    assert game.details(bram).wounds
    assert len(game.scene().log) == entries + 1
    game.do("undo")
    assert standing(game) == before
    assert game.do("draw_card", deck="critical", attack_type="slashing")["card"] == card


@pytest.mark.rule("T24")
def test_undo_puts_back_a_rest_and_a_spent_chip(game, sam, bram):
    hit(game, bram, 17)
    before = standing(game)
    game.do("spend_hero_point", target=bram, use="recall")
    game.do("rest", targets=[bram], kind="bed", days=3)
    game.do("undo")
    game.do("undo")
    assert standing(game) == before


@pytest.mark.rule("T24")
def test_at_4_a_hit_for_11_is_undone_to_4(game):
    ilse = game.add("pc", "Ilse", max_hp=20, hp=4)
    hit(game, ilse, 11)
    game.do("undo")
    assert game.details(ilse).hp == 4


@pytest.mark.rule("T24")
def test_temporary_hit_points_go_first_and_come_back(game):
    ilse = game.add("pc", "Ilse", max_hp=20, hp=10, temp_hp=8)
    hit(game, ilse, 3)
    assert (game.details(ilse).hp, game.details(ilse).temp_hp) == (10, 5)
    game.do("undo")
    assert (game.details(ilse).hp, game.details(ilse).temp_hp) == (10, 8)


@pytest.mark.rule("T24")
def test_redo_never_rerolls(game, bram):
    game.will_roll(6, 6, 5, 1, 20)
    hit(game, bram, "3d6")
    after = standing(game)
    game.do("undo")
    game.will_roll(1, 1, 1)
    game.do("redo")
    assert standing(game) == after
    assert game.details(bram).hp == 9


@pytest.mark.rule("T25")
def test_the_gm_undoes_the_whole_log_and_redoes_it(game, fight):
    hit(game, fight.a, 12)
    fight.next(3)
    game.do("end_combat", clear="all")
    end, entries = standing(game), len(game.scene().log)
    for _ in range(entries):
        game.do("undo")
    assert standing(game) == ([], [], None, 8 * 3600)
    with pytest.raises(Impossible, match="nothing to undo"):
        game.do("undo")
    for _ in range(entries):
        game.do("redo")
    assert standing(game) == end


@pytest.mark.rule("T25")
def test_an_older_entry_is_undone_alone_past_other_characters_and_time(game, bram, ogre):
    first = hit(game, bram, 4)
    hit(game, ogre, 5)
    game.do("advance_time", minutes=10)
    game.do("undo", entry=first)
    assert (game.details(bram).hp, game.details(ogre).hp) == (26, 25)


@pytest.mark.rule("T25")
def test_a_refusal_names_the_later_entry_and_offers_to_undo_both(game, bram, ogre):
    first = hit(game, bram, 4)
    hit(game, ogre, 5)
    game.do("add_effect", targets=[bram], name="shaken")
    with pytest.raises(Depended, match=r"Bram: Shaken.*undo both"):
        game.do("undo", entry=first)
    game.do("undo", entry=first, cascade=True)
    assert (game.details(bram).hp, game.view(bram).conditions) == (26, ())
    assert game.details(ogre).hp == 25


@pytest.mark.rule("T25")
def test_the_same_chip_balance_or_pile_holds_an_entry_in_place(game, sam):
    for action, fields in {
        "give_blue_chip": {"to": sam.id},
        "draw_card": {"deck": "fumble", "attack_type": "melee"},
    }.items():
        first = game.do(action, **fields)["entry"]
        game.do(action, **fields)
        with pytest.raises(Depended):
            game.do("undo", entry=first)


@pytest.mark.rule("T25")
def test_a_change_to_anyone_holds_the_clock_and_the_turn_in_place(game, fight):
    turn = game.do("next_turn")["entry"]
    hit(game, fight.c, 1)
    game.do("end_combat")
    skip = game.do("advance_time", minutes=5)["entry"]
    hit(game, fight.a, 1)
    for entry in (turn, skip):
        with pytest.raises(Depended):
            game.do("undo", entry=entry)


@pytest.mark.rule("T25")
def test_no_undo_puts_a_removed_creature_back_in_the_order(game, fight):
    left = game.do("leave_combat", target=fight.c)["entry"]
    game.do("remove_characters", targets=[fight.c])
    with pytest.raises(Depended):
        game.do("undo", entry=left)


@pytest.mark.rule("T25")
def test_no_undo_hands_a_character_to_a_player_who_has_left(game, sam, bram):
    handed = game.do("edit_character", target=bram, player="")["entry"]
    game.do("remove_player", player=sam.id)
    with pytest.raises(Depended):
        game.do("undo", entry=handed)


@pytest.mark.rule("T25")
def test_the_undo_key_takes_ones_own_latest_entry(game, sam, bram, ogre):
    hit(game, ogre, 5)
    hit(game, bram, 3, by=sam)
    game.do("undo")
    assert (game.details(bram).hp, game.details(ogre).hp) == (23, 30)


@pytest.mark.rule("T26")
def test_a_players_undone_entry_stays_in_the_log(game, sam, bram):
    entry = hit(game, bram, 3, by=sam)
    game.do("undo", by=sam)
    latest = game.scene(sam).log[0]
    assert (latest.id, latest.undone, game.details(bram).hp) == (entry, True, 26)


@pytest.mark.rule("T26")
def test_a_player_undoes_no_roll_and_nobody_elses_entry(game, sam, bram):
    with pytest.raises(Forbidden, match="someone else"):
        game.do("undo", by=sam, entry=hit(game, bram, 1))
    with pytest.raises(Forbidden, match="roll"):
        game.do("undo", by=sam, entry=hit(game, bram, "1d4", by=sam))


@pytest.mark.rule("T26")
def test_a_player_does_not_redo_what_the_gm_undid(game, sam, bram):
    entry = hit(game, bram, 3, by=sam)
    game.do("undo", entry=entry)
    with pytest.raises(Forbidden):
        game.do("redo", by=sam, entry=entry)
