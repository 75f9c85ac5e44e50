"""Who stands where in the order, and what each is called."""

import pytest

from rules.refusals import AgainstTheRules, Depended, Forbidden, Impossible


def order(game):
    return [one.name for one in game.scene().characters if one.place]


def rats(game, count, **fields):
    return game.do("add_character", kind="foe", name="Rat", count=count, **fields)["characters"]


def labels(game, viewer=None):
    return sorted(one.name for one in game.scene(viewer).characters)


@pytest.mark.rule("T13")
def test_highest_first_then_the_higher_bonus_and_the_gm_can_reorder(game):
    slow, quick = game.add("pc", "Slow", initiative=1), game.add("pc", "Quick", initiative=4)
    game.do("start_combat", initiative={slow: 12, quick: 12, game.add("foe", "Ogre"): 13})
    assert order(game) == ["Ogre", "Quick", "Slow"]
    game.do("reorder", target=slow, direction="earlier")
    game.do("next_turn")
    assert order(game) == ["Ogre", "Slow", "Quick"]
    assert game.scene().combat.acting == slow


@pytest.mark.rule("T13")
@pytest.mark.parametrize(("share", "expected"), [(True, [7, 7, 7]), (False, [7, 12, 3])])
def test_like_foes_may_share_one_roll(game, share, expected):
    pack = rats(game, 3)
    game.will_roll(7, 12, 3)
    game.do("start_combat", share_rolls=share)
    assert [game.view(rat).place.initiative for rat in pack] == expected


@pytest.mark.rule("T3", "T13")
def test_the_log_names_all_who_share_a_roll(game):
    sam = game.seat()
    rats(game, 3)
    game.will_roll(7)
    assert "Rat 1, Rat 2, Rat 3: initiative 7" in game.do("start_combat")["summary"]
    assert "initiative 7" not in game.story(sam)


@pytest.mark.rule("T4", "T13")
def test_each_phone_enters_its_own_initiative_once(game):
    sam = game.seat()
    bram = game.add("pc", "Bram", sam, initiative=3)
    rats(game, 1)
    game.will_roll(14)
    game.do("call_initiative")
    assert game.view(bram).place.initiative is None
    game.do("set_initiative", by=sam, target=bram, roll=12)
    with pytest.raises(Forbidden):
        game.do("set_initiative", by=sam, target=bram, roll=20)
    game.do("start_combat")
    assert (order(game), game.view(bram).place.initiative) == (["Bram", "Rat"], 15)


@pytest.mark.rule("T13")
def test_one_combat_at_a_time_and_none_at_an_empty_table(game):
    with pytest.raises(Impossible, match="nobody"):
        game.do("start_combat")
    rats(game, 1)
    game.do("start_combat")
    with pytest.raises(Impossible, match="already"):
        game.do("start_combat")


@pytest.mark.rule("T15")
def test_a_second_rat_numbers_the_first(game):
    rats(game, 1)
    assert labels(game) == ["Rat"]
    rats(game, 2)
    assert labels(game) == ["Rat 1", "Rat 2", "Rat 3"]


@pytest.mark.rule("T15")
def test_rat_two_leaves_and_returns_as_rat_two(game):
    _, second, _ = rats(game, 3)
    game.do("start_combat")
    game.do("leave_combat", target=second)
    with pytest.raises(AgainstTheRules):
        game.do("edit_character", target=second, name="Mouse")
    game.do("set_initiative", target=second, total=1)
    assert sorted(order(game)) == ["Rat 1", "Rat 2", "Rat 3"]


@pytest.mark.rule("T15")
def test_no_label_is_changed_or_reused_during_a_fight(game):
    rats(game, 1)
    game.do("start_combat")
    game.do("remove_characters", targets=rats(game, 1))
    rats(game, 1)
    assert labels(game) == ["Rat", "Rat 3"]


@pytest.mark.rule("T15", "T25")
def test_no_undo_makes_two_rat_twos(game):
    removal = game.do("remove_characters", targets=rats(game, 2)[1:])["entry"]
    rats(game, 1)
    with pytest.raises(Depended, match="Rat 2"):
        game.do("undo", entry=removal)


@pytest.mark.rule("T15")
def test_a_foe_of_the_same_name_puts_no_number_on_a_hero(game):
    bram = game.add("pc", "Bram")
    game.add("foe", "Bram")
    assert game.view(bram).name == "Bram"


@pytest.mark.rule("T3", "T15")
def test_a_hidden_twin_puts_no_number_on_the_rat_in_sight(game):
    sam = game.seat()
    rats(game, 1)
    rats(game, 1, hidden=True)
    assert labels(game, sam) == ["Rat"]


@pytest.mark.rule("T3", "T15")
def test_players_can_tell_foes_in_one_disguise_apart(game):
    sam = game.seat()
    rats(game, 2, public_name="Guard")
    rats(game, 1, public_name="The mayor")
    game.add("foe", "Guard")
    assert labels(game, sam) == ["Guard 1", "Guard 2", "Guard 3", "The mayor"]


@pytest.mark.rule("T15")
def test_a_disguise_is_not_reused_during_a_fight(game):
    sam = game.seat()
    _, second = rats(game, 2, public_name="Guard")
    game.do("start_combat")
    game.do("remove_characters", targets=[second])
    rats(game, 1, public_name="Guard")
    assert labels(game, sam) == ["Guard 1", "Guard 3"]


@pytest.mark.parametrize(
    ("clear", "left"), [("down", ["Rat 2"]), ("all", []), ("none", ["Rat 1", "Rat 2"])]
)
def test_ending_a_combat_clears_away_the_foes_that_the_gm_chooses(game, clear, left):
    first, _ = rats(game, 2)
    game.do("start_combat")
    game.do("damage", targets=[first], amount=50)
    game.do("end_combat", clear=clear)
    assert labels(game) == left
