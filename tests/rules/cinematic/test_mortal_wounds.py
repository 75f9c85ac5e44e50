import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible

MORTAL = {"mortally_wounded"}


@pytest.fixture
def fallen(game, bram):
    """Bram at −8 with two wounds."""
    game.hit(bram, 34, location="left_leg")
    return bram


@pytest.mark.rule("C26")
def test_with_three_wounds_minus_6_is_dying_and_minus_7_mortal(game, bram):
    game.hit(bram, 32, critical=True)
    assert (game.hp(bram), len(game.wounds(bram))) == (-6, 3)
    assert "dying" in game.conditions(bram)
    game.hit(bram, 1)
    assert game.conditions(bram) == MORTAL


@pytest.mark.rule("C26")
def test_the_wounds_of_that_same_hit_count(game, fallen):
    assert game.conditions(fallen) == MORTAL
    assert "at −8 hit points with 2 wounds: death, or 14 nights in bed" in game.story()


@pytest.mark.rule("C26")
def test_the_limit_is_never_closer_than_minus_1(game, bram):
    game.wound(bram, *["gut"] * 11)
    game.hit(bram, 26)
    assert game.conditions(bram) == {"disabled"}
    game.hit(bram, 1)
    assert game.conditions(bram) == MORTAL


@pytest.mark.rule("C26")
@pytest.mark.parametrize(("con", "limit"), [(16, -15), (None, -9)])
def test_the_limit_can_start_from_con(game, con, limit):
    game.do("set_options", mortal_limit_from_con=True)
    mira = game.add("npc", "Mira", abilities={"con": con})
    game.wound(mira, "gut")
    assert game.details(mira).mortal_limit == limit


@pytest.mark.rule("C26")
def test_one_who_slips_to_the_limit_is_dying_no_longer(game, bram, ogre):
    game.fight(ogre, bram)
    game.edit(bram, hp=-9)
    game.will_roll(2)
    game.turns(3)
    assert (game.hp(bram), game.conditions(bram)) == (-10, MORTAL)


@pytest.mark.rule("C26", "T20")
def test_a_card_starts_no_bleeding_in_one_it_wounds_mortally(game, bram):
    game.stack("critical", {"bleed": "2"})
    game.attack(game.add("npc", "Mira"), bram, roll=20, confirm_roll=20, damage=20)
    assert game.conditions(bram) == MORTAL


@pytest.mark.rule("C27", "T4")
def test_it_is_death_only_if_the_player_or_the_gm_says_so(game, sam, priya, fallen):
    with pytest.raises(Forbidden):
        game.do("declare_death", priya, target=fallen)
    game.do("declare_death", sam, target=fallen)
    game.sleep(fallen, "bed", days=20)
    assert game.conditions(fallen) == {"dead"}
    game.do("revive", target=fallen)
    assert (game.hp(fallen), game.conditions(fallen)) == (1, set())


@pytest.mark.rule("C27")
@pytest.mark.parametrize("action", ["declare_death", "choose_bed_rest", "revive"])
def test_the_living_have_no_such_choice(game, bram, action):
    with pytest.raises(Impossible, match="mortally wounded"):
        game.do(action, target=bram)


@pytest.mark.rule("C27")
def test_two_wounds_take_14_nights_in_bed_and_he_returns_whole(game, fallen):
    game.sleep(fallen, "bed", days=13)
    game.sleep(fallen, "night")
    game.sleep(fallen, "bed", disturbed=True)
    assert (game.hp(fallen), len(game.wounds(fallen)), game.conditions(fallen)) == (-8, 2, MORTAL)
    game.sleep(fallen, "bed")
    assert (game.hp(fallen), game.wounds(fallen), game.conditions(fallen)) == (26, (), set())


@pytest.mark.rule("C27")
def test_with_no_wounds_it_takes_one_night(game, bram):
    game.edit(bram, hp=-10)
    assert game.details(bram).nights_in_bed == 1


@pytest.mark.rule("C27")
def test_no_other_healing_applies_meanwhile(game, sam, fallen):
    for attempt in (
        lambda: game.heal(fallen, 20),
        lambda: game.do("grant_temp_hp", targets=[fallen], amount=5),
        lambda: game.do("cure_wound", wound=game.wounds(fallen)[0].id, source="spell"),
        lambda: game.edit(fallen, sam, hp=26),
    ):
        with pytest.raises(AgainstTheRules, match="only bed rest"):
            attempt()


@pytest.mark.rule("C27", "T5")
def test_healing_that_the_gm_allows_lifts_the_mortal_wound(game, sam, fallen):
    game.heal(fallen, 20, override=True)
    assert (game.hp(fallen), game.conditions(fallen)) == (12, set())
    assert "Overruled: Bram is mortally wounded" in game.story()
    assert "The GM overrules a rule." in game.story(sam)


@pytest.mark.rule("C27")
def test_the_gm_may_leave_one_scar_for_good(game, fallen):
    game.sleep(fallen, "bed", days=14)
    game.do("leave_scar", target=fallen, location="left_leg")
    game.sleep(fallen, "bed", days=30)
    assert (game.numbers(fallen)["speed"], game.wounds(fallen)) == (20, ())
    with pytest.raises(AgainstTheRules, match="only one"):
        game.do("leave_scar", target=fallen, location="eye")


@pytest.mark.rule("C6")
def test_cheating_death_costs_2_and_leaves_him_stable_1_above_the_limit(game, sam, fallen):
    with pytest.raises(AgainstTheRules, match="takes 2"):
        game.spend(fallen, "cheat_death", by=sam)
    game.do("award_hero_point", target=fallen)
    game.spend(fallen, "cheat_death", by=sam)
    assert (game.hp(fallen), game.hero_points(fallen)) == (-7, 0)
    assert game.conditions(fallen) == {"stable", "unconscious"}


@pytest.mark.rule("C6", "C22")
def test_death_stays_cheated_when_an_ignored_wound_counts_again(game, bram):
    game.do("award_hero_point", target=bram, amount=2)
    game.wound(bram, "gut")
    game.fight(bram)
    game.spend(bram, "ignore_wound")
    game.hit(bram, 50)
    game.spend(bram, "cheat_death")
    game.do("end_combat")
    assert (game.hp(bram), game.conditions(bram)) == (-6, {"stable", "unconscious"})


@pytest.mark.rule("C6")
def test_it_is_too_late_to_cheat_death_once_bed_is_chosen(game, sam, fallen):
    game.do("award_hero_point", target=fallen)
    game.do("choose_bed_rest", sam, target=fallen)
    with pytest.raises(AgainstTheRules, match="bed"):
        game.spend(fallen, "cheat_death")
