"""Who may do what."""

import pytest

from rules import campaigns
from rules.refusals import AgainstTheRules, Forbidden, Impossible, Malformed, Unseen
from rules.viewer import SCREEN
from tests.game import Game


@pytest.fixture
def bram(game, sam):
    return game.add("pc", "Bram", sam, max_hp=26)


@pytest.mark.rule("T1")
def test_a_player_holds_any_number_of_characters(game, sam, bram):
    made = game.do("add_character", by=sam, kind="pc", name="Cora")["created"]
    free = game.add("pc", "Odo")
    game.do("claim_character", by=sam, target=free)
    assert [one.id for one in game.scene(sam).own] == [bram, made, free]


@pytest.mark.rule("T1")
def test_a_character_is_claimed_once(game, bram):
    with pytest.raises(Impossible, match="Sam already plays Bram"):
        game.do("claim_character", by=game.seat("Kit"), target=bram)


@pytest.mark.rule("T1")
def test_a_campaign_needs_a_system_that_exists(game):
    with pytest.raises(Malformed, match="cinematic"):
        campaigns.found(game.user.id, {"name": "Ashes", "system": "chess"})


@pytest.mark.rule("T1")
def test_a_leaving_player_leaves_the_character_and_can_no_longer_act(game, sam, bram):
    game.do("remove_player", player=sam.id)
    assert game.view(bram).player is None
    with pytest.raises(Forbidden):
        game.do("roll", by=sam, dice="1d20")


@pytest.mark.rule("T1")
def test_nothing_reaches_across_campaigns(game, sam, bram):
    other = Game()
    with pytest.raises(Unseen):
        other.do("damage", targets=[bram], amount=3)
    with pytest.raises(Unseen):
        other.do("undo", entry=game.scene().log[0].id)
    with pytest.raises(Forbidden):
        other.do("roll", by=sam, dice="1d20")


@pytest.mark.rule("T2")
def test_a_character_is_a_pc_an_npc_or_a_foe(game):
    for kind in ("pc", "npc", "foe"):
        assert game.view(game.add(kind, kind.title())).kind == kind
    with pytest.raises(Malformed):
        game.add("dragon", "Smoke")


@pytest.mark.rule("T4")
def test_a_player_hurts_only_their_own_but_heals_an_ally(game, sam, bram):
    ilse = game.add("pc", "Ilse", game.seat("Kit"), max_hp=20, hp=15)
    game.do("damage", by=sam, targets=[bram], amount=3)
    game.do("heal", by=sam, targets=[ilse], amount=2)
    with pytest.raises(Forbidden):
        game.do("damage", by=sam, targets=[bram, ilse], amount=3)
    assert (game.details(bram).hp, game.details(ilse).hp) == (23, 17)


@pytest.mark.rule("T4")
def test_a_player_attacks_a_foe_but_does_not_heal_it(game, sam, bram):
    ogre = game.add("foe", "Ogre", max_hp=30, ac=12)
    game.do("attack", by=sam, attacker=bram, target=ogre, bonus=5, damage=4, roll=10)
    with pytest.raises(Forbidden):
        game.do("heal", by=sam, targets=[ogre], amount=4)
    assert game.details(ogre).hp == 26


@pytest.mark.rule("T4")
def test_time_rests_and_sessions_are_the_gms(game, sam, bram):
    for action, fields in {
        "advance_time": {"minutes": 5},
        "rest": {"targets": [bram], "kind": "night"},
        "start_session": {},
        "end_session": {},
        "start_combat": {},
        "add_character": {"kind": "foe"},
        "edit_character": {"target": bram, "gm_notes": "Mine now"},
        "command": {"text": "bram 3"},
    }.items():
        with pytest.raises(Forbidden):
            game.do(action, by=sam, **fields)


@pytest.mark.rule("T4")
def test_where_players_only_look_they_can_still_claim_a_character(game, sam, bram):
    odo = game.add("pc", "Odo")
    game.do("set_options", players_only_look=True)
    with pytest.raises(Forbidden, match="only look"):
        game.do("damage", by=sam, targets=[bram], amount=1)
    game.do("claim_character", by=sam, target=odo)
    assert game.view(odo).player == sam.id


@pytest.mark.rule("T4")
def test_the_table_screen_does_nothing(game):
    with pytest.raises(Forbidden):
        game.do("roll", by=SCREEN, dice="1d20")


@pytest.mark.rule("T5")
def test_the_gm_overrules_a_rule_and_the_log_says_so(game, sam, bram):
    game.do("start_combat")
    with pytest.raises(AgainstTheRules):
        game.do("advance_time", minutes=10)
    game.do("advance_time", minutes=10, override=True)
    assert game.table.clock == 8 * 3600 + 600
    assert "Overruled" in game.story()
    assert "overrules" in game.story(sam)


@pytest.mark.rule("T5")
def test_a_player_overrules_nothing(game, sam, bram):
    with pytest.raises(Forbidden):
        game.do("damage", by=sam, targets=[bram], amount=1, override=True)


@pytest.mark.rule("T5")
def test_the_gm_corrects_any_number(game, sam, bram):
    game.do("edit_character", target=bram, sheet={"hp": 7, "saves": {"will": 4}})
    game.do("set_chips", owner=bram, chip="hero", count=3)
    game.do("set_chips", owner=sam.id, chip="blue", count=2)
    sheet = game.details(bram)
    assert (sheet.hp, sheet.defenses["will"], sheet.hero_points) == (7, 14, 3)
    assert game.scene().player(sam.id).details["blue_chips"] == 2


def test_saving_a_new_name_keeps_a_rest_taken_meanwhile(game):
    ilse = game.add("pc", "Ilse", max_hp=20, hp=9)
    game.do("rest", targets=[ilse], kind="night")
    game.do("edit_character", target=ilse, name="Ilsabet")
    assert (game.view(ilse).name, game.details(ilse).hp) == ("Ilsabet", 20)
