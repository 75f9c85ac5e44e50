"""The turn's way through the order A, B, C."""

import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible


@pytest.mark.rule("T13")
def test_one_who_delays_steps_in_and_keeps_the_new_place(game, fight):
    game.do("delay", by=fight.sam, target=fight.a)
    assert fight.next() == "C1"
    game.do("step_in", by=fight.sam, target=fight.a)
    assert fight.turn() == "A1"
    assert fight.next(4) == "C1 B2 A2 C2"


@pytest.mark.rule("T13")
def test_a_delay_that_is_never_taken_lapses(game, fight):
    game.do("delay", target=fight.a)
    assert fight.next(2) == "C1 A2"
    assert game.view(fight.a).place.stance == ""


@pytest.mark.rule("T13")
def test_delaying_ahead_of_the_turn_holds_that_turn(game, fight):
    game.do("delay", target=fight.b)
    assert fight.next() == "C1"
    with pytest.raises(Impossible, match="already delaying"):
        game.do("delay", target=fight.b)


@pytest.mark.rule("T13")
def test_delaying_after_the_turn_holds_the_next_and_buys_no_extra(game, fight):
    fight.next()
    game.do("delay", target=fight.a)
    with pytest.raises(AgainstTheRules, match="already acted"):
        game.do("step_in", target=fight.a)
    assert fight.next(2) == "C1 B2"
    game.do("step_in", target=fight.a)
    assert fight.turn() == "A2"


@pytest.mark.rule("T13")
def test_a_readied_action_interrupts_without_taking_the_turn(game, fight):
    game.do("ready", target=fight.a, trigger="if C moves")
    fight.next()
    game.do("step_in", target=fight.a)
    assert fight.turn() == "C1"
    assert fight.next(3) == "B2 A2 C2"


@pytest.mark.rule("T13")
def test_a_late_arrival_acts_this_round_unless_its_count_has_gone_by(game, fight):
    fight.next()
    game.do("add_character", kind="foe", name="Early", initiative=18)
    game.do("add_character", kind="foe", name="Late", initiative=12)
    assert fight.next(4) == "Late1 C1 A2 Early2"


@pytest.mark.rule("T13")
def test_leaving_and_joining_again_buys_no_second_turn(game, fight):
    fight.next()
    game.do("leave_combat", target=fight.a)
    game.do("set_initiative", target=fight.a, total=1)
    assert fight.next(4) == "C1 B2 C2 A2"


@pytest.mark.rule("T14")
def test_removing_or_reordering_others_moves_no_turn_and_ticks_nothing(game, fight):
    fight.next()
    game.do("add_effect", targets=[fight.b], name="bleed", rounds=2)
    before = game.view(fight.b), game.table.clock
    game.do("remove_characters", targets=[fight.a])
    game.do("set_initiative", target=fight.c, total=30)
    assert fight.turn() == "B1"
    assert (game.view(fight.b), game.table.clock) == before


@pytest.mark.rule("T14")
def test_an_edited_initiative_costs_no_turn_and_gives_none(game, fight):
    fight.next()
    game.do("set_initiative", target=fight.c, total=30)
    game.do("set_initiative", target=fight.a, total=1)
    assert fight.next(4) == "C1 C2 B2 A2"


@pytest.mark.rule("T9", "T14")
def test_removing_the_acting_creature_passes_the_turn_on(game, fight):
    game.do("leave_combat", target=fight.a)
    assert fight.turn() == "B1"
    fight.next()
    game.do("remove_characters", targets=[fight.c])
    assert (fight.turn(), game.table.clock) == ("B2", 8 * 3600 + 60)


@pytest.mark.rule("T14")
def test_a_turn_that_the_gm_and_a_player_both_end_ends_once(game, fight):
    game.do("next_turn", by=fight.sam, acting=fight.a)
    with pytest.raises(Impossible, match="already over"):
        game.do("next_turn", acting=fight.a)
    assert fight.turn() == "B1"


@pytest.mark.rule("T14")
def test_a_lone_creatures_turn_ends_once_too(game, fight):
    game.do("remove_characters", targets=[fight.b, fight.c])
    game.do("next_turn", acting=fight.a, round=1)
    with pytest.raises(Impossible, match="already over"):
        game.do("next_turn", by=fight.sam, acting=fight.a, round=1)
    assert fight.turn() == "A2"


@pytest.mark.rule("T4")
@pytest.mark.parametrize("named", [True, False])
def test_a_player_ends_only_their_own_turn(game, fight, named):
    with pytest.raises(Forbidden):
        game.do("next_turn", by=fight.kit, acting=fight.a if named else None)


@pytest.mark.rule("T16")
def test_while_a_hidden_foe_acts_the_players_marker_stays(game, fight):
    game.do("set_hidden", targets=[fight.c])
    assert fight.next(2) == "B1 C1"
    assert fight.turn(fight.sam) == "B1"
    assert game.story(fight.sam) == "B’s turn."
    game.do("set_hidden", targets=[fight.c], hidden=False)
    assert fight.turn(fight.sam) == "C1"


@pytest.mark.rule("T16")
def test_a_foe_that_is_down_is_skipped_and_cannot_step_in(game, fight):
    game.do("delay", target=fight.c)
    game.do("damage", targets=[fight.c], amount=20)
    with pytest.raises(AgainstTheRules):
        game.do("step_in", target=fight.c)
    assert fight.next(4) == "B1 A2 B2 A3"


@pytest.mark.rule("T16")
def test_with_nobody_left_to_act_the_round_stands_still(game, fight):
    game.do("remove_characters", targets=[fight.a, fight.b])
    game.do("damage", targets=[fight.c], amount=20)
    game.do("next_turn")
    assert (game.scene().combat.round, game.scene().combat.acting) == (1, None)


@pytest.mark.rule("T16")
def test_bleed_comes_at_the_start_of_the_turn_and_once(game, fight):
    game.do("add_effect", targets=[fight.b], name="bleed", bleed=3)
    game.do("delay", target=fight.a)
    assert game.details(fight.b).hp == 17
    game.do("step_in", target=fight.a)
    assert fight.next() == "B1"
    assert game.details(fight.b).hp == 17


@pytest.mark.rule("T16", "T27")
def test_the_roll_of_one_who_is_dying_can_be_amended(game, fight):
    game.do("edit_character", target=fight.b, sheet={"hp": -2})
    game.will_roll(3)
    entry = game.do("next_turn")["entry"]
    assert game.details(fight.b).hp == -3
    (roll,) = game.scene().log[0].rolls
    game.do("amend", entry=entry, dice={roll.key: 12})
    assert (game.details(fight.b).hp, fight.turn()) == (-2, "B1")
    assert "stable" in game.view(fight.b).conditions
