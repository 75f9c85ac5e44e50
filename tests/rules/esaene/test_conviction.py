import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible


@pytest.mark.rule("E19")
def test_the_pool_grows_for_each_level_behind_the_party(game, wren):
    assert game.details(wren).conviction == 6
    veteran = game.add("pc", "Garrick", level=5)
    assert (game.details(wren).conviction, game.details(veteran).conviction) == (8, 6)
    game.spend(wren, "daily_ability")
    game.sleep(wren, disturbed=True)
    assert game.details(wren).conviction == 6
    game.sleep(wren)
    assert game.details(wren).conviction == 8


@pytest.mark.rule("E20")
def test_extra_dice_before_the_roll_cost_1_each_and_the_highest_counts(game, sam, wren):
    game.spend(wren, "extra_die", dice=2, by=sam)
    game.will_roll(4, 17, 9, 2)
    assert game.do("check", sam, target=wren, what="will")["total"] == 17
    assert game.do("check", sam, target=wren, what="will")["total"] == 2
    assert game.details(wren).conviction == 4


@pytest.mark.rule("E20", "T27")
def test_an_extra_die_after_the_roll_costs_2_and_works_the_attack_out_again(game, sam, wren, troll):
    entry = game.attack(wren, troll, 3, by=sam)["entry"]
    game.will_roll(12)
    reply = game.spend(wren, "after", entry=entry, by=sam)
    assert (reply["outcome"], game.tracks(troll)) == ("hit", (53, 18))
    game.spend(wren, "after", entry=reply["entry"], roll=2, by=sam)
    assert (game.tracks(troll), game.details(wren).conviction) == ((53, 18), 2)
    assert "The best of 3, 12 and 2 counts" in game.story()


@pytest.mark.rule("E20")
def test_conviction_is_only_for_ones_own_roll_and_only_while_it_lasts(game, sam, wren, mage, troll):
    entry = game.do("check", target=mage, what="will")["entry"]
    with pytest.raises(Impossible, match="no d20 roll"):
        game.spend(wren, "after", entry=entry, by=sam)
    with pytest.raises(Forbidden):
        game.spend(mage, "after", entry=entry, by=sam)
    with pytest.raises(AgainstTheRules, match="has 6 Conviction, and this takes 7"):
        game.attack(wren, troll, None, extra_dice=7)
    with pytest.raises(Impossible, match="Only a player character"):
        game.spend(troll, "extra_die")


@pytest.mark.rule("E20")
def test_each_extra_action_comes_once_a_round_on_ones_own_turn(game, wren, troll):
    game.fight(wren, troll)
    game.spend(wren, "extra_move")
    with pytest.raises(AgainstTheRules, match="has had an extra move"):
        game.spend(wren, "full_round")
    game.spend(wren, "extra_standard")
    game.do("next_turn")
    with pytest.raises(AgainstTheRules, match="own turn"):
        game.spend(wren, "extra_move")
    game.do("next_turn")
    game.spend(wren, "full_round")
    assert game.details(wren).conviction == 0


@pytest.mark.rule("E20")
def test_another_use_of_a_daily_ability(game, wren):
    game.do("set_counter", target=wren, name="Smite", maximum=1, left=0)
    game.spend(wren, "daily_ability", counter="smite")
    assert (game.view(wren).counters[0].left, game.details(wren).conviction) == (1, 4)


@pytest.mark.rule("E21")
def test_the_death_flag_gives_4_and_rest_takes_nothing_away(game, sam, wren):
    game.do("death_flag", sam, target=wren, raised=True)
    with pytest.raises(Impossible, match="already up"):
        game.do("death_flag", sam, target=wren, raised=True)
    game.sleep(wren)
    assert (game.details(wren).conviction, game.details(wren).death_flag) == (10, True)
    game.do("death_flag", sam, target=wren, raised=False)
    assert (game.details(wren).conviction, game.details(wren).death_flag) == (6, False)


@pytest.mark.rule("E21")
def test_the_flag_stays_up_for_the_poor_and_the_dead(game, wren):
    game.do("death_flag", target=wren, raised=True)
    game.spend(wren, "extra_die", dice=7)
    with pytest.raises(AgainstTheRules, match="has 3 Conviction"):
        game.do("death_flag", target=wren, raised=False)
    game.hit(wren, 99)
    with pytest.raises(AgainstTheRules, match="is dead"):
        game.do("death_flag", target=wren, raised=False)
