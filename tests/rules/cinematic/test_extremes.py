"""However far play goes, the campaign still loads and only refusals are raised."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import actions
from rules.refusals import Malformed


def test_hit_points_bottom_out(game, bram, ogre):
    game.edit(ogre, hp=-10_000_000)
    game.hit(ogre, 100_000)
    assert game.conditions(ogre) == {"down"}


def test_temporary_hit_points_top_out(game, bram):
    game.do("grant_temp_hp", targets=[bram], amount="100000+1d6")
    assert game.details(bram).temp_hp == 100_000


@pytest.mark.rule("C31")
def test_levelling_leaves_numbers_at_their_limits(game):
    weapons = [
        {"name": "Huge", "bonus": 999, "damage": 100_000},
        {"name": "Long", "bonus": 0, "damage": "+".join(["1d4"] * 50)},
    ]
    limits = dict.fromkeys(["ac", "touch_ac", "flat_footed_ac"], 999)
    titan = game.add("pc", "Titan", level=36, saves={"will": 999}, weapons=weapons, **limits)
    for _ in range(5):
        game.do("level_party")
    assert (game.details(titan).level, game.numbers(titan)["ac"]) == (40, 999)


@pytest.mark.rule("C15", "C26")
@settings(max_examples=25)
@given(
    max_hp=st.integers(1, 40),
    con=st.integers(1, 20),
    hits=st.lists(st.tuples(st.integers(0, 25), st.booleans()), min_size=1, max_size=3),
)
def test_any_hits_give_the_rulebooks_wounds(game, max_hp, con, hits):
    mira = game.add("npc", "Mira", max_hp=max_hp, abilities={"con": con})
    hp, wounds = max_hp, 0
    for damage, critical in hits:
        game.hit(mira, damage, critical=critical)
        if damage:
            wounds += (hp > max_hp / 2 >= hp - damage) + critical + (damage > con)
        hp -= damage
    seen = game.view(mira)
    game.do("remove_characters", targets=[mira])
    assert (seen.details.hp, len(seen.details.wounds)) == (hp, wounds)
    assert ("mortally_wounded" in seen.conditions) == (hp <= min(-1, wounds - 10))


@pytest.fixture
def skirmish(game, bram, isolde, ogre):
    card = {"condition": "stunned", "duration": "1d4 rounds", "bleed": "1d6"}
    game.stack("critical", card, {"damage_factor": 3})
    game.stack("fumble", card)
    game.fight(bram, isolde, ogre)
    return [bram, isolde, ogre]


@pytest.mark.rule("T24")
@settings(max_examples=25)
@given(
    attacker=st.integers(0, 2),
    targets=st.sets(st.integers(0, 2), min_size=1),
    fields=st.fixed_dictionaries(
        {
            "bonus": st.integers(-5, 20),
            "damage": st.sampled_from(["0", "1d4-3", "3d6", "40"]),
            "roll": st.sampled_from([1, 10, 20]),
            "defense": st.sampled_from(["ac", "touch", "flat_footed", "reflex"]),
            "nonlethal": st.booleans(),
        }
    ),
)
def test_one_undo_takes_back_any_attack(game, skirmish, attacker, targets, fields):
    before = game.scene().characters
    aimed = [skirmish[index] for index in sorted(targets)]
    game.do("attack", attacker=skirmish[attacker], targets=aimed, **fields)
    game.do("undo")
    assert game.scene().characters == before
    assert game.table.pile("critical").discards == game.table.pile("fumble").discards == []


NAMES = ["", "bram", "rat", "rat 2", "rat 1-3", "party", "bram,", "+", "roll", "rest"]
WORDS = (
    "bram rat all , - + 0 2 9 1-3 2d6 d% ² 3r 8h crit half left leg heal temp attack full with "
    "roll fort dc hero no init use bleed sha until combat"
)


def test_any_line_in_the_command_bar_is_an_action_or_a_sentence(game, bram):
    game.do("add_character", kind="foe", name="Rat", count=2)
    table = game.table

    @settings(max_examples=400)
    @given(st.sampled_from(NAMES), st.lists(st.sampled_from(WORDS.split()), max_size=5))
    def reads(name, words):
        try:
            action = actions.build(
                table, game.gm, {"action": "command", "text": " ".join([name, *words])}
            )
        except Malformed as refusal:
            told = refusal.sentence
        else:
            told = action.verb
        assert told

    reads()
