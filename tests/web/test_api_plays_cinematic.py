"""The fixed names of the API: each action and each field of the state that bots rely on."""

import pytest

from tests.web.people import Api

MORNING = 8 * 3600
SHEET = {
    "level": 4,
    "abilities": {"con": 16},
    "max_hp": 40,
    "ac": 19,
    "saves": {"fortitude": 7, "reflex": 4, "will": 2},
}


@pytest.fixture
def bram(api, sam):
    return api.do("add_character", kind="pc", name="Bram", player=sam.id, sheet=SHEET)["created"]


@pytest.fixture
def rat(api):
    return api.add("foe", "Rat", max_hp=200, ac=12)


@pytest.fixture
def wound(api, bram):
    api.do("damage", targets=[bram], amount=2, critical=True, location="left_leg")
    return api.character(bram)["wounds"][0]["id"]


@pytest.mark.rule("T2")
def test_a_character_shows_the_sheet_that_it_was_given(api, bram):
    expected = {
        "name": "Bram",
        "kind": "pc",
        "conditions": [],
        "level": 4,
        "hp": 40,
        "max_hp": 40,
        "temp_hp": 0,
        "d20_penalty": 0,
        "defenses": {"ac": 19, "fortitude": 17, "reflex": 14, "will": 12},
        "wounds": [],
    }
    shown = api.character(bram)
    assert {name: shown[name] for name in expected} == expected
    assert isinstance(shown["hero_points"], int)


@pytest.mark.parametrize("kind", ["pc", "npc", "foe"])
def test_all_that_is_left_out_has_a_default(api, kind):
    shown = api.character(api.do("add_character", kind=kind, sheet={})["created"])
    assert shown["name"]
    assert shown["hp"] == shown["max_hp"] > 0


@pytest.mark.rule("T3")
def test_a_player_sees_their_sheet_the_partys_vitals_and_a_word_of_a_foe(game, api, sam, bram, rat):
    ally = api.add("pc", "Isolde")
    api.do("add_character", kind="foe", sheet={}, hidden=True)
    seen = {one["id"]: one for one in Api.of_player(game, sam).state["characters"]}
    assert seen.keys() == {bram, ally, rat}
    assert ("defenses" in seen[bram], "gm_notes" in seen[bram]) == (True, False)
    assert ("hp" in seen[ally], "defenses" in seen[ally]) == (True, False)
    assert (seen[rat]["health"], "hp" in seen[rat]) == ("unhurt", False)


@pytest.mark.rule("T7")
def test_damage_healing_and_temporary_hit_points(api, bram):
    api.do("grant_temp_hp", targets=[bram], amount=8)
    api.do("damage", targets=[bram], amount=3, damage_type="fire")
    assert (api.character(bram)["hp"], api.character(bram)["temp_hp"]) == (40, 5)
    api.do("damage", targets=[bram], amount="2d1+7")
    api.do("heal", targets=[bram], amount=1)
    api.do("damage", targets=[bram], amount=2, nonlethal=True)
    assert api.character(bram)["hp"] == 37


@pytest.mark.rule("T10")
def test_wounds_come_oldest_first_and_fester_with_time(api, bram, wound):
    api.do("set_options", fester_hours=24, one_wound_per_hit=True, wound_on_critical=True)
    api.do("advance_time", minutes=23 * 60)
    assert "card" not in api.do("damage", targets=[bram], amount=2, critical=True, location="head")
    assert api.character(bram)["d20_penalty"] == -2
    api.do("advance_time", minutes=60)
    wounds = api.character(bram)["wounds"]
    assert [(one["location"], one["festered"]) for one in wounds] == [
        ("left_leg", True),
        ("head", False),
    ]
    assert wounds[1]["treat_dc"] > 0
    assert api.state["clock"] == MORNING + 24 * 3600


def test_options_switch_the_wounds_off(api, bram):
    api.do("set_options", wound_on_half=False, wound_on_critical=False, wound_on_big_hit=False)
    api.do("damage", targets=[bram], amount=30, critical=True)
    assert api.character(bram)["wounds"] == []


def test_a_treated_wound_festers_later(api, bram, wound):
    api.do("treat_wound", wound=wound, total=api.character(bram)["wounds"][0]["treat_dc"])
    api.do("advance_time", minutes=25 * 60)
    assert not api.character(bram)["wounds"][0]["festered"]


@pytest.mark.parametrize("source", ["spell", "lay_on_hands", "ki"])
def test_a_cured_wound_is_gone(api, bram, wound, source):
    api.do("cure_wound", wound=wound, source=source)
    assert api.character(bram)["wounds"] == []


def test_binding_lifts_the_penalty(api, bram, wound):
    api.do("start_combat", initiative={bram: 10})
    api.do("bind_wounds", target=bram, total=40)
    assert api.character(bram)["d20_penalty"] == 0


def test_a_hero_point_ignores_a_wound(api, bram, wound):
    api.do("start_session")
    api.do("start_combat", initiative={bram: 10})
    held = api.character(bram)["hero_points"]
    api.do("spend_hero_point", target=bram, use="ignore_wound", wound=wound)
    assert (api.character(bram)["d20_penalty"], api.character(bram)["hero_points"]) == (0, held - 1)


def test_the_dying_can_be_stabilized(api, bram):
    api.do("damage", targets=[bram], amount=41)
    assert "dying" in api.character(bram)["conditions"]
    api.do("stabilize", target=bram, total=30)
    assert {"stable", "dying"} & set(api.character(bram)["conditions"]) == {"stable"}


@pytest.mark.rule("T17")
@pytest.mark.parametrize("duration", [{"rounds": 2}, {"minutes": 2}])
def test_an_effect_is_a_lower_case_condition_until_it_ends(api, bram, duration):
    api.do("add_effect", targets=[bram], name="Shaken", **duration)
    assert api.character(bram)["conditions"] == ["shaken"]
    api.do("advance_time", minutes=2)
    assert api.character(bram)["conditions"] == []


@pytest.mark.parametrize("fields", [{"kind": "night"}, {"kind": "bed"}])
def test_a_rest_heals_and_moves_the_clock(api, bram, fields):
    api.do("damage", targets=[bram], amount=3)
    api.do("rest", targets=[bram], **fields)
    assert api.character(bram)["hp"] == 40
    assert api.state["clock"] >= MORNING + 8 * 3600


@pytest.mark.rule("T13", "T14")
def test_a_combat_runs_and_a_turn_ends_once(api, bram, rat):
    api.do("start_combat", initiative={bram: 15, rat: 9})
    assert api.state["combat"] == {"round": 1, "acting": bram}
    api.do("next_turn", acting=bram)
    assert api.attempt("next_turn", acting=bram).status_code == 409
    api.do("leave_combat", target=rat)
    assert api.state["combat"] == {"round": 2, "acting": bram}
    api.do("end_combat", acting=bram)
    assert api.state["combat"] is None


@pytest.mark.rule("T20")
@pytest.mark.parametrize(("deck", "attack_type"), [("critical", "piercing"), ("fumble", "melee")])
def test_a_drawn_card_is_in_the_reply(api, bram, deck, attack_type):
    card = api.do("draw_card", deck=deck, attack_type=attack_type, target=bram)["card"]
    assert card.keys() >= {"id", "title", "damage_factor"}


@pytest.mark.rule("T6")
@pytest.mark.parametrize(
    ("roll", "confirm_roll", "outcome"),
    [(5, 5, "miss"), (10, 5, "hit"), (18, 2, "hit"), (18, 15, "critical"), (1, 2, "fumble")],
)
def test_an_attack_names_its_outcome(api, bram, rat, roll, confirm_roll, outcome):
    weapon = {"bonus": 5, "damage": "1d8+2", "attack_type": "slashing", "delivery": "melee"}
    weapon |= {"threat": 18, "multiplier": 2, "defense": "ac"}
    reply = api.do(
        "attack", attacker=bram, target=rat, roll=roll, confirm_roll=confirm_roll, **weapon
    )
    assert reply["outcome"] == outcome
    assert ("card" in reply) == (outcome in ("critical", "fumble"))


@pytest.mark.rule("T4")
def test_a_player_gives_a_blue_chip_and_a_tie_needs_winners(game, api, sam, bram):
    priya = game.seat("Priya")
    api.do("start_session")
    before = [one["blue_chips"] for one in api.state["players"]]
    Api.of_player(game, sam).do("give_blue_chip", to=priya.id)
    assert [one["blue_chips"] for one in api.state["players"]] == [before[0] - 1, before[1] + 1]
    Api.of_player(game, priya).do("give_blue_chip", to=sam.id)
    assert "Sam" in api.do("end_session", winners=[sam.id])["summary"]


def test_the_party_levels(api, bram):
    api.do("level_party")
    assert api.character(bram)["level"] == 5


@pytest.mark.rule("T24", "T25", "T26")
def test_undo_takes_ones_own_latest_or_a_named_entry(game, api, sam, bram, rat):
    theirs = Api.of_player(game, sam)
    theirs.do("damage", targets=[bram], amount=3)
    entry = api.do("damage", targets=[rat], amount=5)["entry"]
    theirs.do("undo")
    assert (api.character(bram)["hp"], api.character(rat)["hp"]) == (40, 195)
    api.do("undo", entry=entry)
    theirs.do("redo")
    assert (api.character(bram)["hp"], api.character(rat)["hp"]) == (37, 200)
    api.do("redo", entry=entry)
    assert api.character(rat)["hp"] == 195
