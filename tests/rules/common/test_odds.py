"""An encounter's odds, against sums done by hand and against the real action played many times."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from rules import actions, bestiary, history, store
from rules.decks import editing
from rules.dice import Dice
from rules.models import CardEffect, Pile
from rules.odds import forecast
from rules.play import Play
from rules.refusals import Impossible
from tests.factories import deck_of, table_of
from tests.game import Game
from tests.web.people import everything_stored

pytestmark = pytest.mark.django_db

TRIES = 1500
FIGHTER = {"max_hp": 26, "ac": 17, "abilities": {"con": 16}}
AXE = {"name": "Axe", "bonus": 8, "damage": "2d6+6"}
CARDS = [{"damage_factor": factor} for factor in (1, 1, 1, 3)]


def odds(game, *weapons, **question):
    campaign = store.find(game.id)
    name = f"Foe {campaign.encounters.count()}"
    beast = bestiary.save_beast(
        game.user.id, campaign, {"name": name, "sheet": {"weapons": weapons}}, None
    )
    groups = [{"beast": beast.id}]
    saved = bestiary.save_encounter(game.user.id, campaign, {"name": name, "groups": groups}, None)
    table = game.table
    return forecast.of(table, table.system.stakes, saved, forecast.Question(**question))


def first(found):
    """The chances of the first attack on the first character, under each set of rules."""
    return [side.each for side in found.foes[0].attacks[0].against[0]]


@pytest.mark.rule("C11", "C15", "C26")
def test_a_flat_13_against_the_rulebooks_fighter_by_hand(game):
    game.add("pc", "Bram", **FIGHTER)
    before = everything_stored()["Character"]
    now, gentler = first(odds(game, {"name": "Maul", "bonus": 6, "damage": 13, "multiplier": 3}))
    # It hits on 11, and a critical's 39 is past the mortal limit.
    critical = Fraction(1, 20) * Fraction(1, 2)
    assert now == gentler == [Fraction(1, 2), Fraction(1, 2), critical, critical]
    assert everything_stored()["Character"] == before


@pytest.mark.rule("C15")
def test_gentler_wounds_spare_a_fighter_who_is_worn_down_and_a_rest_does_too(game):
    game.add("pc", "Bram", hp=14, **FIGHTER)
    dagger = {"name": "Dagger", "bonus": 6, "damage": "1d4"}
    now, gentler = first(odds(game, dagger))
    assert (now[1], gentler[1]) == (Fraction(1, 2), Fraction(1, 40))
    assert first(odds(game, dagger, unhurt=True))[0][1] == Fraction(1, 40)


@pytest.mark.rule("C15")
def test_gentler_wounds_give_fewer_in_all_where_every_hit_wounds_either_way(game):
    game.add("pc", "Bram", **FIGHTER)
    found = odds(game, {"name": "Maul", "bonus": 6, "damage": 17})
    now, gentler = found.overall
    hit, critical = Fraction(1, 2), Fraction(1, 40)
    assert now.each[1] == gentler.each[1] == hit
    assert (now.wounds, gentler.wounds) == (2 * hit + critical, hit + critical)
    assert not found.preset_changes_nothing
    assert odds(game, {"name": "Pin", "bonus": 6, "damage": 1}).preset_changes_nothing


@pytest.mark.rule("C34", "T21")
def test_only_the_cards_left_in_the_pile_count(game):
    game.add("pc", "Bram", **FIGHTER)
    game.do("choose_deck", deck="critical", source=deck_of("critical", *CARDS).id)
    club = {"name": "Club", "bonus": 6, "damage": 9}
    assert first(odds(game, club, chosen=True))[1][2] == Fraction(1, 40) * Fraction(1, 4)
    triple = deck_of("critical", *CARDS[2:])
    game.do("choose_deck", deck="critical", source=triple.id)
    mild = triple.cards.order_by("id").first().id
    game.do("draw_card", deck="critical", attack_type="slashing", card=mild)
    assert first(odds(game, club, chosen=True))[1][2] == Fraction(1, 40)


@pytest.mark.rule("C34")
def test_a_critical_that_the_deck_has_no_card_for_stays_a_wound(game):
    game.add("pc", "Bram", **FIGHTER)
    deck = deck_of("critical", *CARDS)
    for effect in CardEffect.objects.filter(card__deck=deck, attack_type="slashing"):
        editing.remove_effect(effect)
    game.do("choose_deck", deck="critical", source=deck.id)
    sword = {"name": "Sword", "bonus": 6, "damage": 1, "attack_type": "slashing"}
    assert first(odds(game, sword, chosen=True))[1][:2] == [Fraction(1, 2), Fraction(1, 40)]


@pytest.mark.rule("C34", "T23")
def test_a_roll_table_counts_by_its_die_and_a_gap_doubles(game):
    game.add("pc", "Bram", **FIGHTER)
    table = table_of("critical", "2d6", (2, 6, CARDS[0]), (11, 12, CARDS[3]))
    game.do("choose_deck", deck="critical", source=table.id)
    light, heavy = ({"name": f"Club {n}", "bonus": 6, "damage": n} for n in (9, 14))
    assert first(odds(game, light, chosen=True))[1][2] == Fraction(1, 40) * Fraction(3, 36)
    assert first(odds(game, heavy, chosen=True))[1][2] == Fraction(1, 40) * Fraction(21, 36)


def test_the_averages_weigh_each_kind_by_its_number_and_take_its_first_attack(game):
    game.add("pc", "Bram", **FIGHTER)
    game.add("pc", "Odo", **FIGHTER | {"ac": 13})
    saving = game.user.id, store.find(game.id)
    groups = []
    for count, bonus in ((3, 0), (1, 8)):
        sheet = {"weapons": [AXE | {"bonus": bonus}, AXE | {"name": "Spare", "bonus": 40}]}
        beast = bestiary.save_beast(*saving, {"name": f"+{bonus}", "sheet": sheet}, None)
        groups.append({"beast": beast.id, "count": count})
    saved = bestiary.save_encounter(*saving, {"name": "Both", "groups": groups}, None)
    found = forecast.of(game.table, game.table.system.stakes, saved, forecast.Question())
    assert [sides[0].each[0] * 100 for sides in found.by_character] == [30, 50]
    assert found.overall[0].each[0] * 100 == 40


def test_the_fallen_are_left_out_and_dice_past_counting_spoil_only_their_own_row(game):
    game.add("pc", "Bram", **FIGHTER)
    game.add("pc", "Odo", hp=-1, **FIGHTER)
    found = odds(game, AXE, AXE | {"name": "Meteor", "damage": "100d1000"})
    axe, meteor = found.foes[0].attacks
    assert (found.already_down, len(axe.against)) == (["Odo"], 1)
    assert "too many ways" in meteor.why_not
    assert found.gravest(1).attack == "Axe"


def test_an_encounter_past_the_limit_is_refused(game):
    game.do("add_character", kind="pc", count=34, sheet={})
    with pytest.raises(Impossible, match="1,020 pairs"):
        odds(game, *(AXE | {"name": f"Axe {number}"} for number in range(30)))


def cinematic(play, target, wounds_before):
    wounded = len(play.table.wounds_of(target)) > wounds_before
    return wounded, play.system.is_down(target), bool(target.sheet.mortal)


def esaene(play, target, wounds_before):
    states = play.system.states(target)
    return target.sheet.wounded, bool(states), "left_for_dead" in states


def freehold(play, target, wounds_before):
    if fell := play.system.is_down(target):
        soak = {"action": "take_wound", "target": target.id, "track": "movement", "use": "soak"}
        actions.build(play.table, play.actor, soak).run(play)
    return fell, play.system.is_down(target), target.sheet.dead


def simulated(game, target, weapon, read, **fields):
    """How often each thing came of the `attack` action, with a seeded generator for dice."""
    foe = game.add("foe", "Brute", weapons=[weapon])
    game.do("start_combat", initiative={foe: 2, target: 1})
    table, random, seen = game.table, Random(6), Counter()
    request = {"action": "attack", "attacker": foe, "target": target, "weapon": weapon["name"]}
    action = actions.build(table, game.gm, request | fields)
    action.fetch(table, game.gm)
    before, victim = history.capture(table), table.character(target)
    carried = len(table.wounds_of(victim))
    for _ in range(TRIES):
        for pile in table.all(Pile):
            pile.seed = random.getrandbits(32)
        play = Play(table, game.gm, Dice(random))
        action.run(play)
        fate = play.reply["outcome"] in ("hit", "critical"), *read(play, victim, carried)
        seen.update(part for part, befell in enumerate(fate) if befell)
        history.revert(table, [one for _, one in history.compare(before, history.capture(table))])
    return [seen[part] / TRIES for part in range(4)]


def agree(exact, seen):
    """Within four standard errors. Each case is one in which everything can happen, and fail to."""
    assert all(0.01 < chance < 0.99 for chance in exact), list(map(float, exact))
    for chance, share in zip(exact, seen, strict=True):
        assert abs(share - chance) < 4 * sqrt(chance * (1 - chance) / TRIES), (float(chance), share)


@pytest.mark.rule("C11", "C12", "C15", "C25", "C26", "C33")
def test_cinematic_with_reduction_temporary_hit_points_and_an_old_wound(game):
    bram = game.add("pc", "Bram", hp=20, temp_hp=4, dr=5, dr_bypass="silver", **FIGHTER)
    game.do("add_wound", target=bram, location="off_arm")
    game.do("advance_time", hours=24)
    game.do("add_effect", targets=[bram], name="prone")
    weapon = AXE | {"damage": "4d8+8", "threat": 17, "multiplier": 3}
    agree(first(odds(game, weapon))[0], simulated(game, bram, weapon, cinematic))


@pytest.mark.rule("C9", "C15")
def test_cinematic_fireball_whose_miss_still_burns(game):
    bram = game.add("pc", "Bram", **FIGHTER | {"max_hp": 40, "resistances": "fire 3"})
    fire = {"attack_type": "fire", "delivery": "magic", "defense": "reflex"}
    weapon = {"name": "Fireball", "bonus": 1, "damage": "12d6", **fire}
    agree(first(odds(game, weapon))[0], simulated(game, bram, weapon, cinematic))


@pytest.mark.rule("C34")
def test_the_preset_beside_is_what_the_campaign_would_play_with_cards_taken(game):
    bram = game.add("pc", "Bram", **FIGHTER)
    game.do("choose_deck", deck="critical", source=deck_of("critical", *CARDS).id)
    weapon = AXE | {"threat": 11}
    beside = first(odds(game, weapon, chosen=True))[1]
    game.do("set_options", preset="gentler_wounds")
    agree(beside, simulated(game, bram, weapon, cinematic, takes_card=[bram]))


@pytest.mark.rule("E4", "E5", "E9", "E12")
def test_esaene():
    game = Game("esaene")
    wren = game.add("pc", "Wren", max_vitality=10, ac=15, dr=1, abilities={"con": 14})
    weapon = {"name": "Greataxe", "bonus": 10}
    agree(first(odds(game, weapon))[0], simulated(game, wren, weapon, esaene))


@pytest.mark.rule("F5", "T20")
@pytest.mark.parametrize(
    "weapon",
    [
        AXE | {"bonus": 3, "damage": "4d8+8", "threat": 15},
        {"name": "Breath", "bonus": 5, "damage": "12d6", "save": "dex", "half_on_save": True},
    ],
    ids=["advantage and cards", "a save"],
)
def test_freehold(weapon):
    game = Game("freehold")
    hild = game.add("pc", "Hild", level=3, max_hp=20, hp=17, temp_hp=3, ac=18)
    game.do("add_effect", targets=[hild], name="restrained")
    game.do("choose_deck", deck="critical", source=deck_of("critical", *CARDS).id)
    agree(first(odds(game, weapon))[0], simulated(game, hild, weapon, freehold))
