import pytest

from rules.refusals import Malformed

pytestmark = pytest.mark.rule("C15")


@pytest.mark.parametrize(
    ("damage", "critical", "wounds"),
    [(12, False, 0), (13, False, 1), (16, False, 1), (17, False, 2), (17, True, 3), (1, True, 1)],
)
def test_a_fighter_at_26_with_con_16_is_hit(game, bram, damage, critical, wounds):
    game.hit(bram, damage, critical=critical)
    assert (game.hp(bram), len(game.wounds(bram))) == (26 - damage, wounds)


def test_of_101_small_hits_down_to_51_give_no_wound_and_to_50_one(game):
    giant = game.add("pc", "Giant", max_hp=101)
    for _ in range(5):
        game.hit(giant, 10)
    assert (game.hp(giant), game.wounds(giant)) == (51, ())
    game.hit(giant, 1)
    assert len(game.wounds(giant)) == 1


def test_half_wounds_again_only_after_healing_above_half(game, bram):
    game.hit(bram, 14)
    game.heal(bram, 1)
    game.hit(bram, 1)
    assert len(game.wounds(bram)) == 1
    game.heal(bram, 2)
    game.hit(bram, 1)
    assert len(game.wounds(bram)) == 2


def test_an_npc_takes_wounds_and_a_foe_does_not(game, ogre):
    mira = game.add("npc", "Mira", max_hp=100)
    game.do("damage", targets=[mira, ogre], amount=50, critical=True)
    assert (len(game.wounds(mira)), len(game.wounds(ogre))) == (3, 0)


def test_temporary_hit_points_protect_against_falling_to_half_only(game, bram):
    game.do("grant_temp_hp", targets=[bram], amount=20)
    game.hit(bram, 17, critical=True)
    assert (game.hp(bram), len(game.wounds(bram))) == (26, 2)


@pytest.mark.parametrize("hit", [{"amount": 0}, {"amount": 20, "nonlethal": True}])
def test_nonlethal_damage_and_hits_for_0_never_wound(game, bram, hit):
    game.hit(bram, critical=True, **hit)
    assert game.wounds(bram) == ()


def test_damage_counts_after_reduction(game, bram):
    game.edit(bram, dr=4, dr_bypass="adamantine")
    game.hit(bram, 17)
    (wound,) = game.wounds(bram)
    assert wound.cause == "13 damage: fell to half hit points"


def test_one_with_no_con_score_has_none_to_exceed(game):
    revenant = game.add("npc", "Revenant", max_hp=200, abilities={"con": "—"})
    game.hit(revenant, 60)
    assert game.wounds(revenant) == ()


@pytest.mark.parametrize(
    ("option", "reason"),
    [("wound_on_half", "half"), ("wound_on_critical", "critical"), ("wound_on_big_hit", "Con")],
)
def test_each_trigger_can_be_switched_off(game, bram, option, reason):
    game.do("set_options", **{option: False})
    game.hit(bram, 17, critical=True)
    assert [reason in wound.cause for wound in game.wounds(bram)] == [False, False]


def test_a_hit_can_be_limited_to_one_wound(game, bram):
    game.do("set_options", one_wound_per_hit=True)
    game.hit(bram, 17, critical=True)
    assert len(game.wounds(bram)) == 1


def test_foes_can_be_given_wounds_and_still_just_go_down(game, ogre):
    game.do("set_options", foes_take_wounds=True)
    game.hit(ogre, 50)
    assert game.details(ogre).d20_penalty == -2
    game.fight(ogre)
    game.hit(ogre, 90)
    assert game.conditions(ogre) == {"down"}


def test_changing_options_alters_no_wound_already_taken(game, bram):
    game.hit(bram, 17, location="head")
    before = game.wounds(bram)
    kinder = {"head": {"modifiers": "will -1"}}
    game.do("set_options", wound_on_half=False, fester_hours=1, wound_locations=kinder)
    assert game.wounds(bram) == before


@pytest.mark.rule("C16")
def test_the_d20_picks_the_location(game, bram):
    game.will_roll(*range(1, 21))
    game.wound(bram, *[None] * 20)
    assert game.locations(bram) == [
        *["head"] * 2,
        "eye",
        *["chest"] * 3,
        *["gut"] * 3,
        *["weapon_arm"] * 3,
        *["off_arm"] * 3,
        "hand",
        *["left_leg"] * 2,
        *["right_leg"] * 2,
    ]


@pytest.mark.rule("C16")
def test_a_wound_remembers_its_cause_and_its_time(game, bram, ogre):
    game.wait(hours=2)
    game.attack(ogre, bram, roll=15, damage=13, location="Left leg")
    (wound,) = game.wounds(bram)
    assert (wound.location, wound.taken_at) == ("left_leg", 10 * 3600)
    assert wound.cause == "13 slashing from Ogre: fell to half hit points"


@pytest.mark.rule("C16")
def test_a_campaign_edits_the_table_as_long_as_it_covers_the_die(game, bram):
    with pytest.raises(Malformed, match="20 faces"):
        game.do("set_options", wound_locations={"head": {"faces": 3}})
    game.do("set_options", wound_locations={"head": {"faces": 3}, "eye": {"faces": 0}})
    game.will_roll(3)
    game.hit(bram, 13)
    assert game.locations(bram) == ["head"]


@pytest.mark.rule("C17")
def test_each_fresh_wound_lowers_every_d20_and_no_defense(game, bram):
    before = game.numbers(bram)
    game.wound(bram, "head", "left_leg")
    assert game.numbers(bram) == {
        name: value - 2 * name.endswith("roll") for name, value in before.items()
    }
    assert [swing.value for swing in game.details(bram).attacks[0].swings] == [6, 1]


@pytest.mark.rule("T27")
def test_a_preview_counts_the_wounds_and_rolls_no_location(game, bram):
    assert game.preview("damage", targets=[bram], amount=17).count("Wound:") == 2
    assert game.hp(bram) == 26


def test_the_log_says_why(game, bram):
    game.will_roll(17)
    game.hit(bram, 13)
    assert game.story() == (
        "Bram takes 13 damage (26 → 13). "
        "Wound, left leg: fell to half hit points (d20: 17, rolled)."
    )
