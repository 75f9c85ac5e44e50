import pytest

from rules.refusals import AgainstTheRules

HOUR = 3600
pytestmark = pytest.mark.rule("C19")


def deadline(game, target):
    """The hour of the oldest wound's age at which it festers."""
    wound = game.wounds(target)[0]
    return (wound.festers_at - wound.taken_at) / HOUR


def test_at_24_hours_the_minus_1_gives_way_to_the_locations_penalty(game, bram):
    game.wound(bram, "left_leg")
    game.wait(hours=23, minutes=59)
    assert (game.details(bram).d20_penalty, game.numbers(bram)["speed"]) == (-1, 30)
    game.wait(minutes=1)
    assert (game.details(bram).d20_penalty, game.numbers(bram)["speed"]) == (0, 20)
    assert "Bram’s left leg festers: −2 Reflex, −10 ft speed." in game.story()


def test_the_hours_are_an_option(game, bram):
    game.do("set_options", fester_hours=6)
    game.wound(bram, "gut")
    game.wait(hours=6)
    assert game.wounds(bram)[0].festered


LEG = {"speed": -10, "reflex": -2, "reflex roll": -2}
FORTITUDE = {"fortitude": -2, "fortitude roll": -2}
MIND = dict.fromkeys(["will", "will roll", "int roll", "wis roll", "cha roll", "heal roll"], -2)


@pytest.mark.rule("C16")
@pytest.mark.parametrize(
    ("location", "shifts", "also"),
    [
        ("head", MIND, "−2 concentration"),
        ("eye", {"bow": -2}, "−4 Perception"),
        ("chest", FORTITUDE, "cannot run or charge"),
        ("gut", FORTITUDE | {"str roll": -2, "con roll": -2}, ""),
        ("weapon_arm", {"sword": -2, "bow": -2}, "−2 damage"),
        ("off_arm", {"ac": -2, "touch": -2, "flat_footed": -2}, "−2 Climb, −2 Swim"),
        ("hand", {"sword": -1, "bow": -1}, "−4 Disable Device, −4 Sleight of Hand"),
        ("left_leg", LEG, ""),
        ("right_leg", LEG, ""),
    ],
)
def test_each_location_has_its_penalty(game, location, shifts, also):
    sword = {"name": "sword", "bonus": 5, "damage": "1d8"}
    corin = game.add("pc", "Corin", weapons=[sword, sword | {"name": "bow", "delivery": "ranged"}])

    def numbers():
        attacks = {one.weapon.name: one.swings[0].value for one in game.details(corin).attacks}
        return game.numbers(corin) | attacks

    before = numbers()
    game.wound(corin, location)
    game.wait(hours=24)
    assert numbers() == {name: value + shifts.get(name, 0) for name, value in before.items()}
    assert also in game.wounds(corin)[0].festered_penalty


@pytest.mark.rule("C16")
def test_penalties_add_up_but_speed_stops_at_0(game, bram):
    game.wound(bram, "left_leg", "left_leg", "right_leg", "right_leg")
    game.wait(hours=24)
    assert (game.numbers(bram)["reflex"], game.numbers(bram)["speed"]) == (12 - 8, 0)


def test_a_festered_wound_still_counts_everywhere_else(game, bram):
    game.wound(bram, "gut")
    game.wait(hours=24)
    game.wound(bram, "eye")
    details = game.details(bram)
    assert (details.mortal_limit, details.bind_dc, details.wounds[1].treat_dc) == (-8, 17, 12)


@pytest.mark.rule("C20")
def test_dc_11_moves_the_deadline_to_hour_48_and_dc_16_to_hour_72(game, bram):
    wound = game.wound(bram, "gut")
    for dc, hour in [(11, 48), (16, 72)]:
        assert game.wounds(bram)[0].treat_dc == dc
        game.do("treat_wound", wound=wound, total=dc)
        assert deadline(game, bram) == hour
        game.wait(hours=24)
    game.wait(hours=23, minutes=59)
    assert not game.wounds(bram)[0].festered
    game.wait(minutes=1)
    assert game.wounds(bram)[0].festered


@pytest.mark.rule("C20", "T5")
def test_a_failure_uses_up_the_days_one_try_unless_the_gm_overrules(game, bram):
    wound = game.wound(bram, "gut")
    assert not game.do("treat_wound", wound=wound, total=10)["success"]
    game.wait(hours=23)
    with pytest.raises(AgainstTheRules, match="Day 2, 08:00"):
        game.do("treat_wound", wound=wound, total=30)
    assert deadline(game, bram) == 24
    game.do("treat_wound", wound=wound, total=30, override=True)
    assert deadline(game, bram) == 48
    assert "Overruled" in game.story()


@pytest.mark.rule("C20", "T5")
def test_a_festered_wound_is_past_treating_unless_the_gm_overrules(game, bram):
    wound = game.wound(bram, "gut")
    game.wait(hours=100)
    with pytest.raises(AgainstTheRules, match="festered"):
        game.do("treat_wound", wound=wound, total=40)
    game.do("treat_wound", wound=wound, total=40, override=True)
    assert deadline(game, bram) == 124


@pytest.mark.rule("C20", "T6")
def test_the_best_healer_tries_and_a_face_gets_her_bonus(game, bram, isolde):
    game.do("treat_wound", wound=game.wound(bram, "gut"), roll=7)
    assert game.story().startswith(
        "Isolde treats Bram’s gut: 11 (7 +4; real dice) against DC 11, a success."
    )


@pytest.mark.rule("C20", "C17")
def test_treating_oneself_suffers_from_the_wound(game, sam, bram, isolde):
    reply = game.do("treat_wound", sam, wound=game.wound(bram, "gut"), roll=11)
    assert not reply["success"]
    assert reply["summary"].startswith("Bram treats their own gut: 10")


@pytest.mark.rule("T5")
def test_the_gm_moves_a_wound_hastens_it_and_strikes_it_out(game, bram):
    wound = game.wound(bram, "gut")
    game.do("correct_wound", wound=wound, location="left_leg", hours_left=0)
    assert game.numbers(bram)["speed"] == 20
    game.do("correct_wound", wound=wound, remove=True)
    assert game.wounds(bram) == ()
