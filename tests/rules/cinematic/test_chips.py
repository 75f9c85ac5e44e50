import pytest

from rules.models import ChipMovement
from rules.refusals import AgainstTheRules, Depended, Forbidden, Impossible


@pytest.mark.rule("C5")
def test_a_new_pc_has_1_hero_point_and_a_foe_none(game, bram, ogre):
    assert (game.hero_points(bram), game.hero_points(ogre)) == (1, 0)


@pytest.mark.rule("C5")
def test_each_session_starts_at_1_and_leftovers_lapse(game, bram, isolde):
    game.do("award_hero_point", target=bram, amount=2)
    game.spend(isolde, "inspiration")
    game.do("start_session")
    assert (game.hero_points(bram), game.hero_points(isolde)) == (1, 1)


@pytest.mark.rule("C5", "T5")
def test_a_hero_holds_at_most_3_unless_overruled_or_the_cap_is_off(game, bram):
    game.do("award_hero_point", target=bram, amount=2)
    with pytest.raises(AgainstTheRules, match="at most 3"):
        game.do("award_hero_point", target=bram)
    assert "Overruled" in game.do("award_hero_point", target=bram, override=True)["summary"]
    game.do("set_options", cap_hero_points=False)
    game.do("award_hero_point", target=bram)
    assert game.hero_points(bram) == 5


@pytest.mark.rule("C5", "C7")
def test_whoever_holds_most_blue_chips_starts_the_next_session_with_2(
    game, sam, priya, bram, isolde
):
    game.do("start_session")
    game.do("give_blue_chip", sam, to=priya.id)
    assert (game.blue_chips(sam), game.blue_chips(priya)) == (0, 2)
    for expected in [(1, 2), (1, 1)]:
        game.do("end_session")
        game.do("start_session")
        assert (game.hero_points(bram), game.hero_points(isolde)) == expected


@pytest.mark.rule("C7")
def test_on_a_tie_the_gm_picks_any_of_those_tied(game, sam, priya, bram, isolde):
    tom = game.seat("Tom")
    game.do("start_session")
    for player in (sam, priya):
        game.do("give_blue_chip", to=player.id, amount=3)
    with pytest.raises(AgainstTheRules, match="Tom does not hold the most"):
        game.do("end_session", winners=[tom.id])
    game.do("end_session", winners=[sam.id, priya.id, sam.id])
    assert game.story().count("wins with 4 blue chips") == 2
    game.do("start_session")
    assert (game.hero_points(bram), game.hero_points(isolde)) == (2, 2)


@pytest.mark.rule("C7")
def test_or_none_of_them(game, sam, priya, bram):
    game.do("start_session")
    assert "Sam and Priya tie on blue chips. Nobody wins." in game.do("end_session")["summary"]
    game.do("start_session")
    assert game.hero_points(bram) == 1


@pytest.mark.rule("C7")
@pytest.mark.parametrize(("carry_over", "held"), [(False, 1), (True, 4)])
def test_blue_chips_reset_or_carry_over(game, sam, carry_over, held):
    game.do("set_options", blue_chips_carry_over=carry_over)
    game.do("start_session")
    game.do("give_blue_chip", to=sam.id, amount=2)
    game.do("end_session")
    game.do("start_session")
    assert game.blue_chips(sam) == held


@pytest.mark.rule("C7")
def test_a_latecomer_gets_a_blue_chip(game):
    game.do("start_session")
    assert game.blue_chips(game.seat("Tom")) == 1


@pytest.mark.rule("C7", "C8")
def test_a_player_gives_only_their_own_chips_and_only_to_another(game, sam, priya):
    game.do("start_session")
    with pytest.raises(Impossible, match="another player"):
        game.do("give_blue_chip", sam, to=sam.id)
    with pytest.raises(Forbidden):
        game.do("give_blue_chip", sam, to=sam.id, giver=priya.id)
    with pytest.raises(AgainstTheRules, match="has 1 blue chip"):
        game.do("give_blue_chip", sam, to=priya.id, amount=2)


@pytest.mark.rule("C8")
def test_a_gift_is_a_ledger_row_with_giver_receiver_and_reason(game, sam, priya):
    game.do("start_session")
    game.do("give_blue_chip", sam, to=priya.id, reason="for the rope trick")
    row = ChipMovement.objects.get(campaign_id=game.id, reason="for the rope trick")
    assert (row.giver.player_id, row.receiver.player_id, row.amount) == (sam.id, priya.id, 1)


@pytest.mark.rule("C8", "T5")
def test_not_even_an_overruling_takes_a_balance_below_zero(game, bram):
    game.spend(bram, "recall")
    with pytest.raises(AgainstTheRules, match="no hero points"):
        game.spend(bram, "recall")
    game.spend(bram, "recall", override=True)
    assert game.hero_points(bram) == 0


@pytest.mark.rule("C8", "T25")
def test_a_session_that_took_a_hero_point_and_dealt_one_stands_on_its_heros_arrival(game, sam):
    arrival = game.do("add_character", kind="pc", name="Ilse", player=sam.id)["entry"]
    game.do("start_session")
    with pytest.raises(Depended):
        game.do("undo", entry=arrival)
