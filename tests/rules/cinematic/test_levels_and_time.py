import pytest

from rules.refusals import AgainstTheRules, Impossible

SWORD = {"name": "Sword", "bonus": "+6/+1", "damage": "1d8+1"}
RAY = {"name": "Ray", "bonus": 3, "damage": "4d6", "delivery": "magic"}
NET = {"name": "Net", "bonus": 3, "damage": 0}


def replace(game, fallen):
    return game.do("add_character", kind="pc", replaces=fallen)["created"]


@pytest.mark.rule("C3")
def test_a_new_character_is_the_fighter_until_named_in_play(game, sam):
    new = game.do("add_character", sam, kind="pc", sheet={})["created"]
    assert game.view(new).name == "the Fighter"
    assert game.hit(new, 1)["summary"].startswith("The Fighter takes 1")
    game.do("edit_character", sam, target=new, name="Bram")
    assert game.view(new).name == "Bram"


@pytest.mark.rule("C31")
@pytest.mark.parametrize(
    ("level", "attack", "armor", "deflection", "resistance", "natural"),
    [(2, 1, 1, 1, 0, 0), (5, 2, 2, 1, 1, 1), (20, 5, 5, 5, 5, 5)],
)
def test_levels_replace_magic_items(game, level, attack, armor, deflection, resistance, natural):
    # Level 1 already includes +1 to attack, damage and armor.
    corin = game.add("pc", "Corin", ac=11, weapons=[SWORD])
    for _ in range(level - 1):
        game.do("level_party")
    numbers, sword = game.numbers(corin), game.details(corin).attacks[0]
    assert game.details(corin).level == level
    assert (numbers["ac"], numbers["touch"]) == (10 + armor + deflection + natural, 10 + deflection)
    assert [numbers[save] for save in ("fortitude", "reflex", "will")] == [10 + resistance] * 3
    assert ([s.value for s in sword.swings], sword.damage) == (
        [5 + attack, attack],
        f"1d8+{attack}",
    )


@pytest.mark.rule("C31")
def test_level_5_raises_armor_and_shield_but_not_spells_or_a_nets_damage(game):
    sheet = {"ac": 20, "touch_ac": 12, "flat_footed_ac": 19, "weapons": [RAY, NET]}
    corin = game.add("pc", "Corin", level=4, shield=True, **sheet)
    game.do("level_party")
    assert game.numbers(corin).items() >= {"ac": 22, "touch": 12, "flat_footed": 21}.items()
    attacks = [(one.swings[0].value, one.damage) for one in game.details(corin).attacks]
    assert attacks == [(3, "4d6"), (4, "0")]


@pytest.mark.rule("C31")
def test_totals_typed_without_the_level_bonuses_gain_them_once_unless_a_foes(game):
    sheet = {"level": 5, "ac": 16, "weapons": [SWORD], "includes_level_bonuses": False}
    corin, captain = game.add("pc", "Corin", **sheet), game.add("foe", "Captain", **sheet)
    game.edit(corin, speed=20)
    assert game.numbers(corin).items() >= {"ac": 20, "touch": 11, "will": 11}.items()
    assert game.details(corin).attacks[0].damage == "1d8+3"
    assert game.numbers(captain)["ac"] == 16
    game.do("edit_character", target=captain, kind="npc")
    assert game.numbers(captain)["ac"] == 20


@pytest.mark.rule("C31")
def test_only_living_pcs_level(game, ogre):
    with pytest.raises(Impossible, match="no party"):
        game.do("level_party")
    others = [ogre, game.add("npc", "Mira"), game.add("pc", "Late", dead=True)]
    corin = game.add("pc", "Corin")
    game.do("level_party")
    assert [game.details(one).level for one in (corin, *others)] == [2, 1, 1, 1]


@pytest.mark.rule("C28")
@pytest.mark.parametrize(("party", "starts_at"), [(1, 1), (2, 1), (5, 4)])
def test_a_replacement_starts_a_level_below_and_catches_up(game, sam, party, starts_at):
    corin = game.add("pc", "Corin", level=party)
    new = replace(game, game.add("pc", "Late", sam, level=party, dead=True))
    assert (game.details(new).level, game.view(new).player) == (starts_at, sam.id)
    for gained in (1, 2):
        game.do("level_party")
        assert game.details(new).level == game.details(corin).level == party + gained


@pytest.mark.rule("C28")
def test_a_replacements_replacement_falls_no_further_behind(game):
    first = game.add("pc", "Late", level=5, dead=True)
    second = replace(game, first)
    game.do("remove_characters", targets=[first])
    assert game.details(replace(game, second)).level == 4


@pytest.mark.rule("C28", "T5")
def test_a_replacement_levelled_by_hand_does_not_overtake_the_party(game):
    new = replace(game, game.add("pc", "Corin", level=5))
    game.edit(new, level=5)
    game.do("level_party")
    assert game.details(new).level == 6


@pytest.mark.rule("C29")
def test_a_round_is_a_minute_and_rounds_stay_rounds(game, bram):
    game.fight(bram)
    game.afflict(bram, "haste", rounds=2)
    game.turns(1)
    assert (game.table.clock, game.conditions(bram)) == (8 * 3600 + 60, {"haste"})
    game.turns(1)
    assert game.conditions(bram) == set()


@pytest.mark.rule("C29")
@pytest.mark.parametrize(("cast_earlier", "minutes_after"), [(0, 4), (2, 2)])
def test_5_minutes_last_the_fight_and_then_what_was_left_less_one(
    game, bram, cast_earlier, minutes_after
):
    if cast_earlier:
        game.afflict(bram, "bless", minutes=5)
        game.wait(minutes=cast_earlier)
    game.fight(bram)
    if not cast_earlier:
        game.afflict(bram, "bless", minutes=5)
    game.turns(8)
    game.do("end_combat")
    game.wait(minutes=minutes_after - 1)
    assert game.conditions(bram) == {"bless"}
    game.wait(minutes=1)
    assert game.conditions(bram) == set()


@pytest.mark.rule("C29")
def test_a_casting_time_in_minutes_is_not_for_combat(game, bram, ogre):
    game.do("set_weapon", target=bram, weapon=RAY | {"casting_minutes": 10})
    assert game.attack(bram, ogre, weapon="Ray", roll=15)["outcome"] == "hit"
    game.fight(bram, ogre)
    with pytest.raises(AgainstTheRules, match="10 minutes to cast"):
        game.attack(bram, ogre, weapon="Ray", roll=15)
