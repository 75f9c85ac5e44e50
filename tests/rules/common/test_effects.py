"""What effects do, when they end, and named counters."""

import pytest

from rules.refusals import AgainstTheRules, Malformed


@pytest.fixture
def bram(game):
    return game.add("pc", "Bram", ac=15, saves={"will": 3})


def conditions(game, character):
    return set(game.view(character).conditions)


def turns_under(fight, character, name):
    """The turns, from this one on, during which the effect holds."""
    held = []
    while name in conditions(fight.game, character) and len(held) < 10:
        held.append(fight.turn())
        fight.next()
    return " ".join(held)


@pytest.mark.rule("T17")
def test_modifiers_reach_the_sheet_until_the_effect_is_removed(game, bram):
    game.do("add_effect", targets=[bram], name="Shield of faith", modifiers="+2 AC, will −1")
    game.do("advance_time", days=100)
    assert [game.details(bram).defenses[name] for name in ("ac", "will")] == [17, 12]
    game.do("remove_effect", targets=[bram], name="shield of faith")
    assert [game.details(bram).defenses[name] for name in ("ac", "will")] == [15, 13]


@pytest.mark.rule("T17")
def test_the_standard_conditions_are_built_in(game, bram):
    game.do("add_effect", targets=[bram], name="Shaken")
    assert game.details(bram).rolls["will"].value == 3 - 2


@pytest.mark.rule("T17")
def test_a_length_can_be_dice(game, bram):
    game.will_roll(3)
    game.do("add_effect", targets=[bram], name="dazed", duration="1d4 + 1 rounds")
    assert game.view(bram).badges[0].time_left == "4"


@pytest.mark.rule("T17")
@pytest.mark.parametrize(
    "fields",
    [{"rounds": 0}, {"rounds": 1, "minutes": 1}, {"duration": "a bit"}, {"modifiers": "luck +1"}],
)
def test_an_effect_that_makes_no_sense_is_refused(game, bram, fields):
    with pytest.raises(Malformed):
        game.do("add_effect", targets=[bram], name="bless", **fields)


@pytest.mark.rule("T17")
def test_only_an_undisturbed_rest_ends_what_lasts_until_rest(game, bram):
    game.do("add_effect", targets=[bram], name="fatigued", duration="until rest")
    game.do("rest", targets=[bram], kind="night", disturbed=True)
    assert conditions(game, bram) == {"fatigued"}
    game.do("rest", targets=[bram], kind="night")
    assert conditions(game, bram) == set()


@pytest.mark.rule("T18")
def test_b_dazes_a_for_a_round_and_a_is_dazed_through_its_next_turn(game, fight):
    fight.next()
    game.do("add_effect", targets=[fight.a], name="dazed", rounds=1)
    assert turns_under(fight, fight.a, "dazed") == "B1 C1 A2"


@pytest.mark.rule("T18")
def test_on_a_tie_an_effect_that_ends_at_b_holds_during_a(game, fight):
    game.do("set_initiative", target=fight.b, total=20)
    fight.next()
    game.do("add_effect", targets=[fight.c], name="dazed", rounds=1)
    assert turns_under(fight, fight.c, "dazed") == "B1 C1 A2"


@pytest.mark.rule("T18")
@pytest.mark.parametrize("action", ["leave_combat", "remove_characters"])
def test_when_its_creature_leaves_it_ends_at_the_same_place(game, fight, action):
    fight.next()
    game.do("add_effect", targets=[fight.a], name="dazed", rounds=2)
    whom = {"target": fight.b} if action == "leave_combat" else {"targets": [fight.b]}
    game.do(action, **whom)
    assert turns_under(fight, fight.a, "dazed") == "C1 A2 C2 A3"


@pytest.mark.rule("T18")
def test_after_the_combat_the_rounds_left_run_on_the_clock(game, fight):
    game.do("add_effect", targets=[fight.a], name="haste", rounds=4)
    assert fight.next(3) == "B1 C1 A2"
    game.do("end_combat")
    game.do("advance_time", minutes=2)
    assert conditions(game, fight.a) == {"haste"}
    game.do("advance_time", minutes=1)
    assert conditions(game, fight.a) == set()


@pytest.mark.rule("T18")
def test_rounds_begun_before_a_combat_end_at_the_top_of_a_round(game, fight):
    game.do("end_combat")
    game.do("add_effect", targets=[fight.b], name="haste", rounds=3)
    game.do("pass_round")
    game.do("start_combat", initiative={fight.a: 20, fight.b: 15})
    assert turns_under(fight, fight.b, "haste") == "A1 B1 A2 B2"


@pytest.mark.rule("T18", "T24")
def test_undoing_the_turn_brings_an_effect_back_with_the_time_it_had(game, fight):
    game.do("add_effect", targets=[fight.b], name="dazed", rounds=1)
    fight.next(2)
    before = game.view(fight.b)
    fight.next()
    assert conditions(game, fight.b) == set()
    game.do("undo")
    assert game.view(fight.b) == before
    assert turns_under(fight, fight.b, "dazed") == "C1"


@pytest.mark.rule("T10", "T25")
@pytest.mark.parametrize("duration", ["2 rounds", "2 minutes"])
def test_an_effect_brought_back_after_its_time_stays_over_even_in_combat(game, bram, duration):
    game.do("add_effect", targets=[bram], name="haste", duration=duration)
    removal = game.do("remove_effect", targets=[bram], name="haste")["entry"]
    game.do("advance_time", hours=1)
    game.do("undo", entry=removal)
    assert conditions(game, bram) == set()
    game.do("start_combat")
    assert conditions(game, bram) == set()


@pytest.mark.rule("T19")
def test_ending_combat_ends_this_combat_effects_and_no_others(game, fight):
    for name, duration in {"rage": "this combat", "curse": "removed", "ward": "1 hour"}.items():
        game.do("add_effect", targets=[fight.a], name=name, duration=duration)
    game.do("end_combat")
    assert conditions(game, fight.a) == {"curse", "ward"}


@pytest.mark.rule("T19")
def test_counters_refill_on_their_own_kind_of_rest(game, bram):
    for name, refill in {"Ki": "night", "Oath": "bed", "Wand": ""}.items():
        game.do("set_counter", target=bram, name=name, maximum=3, left=0, refill=refill)
    game.do("rest", targets=[bram], kind="night")
    assert [counter.left for counter in game.view(bram).counters] == [3, 0, 0]
    game.do("use_counter", target=bram, name="ki")
    game.do("rest", targets=[bram], kind="bed")
    assert [counter.left for counter in game.view(bram).counters] == [3, 3, 0]


@pytest.mark.rule("T19")
def test_a_counter_stays_between_nothing_and_its_maximum(game, bram):
    game.do("set_counter", target=bram, name="Ki", maximum=2)
    with pytest.raises(AgainstTheRules):
        game.do("use_counter", target=bram, name="Ki", amount=3)
    game.do("use_counter", target=bram, name="Ki", amount=3, override=True)
    assert game.view(bram).counters[0].left == 0
    game.do("use_counter", target=bram, name="Ki", amount=-5)
    assert game.view(bram).counters[0].left == 2
    game.do("remove_counter", target=bram, name="Ki")
    assert game.view(bram).counters == ()
