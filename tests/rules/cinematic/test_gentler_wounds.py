"""The "Gentler wounds" preset, rule by rule."""

import pytest

from rules.refusals import AgainstTheRules, Depended, Forbidden, Impossible, Malformed

CRITICAL = {"roll": 20, "confirm_roll": 20, "location": "gut"}
DAZING = {"title": "Ringing ears", "damage_factor": 3, "condition": "dazed", "duration": "1 round"}


@pytest.fixture
def game(game):
    game.do("set_options", preset="gentler_wounds")
    game.stack("critical", DAZING)
    return game


def options(game):
    return game.table.campaign.options


def test_a_preset_sets_its_own_options_and_one_undo_takes_it_back(game):
    game.do("set_options", fester_hours=12, players_only_look=True)
    game.do("set_options", preset="as_written", foes_fumble=False)
    now = options(game)
    assert (now.fester_hours, now.half_needs_one_hit) == (24, False)
    assert (now.foes_fumble, now.players_only_look) == (False, True)
    game.do("undo")
    assert (options(game).fester_hours, options(game).half_needs_one_hit) == (12, True)
    with pytest.raises(Malformed, match="as_written or gentler_wounds"):
        game.do("set_options", preset="brutal")


@pytest.mark.rule("C15")
def test_a_fighter_worn_down_to_half_has_no_wound(game, bram):
    game.hit(bram, 7)
    game.hit(bram, 12)
    assert game.wounds(bram) == ()


@pytest.mark.rule("C15")
@pytest.mark.parametrize(("damage", "temporary", "wounds"), [(13, 0, 1), (17, 0, 1), (17, 5, 0)])
def test_half_the_maximum_in_one_hit_wounds_and_con_does_not(game, bram, damage, temporary, wounds):
    game.hit(bram, 1)
    game.do("grant_temp_hp", targets=[bram], amount=temporary)
    game.hit(bram, damage)
    assert len(game.wounds(bram)) == wounds


@pytest.mark.rule("C34", "T27")
def test_a_player_trades_the_wound_of_a_foes_critical_for_a_card(game, sam, bram, ogre):
    game.fight(ogre, bram)
    game.attack(ogre, bram, **CRITICAL)
    (wound,) = game.details(bram, sam).wounds
    assert (game.hp(bram), wound.may_trade) == (18, True)
    game.turns(1)
    assert game.do("take_card", sam, wound=wound.id)["card"]["title"] == "Ringing ears"
    assert (game.hp(bram), game.wounds(bram)) == (14, ())
    game.do("undo", entry=game.scene().log[0].id)
    assert (game.hp(bram), game.locations(bram)) == (18, ["gut"])


@pytest.mark.rule("C34")
def test_a_typed_critical_keeps_its_amount_and_its_other_wound(game, sam, bram):
    game.hit(bram, 13, critical=True, by=sam)
    by_half, by_critical = game.wounds(bram)
    with pytest.raises(Impossible, match="critical just taken"):
        game.do("take_card", sam, wound=by_half.id)
    game.do("take_card", sam, wound=by_critical.id)
    assert (game.hp(bram), game.locations(bram)) == (13, [by_half.location])
    assert "dazed" in game.conditions(bram)


@pytest.mark.rule("C34", "C12")
def test_a_heros_critical_deals_a_foe_its_card_and_an_npc_one_or_the_other(game, bram, ogre):
    assert "card" in game.attack(bram, ogre, **CRITICAL)
    knight = game.add("npc", "Knight", max_hp=100)
    assert "card" not in game.attack(bram, knight, **CRITICAL)
    assert "card" in game.attack(bram, knight, takes_card=[knight], **CRITICAL)
    assert (game.hp(knight), len(game.wounds(knight))) == (100 - 8 - 12, 1)


@pytest.mark.rule("C34", "T4", "T25")
def test_the_trade_is_the_victims_own_and_is_not_open_for_long(game, sam, priya, bram, ogre):
    game.attack(ogre, bram, **CRITICAL)
    wound = game.wounds(bram)[0].id
    with pytest.raises(Forbidden):
        game.do("take_card", priya, wound=wound)
    game.heal(bram, 1)
    with pytest.raises(Depended):
        game.do("take_card", sam, wound=wound)
    game.do("undo")
    game.wait(minutes=2)
    assert not game.wounds(bram)[0].may_trade
    with pytest.raises(Impossible, match="critical just taken"):
        game.do("take_card", sam, wound=wound)


@pytest.mark.rule("C34")
def test_there_is_no_card_to_choose_without_a_deck_or_without_the_rule(game, bram):
    game.do("choose_deck", deck="critical")
    game.hit(bram, 1, critical=True)
    assert not game.wounds(bram)[0].may_trade
    game.do("set_options", preset="as_written")
    with pytest.raises(AgainstTheRules, match="no card in place of a wound"):
        game.hit(bram, 1, critical=True, takes_card=[bram])


@pytest.mark.rule("C23")
def test_a_third_level_cure_heals_hit_points_and_a_wound(game, sam, bram):
    game.hit(bram, 20)
    cure = {"wound": game.wounds(bram)[0].id, "amount": "3d8+5"}
    for weak in ({"source": "spell", "spell_level": 2}, {"source": "ki", "spell_level": 3}):
        with pytest.raises(AgainstTheRules, match="level 3 or more"):
            game.do("cure_wound", sam, **cure, **weak)
    game.will_roll(1, 2, 3)
    game.do("cure_wound", sam, source="spell", spell_level=3, **cure)
    assert (game.hp(bram), game.wounds(bram)) == (17, ())


@pytest.mark.rule("C23")
def test_as_written_no_cure_does_both(game, bram):
    game.do("set_options", preset="as_written")
    with pytest.raises(AgainstTheRules, match="not both"):
        game.do(
            "cure_wound", wound=game.wound(bram, "eye"), source="spell", spell_level=9, amount=5
        )


@pytest.mark.rule("C16", "C19")
def test_a_change_of_rules_alters_no_wound_already_taken(game, bram):
    game.do("set_options", preset="as_written")
    game.hit(bram, 17, critical=True, location="eye")
    before = game.wounds(bram)
    changes = {"fester_hours": 1, "wound_locations": {"eye": {"modifiers": "ac -9"}}}
    game.do("set_options", preset="gentler_wounds", **changes)
    assert game.wounds(bram) == before
