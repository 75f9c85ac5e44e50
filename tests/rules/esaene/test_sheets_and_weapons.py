import pytest

from rules.refusals import AgainstTheRules, Forbidden, Malformed
from rules.systems.esaene.sheet import Sheet
from rules.systems.esaene.weapons import Weapon


@pytest.mark.rule("E1")
def test_an_empty_sheet_makes_a_whole_fighter(game):
    hero = game.add("pc", "")
    assert game.view(hero).name == "the Fighter"
    assert (*game.tracks(hero), game.details(hero).mana) == (10, 10, 0)


@pytest.mark.rule("E1")
def test_a_cleric_is_a_tradition_and_not_a_class(game):
    with pytest.raises(AgainstTheRules, match="are traditions"):
        game.add("pc", "Edmer", class_name="Cleric")
    edmer = game.add("pc", "Edmer", class_name="Mageknight", tradition="Cleric", max_mana=9)
    assert (game.details(edmer).qualities, game.details(edmer).mana) == (("cleric tradition",), 9)


@pytest.mark.rule("E2")
def test_wound_points_are_con_and_size_and_feats():
    sizes = "fine diminutive tiny small medium large huge gargantuan colossal"
    found = [Sheet(abilities={"con": 14}, size=size).wound_points for size in sizes.split()]
    assert found == [6, 10, 12, 13, 14, 15, 16, 18, 22]
    assert Sheet(abilities={"con": 14}, wound_feats=3).wound_points == 17
    assert Sheet(abilities={"con": 3}, size="fine").wound_points == 1
    assert Sheet(abilities={"con": "—"}).wound_points == 10


@pytest.mark.rule("E2")
def test_a_higher_con_fills_only_a_track_that_was_full(game, wren):
    game.edit(wren, abilities={"con": 16})
    assert game.tracks(wren) == (30, 16)
    game.hit(wren, 18)
    game.edit(wren, abilities={"con": 18})
    assert game.tracks(wren) == (12, 14)


@pytest.mark.rule("E3")
def test_base_damage_is_a_quarter_of_the_die():
    dice = ("d2", "d3", "d4", "d6", "d8", "2d4", "d10", "d12", "2d6")
    found = [Weapon(name="Any", damage=die).base_damage("medium") for die in dice]
    assert found == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    dagger = Weapon(name="Dagger")
    assert [dagger.base_damage(size) for size in ("fine", "small", "huge")] == [0, 0, 3]
    assert Weapon(name="Bite", damage=4).base_damage("huge") == 4


@pytest.mark.rule("E3", "E4")
def test_a_weapon_that_makes_no_sense_gets_a_sentence(game, wren):
    with pytest.raises(Malformed, match="Strength is not added"):
        game.weapon(wren, name="Axe", damage="1d8+4")
    with pytest.raises(Malformed, match="not a ready-made weapon"):
        game.weapon(wren, like="trebuchet")
    assert len(game.details(wren).attacks) == 1


@pytest.mark.rule("E5", "E6")
def test_critical_values(game, wren):
    assert game.details(wren).attacks[0].critical_value == 8
    assert game.weapon(wren, name="Old Biter", like="greataxe").critical_value == 9
    assert game.weapon(wren, like="light crossbow").critical_value == 6
    assert game.weapon(wren, like="heavy crossbow").critical_value == 12


@pytest.mark.rule("E6")
def test_bows_have_their_own_strength_and_a_javelin_has_its_throwers(game, wren):
    game.edit(wren, abilities={"str": 20})
    assert game.weapon(wren, like="longbow").range == 100
    assert game.weapon(wren, like="composite longbow").range == 110
    assert game.weapon(wren, like="composite longbow", strength=18).range == 140
    assert game.weapon(wren, like="heavy crossbow").range == 120
    assert game.weapon(wren, like="javelin").range == 45


@pytest.mark.rule("E7")
def test_a_weak_archer_with_a_strong_bow(game, wren):
    bow = game.weapon(wren, like="composite longbow", strength=18)
    assert (bow.swings[0].value, bow.range) == (-4, 100)
    assert bow.warning == "Cannot string it: that takes Str 18"
    crossbow = game.weapon(wren, like="heavy crossbow")
    assert (crossbow.swings[0].value, crossbow.range) == (0, 120)
    assert crossbow.warning == "Cannot crank it: that takes Str 14"


@pytest.mark.rule("T4")
def test_a_player_cannot_write_their_own_conviction_or_return_from_the_dead(game, sam, wren):
    with pytest.raises(Forbidden):
        game.edit(wren, sam, conviction=20)
    game.hit(wren, 99)
    with pytest.raises(AgainstTheRules, match="Only the GM"):
        game.edit(wren, sam, vitality=30)
