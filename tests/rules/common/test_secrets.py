"""What a player is told, and what never leaves the server."""

import pytest

from rules import engine
from rules.refusals import Depended, Forbidden, Refusal, Unseen
from rules.viewer import SCREEN

pytestmark = pytest.mark.rule("T3")


@pytest.fixture
def bram(game, sam):
    return game.add("pc", "Bram", sam, max_hp=26, ac=17)


def everything(game, viewer):
    scene = game.scene(viewer)
    return repr((scene.characters, scene.combat, scene.log))


def refusal(game, action, by, **fields):
    with pytest.raises(Refusal) as caught:
        game.do(action, by=by, **fields)
    return caught.type, caught.value.sentence


def test_a_player_sees_their_whole_sheet_and_the_vitals_of_the_party(game, sam, bram):
    kit = game.seat("Kit")
    game.do("edit_character", by=sam, target=bram, notes="Owes the baron")
    game.do("damage", targets=[bram], amount=10)
    game.do("add_effect", targets=[bram], name="shaken")
    assert game.details(bram, sam).defenses["ac"] == 17
    seen = game.view(bram, kit)
    assert (seen.details.hp, seen.details.hero_points, seen.conditions) == (16, 1, ("shaken",))
    assert not hasattr(seen.details, "defenses")
    assert "baron" not in everything(game, kit)


@pytest.mark.parametrize("kind", ["foe", "npc"])
def test_of_a_foe_or_an_npc_a_player_sees_a_name_and_a_word(game, sam, kind):
    ogre = game.add(kind, "Ogre", max_hp=20)
    words = [game.view(ogre, sam).health]
    for amount in (9, 1, 11):
        game.do("damage", targets=[ogre], amount=amount)
        words.append(game.view(ogre, sam).health)
    assert words == ["unhurt", "hurt", "bloodied", "down"]
    assert (game.view(ogre, sam).name, game.details(ogre, sam)) == ("Ogre", None)
    assert not any(digit in game.story(sam) for digit in "0123456789")


def test_a_hidden_foe_can_strike_and_stay_unknown(game, sam, bram):
    ghost = game.add("foe", "Ghost", hidden=True)
    game.do("attack", attacker=ghost, target=bram, bonus=9, damage=14, roll=15)
    assert game.details(bram, sam).hp == 12
    for viewer in (sam, SCREEN):
        assert "Ghost" not in everything(game, viewer)
        assert str(ghost) not in everything(game, viewer)


def test_what_a_foe_did_while_hidden_stays_untold_once_it_appears(game, sam):
    ghost = game.add("foe", "Ghost", hidden=True)
    game.do("damage", targets=[ghost], amount=1)
    game.do("set_hidden", targets=[ghost], hidden=False)
    assert [one.summary for one in game.scene(sam).log if "Ghost" in one.summary] == [
        "Ghost appears."
    ]


def test_a_hidden_foe_is_refused_like_one_that_does_not_exist(game, sam, bram):
    ghost, ogre = game.add("foe", "Ghost", hidden=True), game.add("foe", "Ogre")
    for before in ([], [ogre]):
        hidden, missing = (
            refusal(game, "damage", sam, targets=[*before, target], amount=1)
            for target in (ghost, ghost + 1000)
        )
        assert hidden == missing
        assert hidden[0] is Unseen


def test_a_true_name_is_in_no_scene_reply_or_refusal(game, sam, bram):
    mayor = game.add("foe", "Doppelganger", public_name="The mayor", max_hp=40)
    game.do("start_combat", initiative={bram: 20, mayor: 10})
    ended = game.do("next_turn", by=sam)
    game.do("damage", targets=[mayor], amount=2)
    sent = [
        ended,
        refusal(game, "undo", sam),
        refusal(game, "heal", sam, targets=[mayor], amount=1),
        game.do("attack", by=sam, attacker=bram, target=mayor, bonus=5, damage=3, roll=15),
    ]
    assert all("The mayor" in str(one) and "Doppelganger" not in str(one) for one in sent)
    assert "Doppelganger" not in everything(game, sam)


def test_a_disguise_put_on_late_covers_the_older_log(game, sam):
    foe = game.add("foe", "Doppelganger")
    game.do("damage", targets=[foe], amount=1)
    game.do("edit_character", target=foe, public_name="The mayor")
    assert "Doppelganger" not in everything(game, sam)


def test_gm_notes_are_kept_even_from_the_characters_own_player(game, sam, bram):
    game.do("edit_character", target=bram, gm_notes="Cursed")
    assert game.view(bram).gm_notes == "Cursed"
    assert "Cursed" not in everything(game, sam)


def test_a_secret_roll_is_for_the_roller_and_the_gm(game, sam):
    kit = game.seat("Kit")
    entry = game.do("roll", dice="1d20", reason="ambush", secret=True)["entry"]
    game.do("roll", by=sam, dice="1d20", reason="pickpocket", secret=True)
    assert "ambush" not in everything(game, sam)
    assert "pickpocket" in game.story(sam)
    assert "pickpocket" in game.story()
    assert "pickpocket" not in everything(game, kit)
    assert refusal(game, "undo", sam, entry=entry) == refusal(game, "undo", sam, entry=entry + 99)


def test_an_undo_blocked_by_a_secret_does_not_quote_it(game, sam, bram):
    game.do("damage", by=sam, targets=[bram], amount=1)
    game.do("edit_character", target=bram, gm_notes="Cursed")
    kind, sentence = refusal(game, "undo", sam)
    assert kind is Depended
    assert "notes" not in sentence


def test_a_player_cannot_feel_out_a_foe_with_previews(game, sam, bram):
    ogre = game.add("foe", "Ogre")
    attack = {"attacker": bram, "target": ogre, "bonus": 0, "damage": 1, "roll": 12}
    with pytest.raises(Forbidden):
        engine.preview(game.id, sam, {"action": "attack", **attack})
