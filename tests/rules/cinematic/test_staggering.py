import pytest

from rules.refusals import AgainstTheRules

pytestmark = pytest.mark.rule("C18")


def graze(game, target):
    """One wound. Returns whether the target is staggered now."""
    game.hit(target, 1, critical=True)
    return "staggered" in game.conditions(target)


def test_with_con_16_the_third_wound_staggers_and_the_fourth_does_not(game, bram, ogre):
    game.fight(ogre, bram)
    assert [graze(game, bram) for _ in range(3)] == [False, False, True]
    game.turns(1)
    assert "staggered" in game.conditions(bram)
    game.turns(1)
    assert not graze(game, bram)


@pytest.mark.parametrize("con", [7, 10, 13, None])
def test_with_a_low_con_or_none_the_first_wound_staggers(game, ogre, con):
    oswin = game.add("pc", "Oswin", abilities={"con": con})
    game.fight(ogre, oswin)
    assert graze(game, oswin)


def test_one_who_came_in_wounded_is_staggered_by_the_first_new_wound(game, bram, ogre):
    game.wound(bram, "gut")
    game.fight(ogre, bram)
    game.hit(bram, 1)
    assert game.conditions(bram) == set()
    assert graze(game, bram)


def test_staggered_on_ones_own_turn_lasts_through_the_next(game, isolde, ogre):
    game.fight(isolde, ogre)
    graze(game, isolde)
    game.turns(2)
    assert "staggered" in game.conditions(isolde)
    game.turns(1)
    assert game.conditions(isolde) == set()


def test_wounds_stagger_once_in_each_combat_and_never_outside(game, isolde, ogre):
    assert not graze(game, isolde)
    for _ in range(2):
        game.fight(ogre, isolde)
        assert graze(game, isolde)
        game.do("end_combat")
        assert game.conditions(isolde) == set()


def test_one_action_is_no_full_attack(game, bram, ogre):
    game.fight(ogre, bram)
    game.wound(bram, "gut", "gut", "gut")
    with pytest.raises(AgainstTheRules, match="one action"):
        game.attack(bram, ogre, weapon="Longsword", full=True)
    assert game.attack(bram, ogre, weapon="Longsword", roll=15)["outcome"] == "hit"
