import pytest

from rules.refusals import AgainstTheRules, Malformed
from rules.systems.esaene.spells import potency


@pytest.mark.rule("E22", "E10")
def test_a_spell_drains_mana_then_vitality_then_wound_points(game, mage):
    game.do("cast", target=mage, mp=23)
    assert (game.details(mage).mana, *game.tracks(mage)) == (0, 9, 10)
    with pytest.raises(AgainstTheRules, match="has 19 in mana, vitality and wound points"):
        game.do("cast", target=mage, mp=20)
    game.do("cast", target=mage, mp=11)
    assert game.tracks(mage) == (0, 8)
    with pytest.raises(AgainstTheRules, match="no state to cast"):
        game.do("cast", target=mage, mp=1)


@pytest.mark.rule("E22")
def test_cantrips_are_free_in_mystic_focus(game, mage):
    assert not game.do("focus", target=mage, total=14)["success"]
    game.do("cast", target=mage, mp=0)
    assert game.do("focus", target=mage, total=15)["success"]
    game.do("cast", target=mage, mp=0)
    assert game.details(mage).mana == 19
    game.hit(mage, 13)
    assert "mystic focus" not in game.conditions(mage)


@pytest.mark.rule("E23")
def test_a_fireball_costs_14_and_does_16_or_half_on_a_save(game, mage, wren, troll):
    assert [potency(mp) for mp in range(1, 6)] == [3, 4, 6, 7, 9]
    game.do("cast", target=mage, mp=14, evocation_mp=10, targets=[troll, wren], halved=[wren])
    assert (game.details(mage).mana, game.tracks(troll), game.tracks(wren)) == (
        6,
        (44, 18),
        (22, 14),
    )


@pytest.mark.rule("E23")
def test_the_server_rolls_the_saves_at_a_dc(game, mage, wren, troll):
    game.will_roll(14, 13)
    game.do("cast", target=mage, mp=5, evocation_mp=5, targets=[troll, wren], dc=14)
    assert (game.tracks(troll), game.tracks(wren)) == ((56, 18), (21, 14))
    with pytest.raises(Malformed, match="part of the whole cost"):
        game.do("cast", target=mage, mp=2, evocation_mp=5)


@pytest.mark.rule("E24")
@pytest.mark.parametrize(
    ("kind", "pierces", "taken"),
    [
        ("fire", False, 11),
        ("cold", False, 16),
        ("bludgeoning", False, 12),
        ("fire", True, 14),
        ("bludgeoning", True, 15),
    ],
)
def test_resistance_and_reduction_against_an_evocation(game, mage, troll, kind, pierces, taken):
    game.do("set_options", magic_pierces=pierces)
    game.edit(troll, dr=4, resistances="fire 5")
    game.do("cast", target=mage, mp=10, evocation_mp=10, damage_type=kind, targets=[troll])
    assert game.details(troll).vitality == 60 - taken


@pytest.mark.rule("E25")
def test_the_sheet_shows_which_requirements_are_met(game, mage):
    needs = {"ability": "cha", "score": 13, "tradition": "bard", "skill": "Perform", "ranks": 4}
    game.do("set_spell_list", target=mage, spell_list={"name": "Songs", **needs})
    game.do("set_spell", target=mage, spell={"name": "Lull", "mp": 2, "spell_list": "Songs"})
    (songs,) = game.details(mage).spell_lists
    assert songs.requirements == (
        ("Cha 13", True),
        ("the bard tradition", False),
        ("Perform 4", False),
    )
    with pytest.raises(AgainstTheRules, match="Songs takes the bard tradition and Perform 4"):
        game.do("cast", target=mage, spell="lull")
    game.edit(mage, tradition="bard", skills="perform 4, sleight of hand 2")
    game.do("cast", target=mage, spell="lull")
    game.do("forget", target=mage, name="Lull")
    now = game.details(mage)
    assert (now.spell_lists[0].met, now.mana, now.spells) == (True, 18, ())


@pytest.mark.rule("E23")
def test_a_pure_evocation_needs_its_mp_once_and_tells_its_caster_the_damage(game, sam, troll):
    caster = game.add("pc", "Ash", sam, class_name="Mage", max_mana=10)
    game.do("cast", sam, target=caster, evocation_mp=4, targets=[troll])
    assert (game.details(caster).mana, game.tracks(troll)) == (6, (53, 18))
    assert "It does 7 damage" in game.story(sam)
