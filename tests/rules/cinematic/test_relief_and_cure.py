import pytest

from rules.refusals import AgainstTheRules, Impossible, Unseen


@pytest.mark.rule("C21")
@pytest.mark.parametrize(("total", "turns"), [(17, 0), (19, 0), (20, 1), (23, 2)])
def test_binding_two_wounds_buys_a_turn_for_every_3_above_17(game, bram, isolde, total, turns):
    game.wound(bram, "gut", "eye")
    game.fight(isolde, bram)
    game.do("bind_wounds", target=bram, total=total)
    assert game.details(bram).d20_penalty == 0
    on_his_turns = []
    for _ in range(3):
        game.turns(1)
        on_his_turns.append(game.details(bram).d20_penalty)
        game.turns(1)
    assert on_his_turns == [0] * turns + [-2] * (3 - turns)


@pytest.mark.rule("C21")
def test_a_failed_binding_does_nothing(game, bram):
    game.wound(bram, "gut", "eye")
    game.fight(bram)
    game.do("bind_wounds", target=bram, total=16)
    assert game.details(bram).d20_penalty == -2


@pytest.mark.rule("C21")
def test_binding_hides_festered_penalties_but_not_the_mortal_limit(game, bram):
    game.wound(bram, "left_leg")
    game.wait(hours=24)
    game.fight(bram)
    game.do("bind_wounds", target=bram, total=40)
    assert (game.numbers(bram)["speed"], game.details(bram).mortal_limit) == (30, -9)
    game.do("end_combat")
    assert game.numbers(bram)["speed"] == 20


@pytest.mark.rule("C21")
def test_binding_needs_a_wound_and_a_combat(game, bram):
    with pytest.raises(Impossible, match="no wounds"):
        game.do("bind_wounds", target=bram, total=30)
    game.wound(bram, "gut")
    with pytest.raises(AgainstTheRules, match="combat"):
        game.do("bind_wounds", target=bram, total=30)


@pytest.mark.rule("C22")
def test_a_hero_point_sets_one_wound_aside_for_this_combat(game, sam, bram):
    wound = game.wound(bram, "gut", "eye")
    with pytest.raises(AgainstTheRules, match="combat"):
        game.spend(bram, "ignore_wound", wound=wound)
    game.fight(bram)
    game.spend(bram, "ignore_wound", wound=wound, by=sam)
    details = game.details(bram)
    assert (details.d20_penalty, details.mortal_limit, details.hero_points) == (-1, -9, 0)
    game.do("end_combat")
    assert game.details(bram).d20_penalty == -2


@pytest.mark.rule("C22")
def test_an_ignored_wounds_timer_keeps_running(game, bram):
    game.wound(bram, "left_leg")
    game.wait(hours=23, minutes=59)
    game.fight(bram)
    game.spend(bram, "ignore_wound")
    game.turns(1)
    assert game.wounds(bram)[0].festered
    assert game.numbers(bram)["speed"] == 30


@pytest.mark.rule("C22", "C26")
def test_a_wound_that_counts_again_can_prove_mortal(game, bram):
    game.wound(bram, "gut")
    game.fight(bram)
    game.spend(bram, "ignore_wound")
    game.edit(bram, hp=-9)
    assert "dying" in game.conditions(bram)
    game.do("end_combat")
    assert game.conditions(bram) == {"mortally_wounded"}


@pytest.mark.rule("C23")
@pytest.mark.parametrize("source", ["spell", "lay_on_hands", "ki"])
def test_a_cure_removes_one_wound_and_heals_no_hit_points(game, bram, source):
    game.hit(bram, 17)
    first, second = game.wounds(bram)
    game.do("cure_wound", wound=second.id, source=source)
    assert (game.hp(bram), [wound.id for wound in game.wounds(bram)]) == (9, [first.id])
    with pytest.raises(Unseen):
        game.do("cure_wound", wound=second.id, source=source)


@pytest.mark.rule("C23")
def test_healing_stops_at_the_maximum_and_removes_no_wound(game, bram):
    game.hit(bram, 17)
    game.heal(bram, 50)
    assert (game.hp(bram), len(game.wounds(bram))) == (26, 2)


@pytest.mark.rule("C23", "T19")
def test_a_monks_cure_costs_1_ki(game, bram, isolde):
    game.do("set_counter", target=isolde, name="Ki", maximum=1)
    game.do("cure_wound", wound=game.wound(bram, "gut"), source="ki", healer=isolde)
    with pytest.raises(AgainstTheRules, match="0 of Ki"):
        game.do("cure_wound", wound=game.wound(bram, "eye"), source="ki", healer=isolde)
    assert game.locations(bram) == ["eye"]


@pytest.mark.rule("C24")
def test_a_night_refills_pcs_and_npcs_but_not_foes_and_cures_no_wound(game, bram, ogre):
    everyone = [bram, game.add("npc", "Mira", max_hp=30), ogre]
    game.do("damage", targets=everyone, amount=13)
    game.hit(bram, 3, nonlethal=True)
    game.do("rest", targets=everyone, kind="night")
    assert [game.hp(one) for one in everyone] == [26, 30, 87]
    assert (game.details(bram).nonlethal, len(game.wounds(bram))) == (0, 1)
    assert game.table.clock == 16 * 3600


@pytest.mark.rule("C24")
def test_a_disturbed_night_mends_nothing(game, bram):
    game.hit(bram, 13)
    game.sleep(bram, "bed", disturbed=True)
    assert (game.hp(bram), len(game.wounds(bram))) == (13, 1)


@pytest.mark.rule("C24")
def test_bed_rest_removes_the_chosen_wound_or_else_the_oldest(game, sam, bram):
    game.do("choose_wound", sam, wound=game.wound(bram, "gut", "eye", "hand"))
    game.sleep(bram, "bed")
    assert game.locations(bram) == ["gut", "eye"]
    game.sleep(bram, "bed")
    assert game.locations(bram) == ["eye"]


@pytest.mark.rule("C24", "T10")
def test_a_wound_can_fester_in_the_night_that_heals_it(game, bram):
    game.wound(bram, "gut")
    game.wait(hours=20)
    story = game.sleep(bram, "bed")["summary"]
    assert story.index("gut festers") < story.index("gut wound is healed")
