"""A roll table in place of a deck."""

import pytest
from django.core.exceptions import ValidationError

from rules.decks import editing
from rules.decks.shelf import Shelf
from rules.refusals import Forbidden, Impossible, Malformed, Unseen
from tests.factories import CardFactory, DeckFactory, UserFactory, table_of
from tests.game import Game

pytestmark = pytest.mark.rule("T23")


def play_with(game, *rows, kind="critical", die="1d20"):
    table = table_of(kind, die, *rows)
    game.do("choose_deck", deck=kind, source=table.id)
    return table


@pytest.fixture
def table(game):
    grave = {"title": "Grave", "damage_factor": 3, "bleed": "2"}
    return play_with(game, (1, 10, {"title": "Mild"}), (11, 20, grave))


def roll(game, attack_type="slashing", **fields):
    return game.do("draw_card", deck="critical", attack_type=attack_type, **fields)["card"]["title"]


def test_a_table_is_rolled_with_replacement(game, table):
    game.will_roll(10, 10, 11, 1)
    assert [roll(game) for _ in range(4)] == ["Mild", "Mild", "Grave", "Mild"]
    assert game.story() == "Critical card: Mild (1 on 1d20, rolled)."
    assert game.table.pile("critical").discards == []


@pytest.mark.rule("T6")
def test_real_dice_can_be_typed_and_must_fit_the_die(game, table):
    roll(game, table_roll=20)
    assert game.story() == "Critical card: Grave (20 on 1d20, real dice)."
    with pytest.raises(Malformed, match="between 1 and 20"):
        roll(game, table_roll=21)


def test_a_deck_of_cards_takes_no_roll(game):
    with pytest.raises(Malformed, match="dealt, not rolled"):
        roll(game, table_roll=3)


def test_an_attack_reads_its_own_column_then_magic_then_any(game):
    types = ("piercing", "magic", "fire", "lightning", "")
    play_with(game, *((1, 20, {"attack_type": one, "title": one or "any"}) for one in types))
    read = [roll(game, one) for one in ("piercing", "slashing", "fire", "cold", "electricity")]
    assert read == ["piercing", "any", "fire", "magic", "lightning"]


def test_a_roll_in_a_gap_has_no_special_effect(game):
    play_with(game, (1, 5, {}))
    dealt = game.do("draw_card", deck="critical", attack_type="magic", table_roll=6)["card"]
    assert (dealt["title"], dealt["damage_factor"]) == ("No special effect", 2)


def test_where_rows_overlap_the_narrowest_is_dealt_and_the_others_are_named(game):
    play_with(
        game, *((low, 20, {"title": title}) for low, title in [(1, "A"), (20, "B"), (20, "C")])
    )
    roll(game, table_roll=20)
    assert game.story() == "Critical card: B (20 on 1d20, real dice; also on that roll: C and A)."


def test_a_table_without_that_column_is_not_rolled(game):
    play_with(game, (1, 20, {"attack_type": "piercing"}))
    with pytest.raises(Impossible, match="no card for slashing"):
        roll(game)


@pytest.mark.rule("T24", "T27")
def test_redo_keeps_the_roll_and_an_amendment_takes_a_real_die(game, table):
    bram = game.add("pc", "Bram")
    game.will_roll(15)
    roll(game, target=bram)
    game.do("undo")
    assert not game.view(bram).badges
    game.do("redo")
    entry = game.scene().log[0]
    assert "Grave (15 on" in entry.summary
    assert game.view(bram).badges
    kept = game.do("amend", entry=entry.id, fields={"attack_type": "magic"})
    assert kept["card"]["title"] == "Grave"
    retyped = game.do("amend", entry=kept["entry"], dice={entry.rolls[0].key: 2})
    assert retyped["card"]["title"] == "Mild"
    assert not game.view(bram).badges


@pytest.mark.rule("T27")
def test_a_preview_rolls_nothing(game, table):
    said = game.preview("draw_card", deck="critical", attack_type="magic")
    assert said == "The server rolls 1d20 for the critical table."


@pytest.mark.rule("T26")
@pytest.mark.parametrize("system", ["cinematic", "freehold"])
def test_a_players_critical_reads_the_table_with_their_own_dice(db, system):
    game = Game(system)
    play_with(game, (1, 19, {"title": "Mild"}), (20, 20, {"title": "Grave"}))
    sam = game.seat()
    swing = {"attacker": game.add("pc", "Bram", sam), "bonus": 30, "damage": "1", "roll": 20}
    game.will_roll(15)
    reply = game.do("attack", sam, target=game.add("foe", "Rat"), table_roll=20, **swing)
    assert reply["card"]["title"] == "Grave"
    with pytest.raises(Forbidden):
        game.do("undo", sam)


@pytest.mark.parametrize("wrong", [{"low": 5, "high": 4}, {"high": 4}])
def test_a_range_runs_upward(db, wrong):
    with pytest.raises(ValidationError, match="range"):
        CardFactory(**wrong)


@pytest.mark.parametrize("die", ["20", "lots"])
def test_a_table_needs_a_real_die(db, die):
    with pytest.raises(ValidationError, match="die"):
        DeckFactory(die=die)


@pytest.mark.rule("T22")
def test_a_deleted_deck_is_no_longer_in_play_and_open_screens_hear_of_it(game, table):
    revision = game.table.campaign.revision
    editing.archive([table])
    assert game.scene().decks == ("fumble",)
    assert game.table.campaign.revision == revision + 1


def test_a_private_table_is_offered_to_its_owner_alone(game):
    theirs = DeckFactory(owner=UserFactory(), private=True)
    mine = DeckFactory(owner=game.user, private=True)
    assert [one in Shelf(game.table, game.gm).offered("critical") for one in (mine, theirs)] == [
        True,
        False,
    ]
    with pytest.raises(Unseen):
        game.do("choose_deck", deck="critical", source=theirs.id)


@pytest.mark.rule("T3", "T21")
def test_the_gm_sees_what_is_left_in_a_pile_from_a_to_z(game):
    title = roll(game)
    shelf = Shelf(game.table, game.gm)
    left, (discard,) = shelf.left("critical"), shelf.discards("critical")
    assert (len(left), left) == (51, sorted(left))
    assert discard.startswith(title)
