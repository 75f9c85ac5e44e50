import pytest

from rules.refusals import Forbidden, Unseen


@pytest.mark.rule("T4")
def test_a_player_tends_an_ally(game, priya, bram, isolde):
    game.hit(bram, 28)
    first, second = game.wounds(bram)
    game.do("stabilize", priya, target=bram, total=15)
    game.heal(bram, 5, by=priya)
    game.do("grant_temp_hp", priya, targets=[bram], amount=2)
    game.do("treat_wound", priya, wound=first.id, total=12)
    game.do("cure_wound", priya, wound=second.id, source="spell")
    details = game.details(bram)
    assert (details.hp, details.temp_hp) == (3, 2)
    assert [wound.festers_in for wound in details.wounds] == [48 * 3600]


@pytest.mark.rule("T4")
def test_a_player_does_not_act_for_others_or_for_the_gm(game, sam, bram, isolde, ogre):
    wound, swing = game.wound(isolde, "gut"), {"bonus": 5, "damage": 4}
    for action, fields in [
        ("damage", {"targets": [bram, isolde], "amount": 1}),
        ("damage", {"targets": [ogre], "amount": 1}),
        ("damage", {"targets": [bram], "amount": 1, "override": True}),
        ("heal", {"targets": [ogre], "amount": 1}),
        ("attack", {"attacker": isolde, "target": ogre, **swing}),
        ("attack", {"attacker": bram, "targets": [ogre, isolde], **swing}),
        ("attack", {"attacker": bram, "target": ogre, "card": 1, **swing}),
        ("check", {"target": ogre, "what": "will"}),
        ("spend_hero_point", {"target": isolde, "use": "recall"}),
        ("treat_wound", {"wound": wound, "healer": isolde}),
        ("choose_wound", {"wound": wound}),
        ("correct_wound", {"wound": wound, "remove": True}),
        ("remove_weapon", {"target": isolde, "name": "Rapier"}),
        ("edit_character", {"target": bram, "sheet": {"stable": True}}),
        ("add_wound", {"target": bram}),
        ("award_hero_point", {"target": bram}),
        ("reward", {"target": bram}),
        ("leave_scar", {"target": bram, "location": "eye"}),
        ("revive", {"target": bram}),
        ("level_party", {}),
        ("set_options", {"wound_on_half": False}),
        ("command", {"text": "bram 1"}),
    ]:
        with pytest.raises(Forbidden):
            game.do(action, sam, **fields)


@pytest.mark.rule("T4")
def test_players_take_their_own_damage_unless_they_may_only_look(game, sam, bram):
    game.hit(bram, 3, by=sam)
    game.do("set_options", players_only_look=True)
    with pytest.raises(Forbidden):
        game.hit(bram, 3, by=sam)
    assert game.hp(bram) == 23


@pytest.mark.rule("T3")
def test_the_party_sees_wounds_and_chips_but_no_sheet(game, priya, bram, ogre):
    game.hit(bram, 13)
    seen = game.details(bram, priya)
    assert (seen.hp, len(seen.wounds), seen.hero_points) == (13, 1, 1)
    assert not hasattr(seen, "defenses")
    assert game.details(ogre, priya) is None


@pytest.mark.rule("T3")
def test_an_attack_on_a_foe_shows_none_of_its_numbers(game, sam, priya, bram, ogre):
    game.edit(ogre, dr=3, dr_bypass="silver")
    game.attack(bram, ogre, weapon="Longsword", roll=10, damage_roll=9, by=sam)
    assert game.story(priya) == "Bram attacks Ogre, 18: a hit. Ogre is hit: hurt."
    assert game.story(sam) == (
        "Bram attacks Ogre with Longsword, 18 (10 +8; real dice): a hit. "
        "Ogre is hit: hurt (9 on 1d8+4, real dice)."
    )
    assert all(secret in game.story() for secret in ("AC 15", "3 DR/silver", "100 → 94"))


@pytest.mark.rule("T3")
def test_a_foes_attack_shows_neither_its_roll_nor_its_swings_to_spare(game, sam, bram):
    troll = game.add("foe", "Troll", weapons=[{"name": "Claw", "bonus": "9/9/9", "damage": "1d6"}])
    game.edit(bram, hp=2)
    game.attack(troll, bram, weapon="Claw", full=True, roll=12, damage_roll=3)
    assert game.story(sam) == (
        "Troll attacks Bram against AC 17: a hit. "
        "Bram takes 3 slashing damage (2 → −1). Bram is dying."
    )


@pytest.mark.rule("T3")
@pytest.mark.parametrize("guise", [{"hidden": True}, {"public_name": "Old woman"}])
def test_a_true_name_is_in_no_log_line_and_no_wound(game, sam, bram, guise):
    game.stack("critical", {})
    game.stack("fumble", {})
    hag = game.add("npc", "Hag", **guise)
    game.attack(hag, bram, roll=1, confirm_roll=1)
    game.attack(hag, bram, roll=20, confirm_roll=20)
    assert "takes 8 critical" in game.story(sam)
    assert "Hag" not in repr((game.scene(sam).log, game.scene(sam).characters))


@pytest.mark.rule("T3")
def test_a_hidden_foe_and_an_npcs_wound_are_as_if_not_there(game, sam, bram):
    with pytest.raises(Unseen):
        game.attack(bram, game.add("foe", "Hag", hidden=True), by=sam)
    with pytest.raises(Unseen):
        game.do("treat_wound", sam, wound=game.wound(game.add("npc", "Mira"), "gut"))


@pytest.mark.rule("T3", "T4")
def test_tending_an_npc_shows_ones_own_roll_and_none_of_her_numbers(game, sam, bram):
    mira = game.add("npc", "Mira", max_hp=30)
    game.fight(bram, mira)
    game.hit(mira, 16)
    assert game.story(sam) == "Mira is hit: bloodied."
    game.do("bind_wounds", sam, target=mira, total=20)
    assert game.story(sam) == "Bram binds Mira’s wounds: 20 (real dice), a success."
    assert game.heal(mira, 4, by=sam)["summary"] == "Mira is healed: hurt."
    granted = game.do("grant_temp_hp", sam, targets=[mira], amount=4)
    assert granted["summary"] == "Mira is granted temporary hit points."


@pytest.mark.rule("T3")
def test_a_secret_check_and_a_foes_check_are_the_gms_alone(game, sam, bram, ogre):
    before = game.story(sam)
    game.do("check", target=bram, what="will", secret=True)
    game.do("check", target=ogre, what="will")
    assert game.story(sam) == before
