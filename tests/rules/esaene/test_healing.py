from random import Random

import pytest

from rules.refusals import AgainstTheRules, Forbidden


@pytest.fixture
def patient(game, wren):
    """The rulebook's: Con 14, at 0, stabilised."""
    game.edit(wren, wound_points=0)
    game.do("stabilize", target=wren, total=20)
    return wren


@pytest.mark.rule("E13", "E15")
def test_two_nights_under_a_charm(game, patient):
    told = game.do("give_charm", target=patient, mp=6, minutes=2880)["summary"]
    assert "Whole in 32 days in bed, or 2 nights under this charm" in told
    assert (game.details(patient).wound_points, game.details(patient).recovery) == (0, 6)
    game.sleep(patient)
    assert (game.details(patient).wound_points, game.details(patient).recovery) == (6, 9)
    game.sleep(patient)
    assert (game.details(patient).wound_points, game.conditions(patient)) == (
        14,
        {"healing charm +10"},
    )


@pytest.mark.rule("E14", "E15")
def test_thirty_two_days_in_bed(game, patient):
    found = []
    for days in (29, 1, 1, 1):
        game.sleep(patient, "bed", days=days)
        found.append(game.details(patient).wound_points)
    assert found == [9, 10, 12, 14]


@pytest.mark.rule("E14")
def test_a_night_mends_only_at_a_recovery_of_1_and_only_undisturbed(game, wren):
    game.edit(wren, wound_points=9)
    game.sleep(wren, days=3)
    assert game.tracks(wren) == (30, 9)
    game.edit(wren, wound_points=12, vitality=1)
    game.sleep(wren, disturbed=True)
    assert game.tracks(wren) == (25, 12)
    game.sleep(wren)
    assert game.tracks(wren) == (30, 14)


@pytest.mark.rule("E14")
def test_the_forecast_comes_true(game, wren):
    random = Random(14)
    for _ in range(5):
        game.edit(wren, abilities={"con": random.randint(9, 25)}, wound_points=random.randint(1, 5))
        game.sleep(wren, "bed", days=game.details(wren).forecast.days_in_bed - 1)
        assert game.details(wren).forecast.days_in_bed == 1
        game.sleep(wren, "bed")
        assert game.details(wren).forecast is None


@pytest.mark.rule("E15")
@pytest.mark.parametrize(("minutes", "mended"), [(479, 0), (480, 6), (None, 6)])
def test_a_charm_must_last_until_the_rest_ends(game, patient, minutes, mended):
    game.do("give_charm", target=patient, mp=6, minutes=minutes)
    assert game.details(patient).charm_too_short == (not mended)
    game.sleep(patient, days=2)
    assert game.details(patient).wound_points == mended


@pytest.mark.rule("E13", "E15", "E22")
def test_the_best_charm_counts_and_its_caster_pays(game, wren, mage):
    game.do("give_charm", target=wren, mp=3, minutes=60, caster=mage)
    game.do("give_charm", target=wren, mp=1, minutes=60, caster=mage)
    assert (game.details(wren).recovery, game.details(mage).mana) == (1 + 2 + 6, 16)


@pytest.mark.rule("E15")
def test_a_rune_lasts_at_the_gms_price(game, sam, wren):
    with pytest.raises(Forbidden):
        game.do("give_charm", sam, target=wren, mp=2, rune_xp=0)
    game.do("give_charm", target=wren, mp=2, rune_xp=400)
    game.sleep(wren, days=30)
    assert game.details(wren).recovery == 7
    assert "400 XP spent on runes" in game.details(wren).qualities


@pytest.mark.rule("E15", "E18", "T5")
def test_nothing_heals_at_once_unless_the_gm_overrules(game, wren):
    game.hit(wren, 18)
    with pytest.raises(AgainstTheRules, match="Give a healing charm"):
        game.do("heal", targets=[wren], amount=5)
    game.do("heal", targets=[wren], amount=9, track="wound_points", override=True)
    assert game.tracks(wren) == (12, 14)


@pytest.mark.rule("E16")
@pytest.mark.parametrize("name", ["ignoring trauma", "rage"])
def test_ignoring_trauma(game, wren, name):
    game.edit(wren, wound_points=2)
    game.do("add_effect", targets=[wren], name=name, minutes=480)
    assert (game.conditions(wren), game.details(wren).recovery) == ({name}, 1)
    game.sleep(wren)
    assert (game.conditions(wren), game.details(wren).wound_points) == ({"fatigued"}, 3)


@pytest.mark.rule("E17")
def test_false_life_is_lost_first_and_vanishes(game, wren):
    game.do("grant_temp_hp", targets=[wren], amount=5, minutes=10)
    game.hit(wren, 22)
    assert (*game.tracks(wren), game.details(wren).temp_wound_points) == (8, 14, 2)
    game.do("advance_time", minutes=10)
    assert (*game.tracks(wren), game.details(wren).temp_wound_points) == (8, 14, 0)


@pytest.mark.rule("E17")
def test_a_wound_deeper_than_false_life_ends_it(game, wren):
    game.do("grant_temp_hp", targets=[wren], amount=2)
    game.hit(wren, 21)
    assert (game.tracks(wren), game.conditions(wren)) == ((9, 11), {"exhausted"})


@pytest.mark.rule("E18")
def test_only_rest_restores_vitality_and_a_night_refills_mana(game, mage):
    game.do("cast", target=mage, mp=30)
    game.do("advance_time", hours=5)
    assert game.details(mage).vitality == 2
    game.do("breather", targets=[mage], hours=2)
    assert (game.details(mage).vitality, game.details(mage).mana) == (8, 0)
    game.sleep(mage)
    assert (game.details(mage).vitality, game.details(mage).mana) == (12, 20)


@pytest.mark.rule("E18")
def test_magic_masks_lost_vitality_for_a_time(game, wren):
    game.do("exert", targets=[wren], amount=20)
    game.do("mask_vitality", targets=[wren], amount=6, minutes=10)
    assert (game.tracks(wren), game.conditions(wren)) == ((10, 14), {"masked weariness"})
    game.do("advance_time", minutes=10)
    assert game.conditions(wren) == {"fatigued"}


@pytest.mark.rule("E15")
@pytest.mark.parametrize(
    ("charm", "promise"),
    [
        ({"mp": 6}, "2 nights if this charm is renewed"),
        ({"mp": 6, "duration": "31h"}, "2 nights if this charm is renewed"),
        ({"mp": 6, "duration": "32h"}, "2 nights under this charm"),
        ({"mp": 6, "rune_xp": 100}, "2 nights under this charm"),
        ({"mp": 12}, "1 night under this charm"),
    ],
)
def test_the_forecast_promises_only_the_nights_that_a_charm_will_last(
    game, patient, charm, promise
):
    game.do("give_charm", target=patient, **charm)
    assert game.details(patient).forecast.text == f"Whole in 32 days in bed, or {promise}"
    game.sleep(patient, days=int(promise[0]))
    assert (game.details(patient).wound_points == 14) is ("under" in promise)


@pytest.mark.rule("E14")
def test_a_night_that_mends_nothing_says_why_once(game, wren):
    game.edit(wren, wound_points=3, vitality=20)
    assert game.sleep(wren, days=5)["summary"].count("no wound points at recovery −3") == 1
