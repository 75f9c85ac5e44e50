"""Time, and what it brings. In Cinematic a wound festers after 24 hours and a night is 8."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.refusals import AgainstTheRules, Depended, Malformed
from tests.game import Game

HOUR = 3600
START = 8 * HOUR


@pytest.fixture
def bram(game):
    return game.add("pc", "Bram", max_hp=26, abilities={"con": 16})


@pytest.mark.rule("T8")
def test_the_clock_starts_at_eight_and_only_play_moves_it(game, bram):
    game.do("damage", targets=[bram], amount=3)
    assert game.table.clock == START
    assert "Day 2, 09:30" in game.do("advance_time", days=1, hours=1, minutes=30)["summary"]


@pytest.mark.rule("T8")
@pytest.mark.parametrize("minutes", [0, -5, "soon"])
def test_time_only_runs_forward(game, minutes):
    with pytest.raises(Malformed):
        game.do("advance_time", minutes=minutes)


@pytest.mark.rule("T8", "T9")
def test_each_new_round_moves_the_clock_once(game, bram):
    game.do("start_combat", initiative={bram: 15, game.add("foe", "Rat"): 5})
    readings = [game.table.clock]
    for action in ("next_turn", "next_turn", "next_turn", "end_combat"):
        game.do(action)
        readings.append(game.table.clock)
    assert readings == [START, START, START + 60, START + 60, START + 60]


@pytest.mark.rule("T10")
def test_what_falls_due_happens_in_order_at_its_own_moment(game, bram):
    game.do("add_effect", targets=[bram], name="ward", duration="30 hours")
    game.do("add_wound", target=bram, location="head")
    game.do("add_effect", targets=[bram], name="bless", minutes=10)
    game.do("advance_time", days=3)
    bless, head, ward = (line.text for line in game.scene().log[0].lines[1:])
    assert bless.startswith("Day 1, 08:10 · Bless ends")
    assert head.startswith("Day 2, 08:00 · Bram’s head festers")
    assert ward.startswith("Day 2, 14:00 · Ward ends")


@pytest.mark.rule("T10")
def test_a_deadline_exactly_on_the_new_time_has_passed(game, bram):
    game.do("add_wound", target=bram, location="head")
    game.do("add_effect", targets=[bram], name="ward", duration="1 day")
    game.do("advance_time", minutes=24 * 60 - 1)
    assert (game.details(bram).wounds[0].festered, game.view(bram).conditions) == (False, ("ward",))
    game.do("advance_time", minutes=1)
    assert (game.details(bram).wounds[0].festered, game.view(bram).conditions) == (True, ())


def after_skipping(game, lengths, skips):
    bram = game.add("pc", "Bram")
    game.do("add_wound", target=bram, location="gut")
    for hours in lengths:
        game.do("add_effect", targets=[bram], name=f"ward {hours}", minutes=hours * 60)
    skipped = {game.do("advance_time", hours=hours)["entry"] for hours in skips}
    log = [entry for entry in reversed(game.scene().log) if entry.id in skipped]
    happened = [line.text for entry in log for line in entry.lines[1:]]
    view = game.view(bram)
    badges = [(badge.name, badge.time_left) for badge in view.badges]
    return game.table.clock, badges, view.details.wounds[0].festers_in, happened


@pytest.mark.rule("T10")
def test_one_skip_of_thirty_days_equals_thirty_skips_of_one(game):
    wards = [24, 100, 720, 721]
    assert after_skipping(game, wards, [720]) == after_skipping(Game(), wards, [24] * 30)


some_hours = st.lists(st.integers(1, 30), min_size=1, max_size=4)


@pytest.mark.rule("T10")
@settings(max_examples=10)
@given(lengths=some_hours, skips=some_hours)
def test_one_skip_equals_many(db, lengths, skips):
    assert after_skipping(Game(), lengths, [sum(skips)]) == after_skipping(Game(), lengths, skips)


@pytest.mark.rule("T11")
def test_the_gm_sees_what_a_rest_will_bring_and_can_act_first(game, bram):
    game.do("advance_time", hours=19, minutes=10)
    game.do("add_wound", target=bram, location="left_leg")
    game.do("advance_time", hours=20)
    night = {"targets": [bram], "kind": "night"}
    assert "03:10 · Bram’s left leg festers" in game.preview("rest", **night)
    game.do("treat_wound", wound=game.details(bram).wounds[0].id, total=11)
    assert "festers" not in game.preview("rest", **night)


@pytest.mark.rule("T12")
@pytest.mark.parametrize("trouble", ["combat", "dying", "bleeding"])
def test_time_waits_until_the_trouble_is_settled(game, trouble):
    guide = game.add("npc", "Guide", hp=-1 if trouble == "dying" else 10)
    if trouble == "combat":
        game.do("start_combat")
    if trouble == "bleeding":
        game.do("add_effect", targets=[guide], name="bleed")
    with pytest.raises(AgainstTheRules, match=trouble):
        game.do("advance_time", minutes=1)
    with pytest.raises(AgainstTheRules, match=trouble):
        game.do("rest", targets=[guide], kind="night")
    if trouble == "combat":
        game.do("end_combat")
    else:
        game.do("stabilize", target=guide, total=15)
    game.do("advance_time", minutes=1)
    assert game.table.clock == START + 60


@pytest.mark.rule("T12")
def test_a_bleeding_foe_holds_nobody_up(game):
    game.do("add_effect", targets=[game.add("foe", "Rat")], name="bleed")
    game.do("advance_time", hours=1)
    assert game.table.clock == START + HOUR


@pytest.mark.rule("T12", "T16")
def test_outside_combat_a_round_can_pass_for_the_bleeding(game, bram):
    game.do("add_effect", targets=[bram], name="bleed", bleed=2)
    game.do("pass_round")
    assert (game.details(bram).hp, game.table.clock) == (24, START + 60)


@pytest.mark.rule("T12")
def test_each_rests_in_their_own_way_for_many_days(game, bram):
    ilse = game.add("pc", "Ilse", max_hp=20, hp=12)
    for target in (bram, bram, bram, ilse):
        game.do("add_wound", target=target, location="hand")
    game.do("rest", targets=[bram, ilse], kind="night", ways={bram: "bed"}, days=2)
    assert [len(game.details(one).wounds) for one in (bram, ilse)] == [1, 1]
    assert game.details(ilse).hp == 20
    assert game.table.clock == START + (24 + 8) * HOUR


@pytest.mark.rule("T5")
def test_correcting_the_clock_leaves_every_timer_what_it_had(game, bram):
    game.do("add_wound", target=bram, location="head")
    game.do("add_effect", targets=[bram], name="bless", minutes=10)
    game.do("set_clock", day=5, time="21:30")
    assert game.table.clock == (4 * 24 + 21.5) * HOUR
    assert game.details(bram).wounds[0].festers_in == 24 * HOUR
    assert game.view(bram).badges[0].time_left == "10 min"
    with pytest.raises(Malformed, match="23:59"):
        game.do("set_clock", day=1, time="25:00")


@pytest.mark.rule("T25")
def test_a_cure_from_before_the_clock_was_corrected_is_not_undone_alone(game, bram):
    game.do("add_wound", target=bram, location="head")
    cure = game.do("cure_wound", wound=game.details(bram).wounds[0].id, source="spell")["entry"]
    game.do("set_clock", day=1, time="00:00")
    with pytest.raises(Depended, match="clock"):
        game.do("undo", entry=cure)
