import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible, Malformed, Unseen

pytestmark = pytest.mark.rule("C6")


def will_save(game, target, face, **fields):
    return game.do("check", target=target, what="will", roll=face, **fields)


@pytest.mark.parametrize(
    "use", ["extra_action", "act_out_of_turn", "inspiration", "recall", "special", "reroll"]
)
def test_each_use_costs_one_point_and_is_logged(game, sam, bram, use):
    game.spend(bram, use, by=sam)
    assert game.hero_points(bram) == 0
    assert game.story() == f"Bram spends a hero point: {use.replace('_', ' ')}."


def test_one_may_be_spent_a_round(game, bram, ogre):
    game.do("award_hero_point", target=bram, amount=2)
    game.fight(bram, ogre)
    game.spend(bram, "extra_action")
    game.turns(1)
    with pytest.raises(AgainstTheRules, match="this round"):
        game.spend(bram, "act_out_of_turn")
    game.turns(1)
    game.spend(bram, "extra_action")
    assert game.hero_points(bram) == 1


def test_before_the_roll_it_adds_8_once(game, bram):
    game.spend(bram, "before")
    assert [will_save(game, bram, 10)["total"] for _ in range(2)] == [19, 11]


def test_before_an_allys_roll_it_adds_4(game, priya, bram, isolde):
    game.spend(isolde, "before", ally=bram, by=priya)
    assert will_save(game, bram, 10)["total"] == 15


def test_a_second_point_is_not_wasted_on_the_same_roll(game, bram):
    game.do("award_hero_point", target=bram)
    game.spend(bram, "before")
    with pytest.raises(Impossible, match="already waiting"):
        game.spend(bram, "before")
    assert game.hero_points(bram) == 1


@pytest.mark.rule("T27")
def test_after_the_roll_4_turns_a_miss_into_a_hit(game, sam, bram, ogre):
    game.will_roll(3, 6)
    miss = game.attack(bram, ogre, weapon="Longsword", by=sam)
    hit = game.spend(bram, "after", entry=miss["entry"], by=sam)
    assert (miss["outcome"], hit["outcome"]) == ("miss", "hit")
    assert (game.hp(ogre), game.hero_points(bram)) == (90, 0)


@pytest.mark.rule("T24", "T26")
def test_only_the_gm_takes_the_point_back(game, sam, bram, ogre):
    miss = game.attack(bram, ogre, roll=6, by=sam)
    hit = game.spend(bram, "after", entry=miss["entry"], by=sam)
    with pytest.raises(Forbidden):
        game.do("undo", sam)
    game.do("undo", entry=hit["entry"])
    assert (game.hp(ogre), game.hero_points(bram)) == (100, 1)


@pytest.mark.rule("T27")
def test_after_an_allys_roll_it_adds_2_on_top_of_his_own_4(game, sam, priya, bram, isolde):
    save = will_save(game, bram, 10)
    own = game.spend(bram, "after", entry=save["entry"], by=sam)
    helped = game.spend(isolde, "after", ally=bram, entry=own["entry"], by=priya)
    assert [reply["total"] for reply in (save, own, helped)] == [11, 15, 17]
    assert (game.hero_points(bram), game.hero_points(isolde)) == (0, 0)


@pytest.mark.rule("T27")
def test_one_hero_spends_one_point_on_a_roll_even_outside_combat(game, bram):
    game.do("award_hero_point", target=bram)
    once = game.spend(bram, "after", entry=will_save(game, bram, 10)["entry"])
    with pytest.raises(AgainstTheRules, match="on that roll"):
        game.spend(bram, "after", entry=once["entry"])


@pytest.mark.rule("T27")
def test_it_adds_to_a_typed_total_too(game, bram, isolde):
    failed = game.do("treat_wound", wound=game.wound(bram, "gut"), total=7)
    assert game.spend(isolde, "after", entry=failed["entry"])["success"]


@pytest.mark.rule("T27")
def test_a_reroll_takes_back_a_fumble_and_its_card(game, sam, bram, ogre):
    game.stack("fumble", {"condition": "prone", "duration": "removed"})
    fumble = game.attack(bram, ogre, roll=1, confirm_roll=2, by=sam)
    game.will_roll(12)
    assert game.spend(bram, "reroll", entry=fumble["entry"], by=sam)["outcome"] == "hit"
    assert (game.conditions(bram), game.table.pile("fumble").discards) == (set(), [])


@pytest.mark.rule("T27")
def test_the_reroll_stands_even_if_worse_and_is_for_ones_own_roll(game, bram, isolde):
    entry = will_save(game, bram, 10)["entry"]
    with pytest.raises(Forbidden):
        game.spend(isolde, "reroll", ally=bram, entry=entry)
    assert game.spend(bram, "reroll", entry=entry, roll=3)["total"] == 4


@pytest.mark.rule("T27", "C25")
def test_a_dying_hero_saves_the_check_of_the_gms_turn(game, sam, bram, ogre):
    game.fight(ogre, bram)
    game.edit(bram, hp=-3)
    game.will_roll(6)
    game.spend(bram, "after", entry=game.do("next_turn")["entry"], by=sam)
    assert (game.hp(bram), game.conditions(bram)) == (-3, {"stable", "unconscious"})


@pytest.mark.rule("T27")
def test_in_a_full_attack_each_swing_keeps_its_own_damage(game, bram, ogre):
    game.will_roll(3, 12, 8)
    entry = game.attack(bram, ogre, weapon="Longsword", full=True)["entry"]
    game.will_roll(1)
    story = game.spend(bram, "after", entry=entry)["summary"]
    assert story.index("takes 5 ") < story.index("takes 12 ")


@pytest.mark.rule("T27", "T5")
def test_an_overruled_entry_gives_a_player_no_free_point(game, sam, bram, ogre):
    game.spend(bram, "recall")
    miss = game.attack(bram, ogre, roll=6, override=True)
    with pytest.raises(Forbidden, match="overruled"):
        game.spend(bram, "after", entry=miss["entry"], by=sam)
    assert game.spend(bram, "after", entry=miss["entry"], override=True)["outcome"] == "hit"


@pytest.mark.rule("T27")
def test_it_needs_a_roll_of_the_heros_that_the_player_can_see(game, sam, bram, ogre):
    with pytest.raises(Impossible, match="no d20"):
        game.spend(bram, "after", entry=game.attack(ogre, bram, roll=2)["entry"], by=sam)
    with pytest.raises(Unseen):
        game.spend(bram, "after", entry=will_save(game, bram, 5, secret=True)["entry"], by=sam)
    with pytest.raises(Malformed):
        game.spend(bram, "before", entry=will_save(game, bram, 5)["entry"], by=sam)
    assert game.hero_points(bram) == 1


@pytest.mark.rule("C14")
def test_a_good_story_earns_a_modifier_on_the_next_roll(game, bram):
    game.do("reward", target=bram, modifier=3)
    assert [will_save(game, bram, 10)["total"] for _ in range(2)] == [14, 11]


@pytest.mark.rule("C14")
@pytest.mark.parametrize("prize", ["extra_move", "extra_attack"])
def test_or_an_extra_move_or_attack_for_this_turn(game, bram, ogre, prize):
    with pytest.raises(AgainstTheRules, match="combat"):
        game.do("reward", target=bram, prize=prize)
    game.fight(bram, ogre)
    game.do("reward", target=bram, prize=prize)
    assert game.conditions(bram) == {prize.replace("_", " ")}
    game.turns(1)
    assert game.conditions(bram) == set()
