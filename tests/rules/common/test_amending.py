"""Working an entry out again, and previews."""

import pytest

from rules.refusals import Depended, Forbidden, Impossible, Malformed

pytestmark = pytest.mark.rule("T27")


@pytest.fixture
def bram(game, sam):
    return game.add("pc", "Bram", sam, max_hp=26, abilities={"con": 16})


def hit(game, target, amount, by=None):
    return game.do("damage", by=by, targets=[target], amount=amount)["entry"]


def hurts(game, character):
    details = game.details(character)
    return details.hp, [wound.location for wound in details.wounds]


def test_a_mistyped_amount_is_worked_out_again_with_its_rolls_kept(game, bram):
    game.will_roll(3, 16)
    entry = hit(game, bram, 17)
    assert hurts(game, bram) == (9, ["eye", "hand"])
    entry = game.do("amend", entry=entry, fields={"amount": 13})["entry"]
    assert hurts(game, bram) == (13, ["eye"])
    game.do("amend", entry=entry, fields={"amount": 18})
    assert hurts(game, bram) == (8, ["eye", "hand"])


def test_a_wounds_location_is_amended_and_the_amendment_undone(game, bram):
    game.will_roll(6, 6, 1, 3)
    entry = hit(game, bram, "3d6")
    game.do("amend", entry=entry, fields={"location": "gut"})
    assert hurts(game, bram) == (13, ["gut"])
    game.do("undo")
    assert hurts(game, bram) == (13, ["eye"])
    game.do("undo")
    assert hurts(game, bram) == (26, [])


def test_a_real_die_replaces_the_servers(game, bram):
    game.will_roll(1, 1)
    entry = hit(game, bram, "2d6")
    (roll,) = game.scene().log[0].rolls
    with pytest.raises(Malformed, match="between 2 and 12"):
        game.do("amend", entry=entry, dice={roll.key: 13})
    game.do("amend", entry=entry, dice={roll.key: 11})
    assert game.details(bram).hp == 15
    assert "real dice" in game.story()


def test_an_amended_critical_keeps_its_card(game, bram):
    blow = {"attacker": bram, "target": game.add("foe", "Ogre", max_hp=99), "bonus": 5}
    first = game.do("attack", **blow, damage=4, roll=20, confirm_roll=20)
    assert game.do("amend", entry=first["entry"], fields={"damage": 5})["card"] == first["card"]


def test_a_point_spent_after_the_roll_turns_a_miss_into_a_hit(game, sam, bram):
    ogre = game.add("foe", "Ogre", max_hp=30, ac=17)
    game.will_roll(8)
    miss = game.do("attack", by=sam, attacker=bram, target=ogre, bonus=5, damage=6)
    game.do("spend_hero_point", by=sam, target=bram, use="after", entry=miss["entry"])
    assert miss["outcome"] == "miss"
    assert (game.details(ogre).hp, game.details(bram).hero_points) == (24, 0)


@pytest.mark.rule("T5")
def test_the_gms_overruling_does_not_pay_for_a_players_point(game, sam, bram):
    game.do("set_chips", owner=bram, chip="hero", count=0)
    entry = game.do("check", target=bram, what="will", override=True)["entry"]
    with pytest.raises(Forbidden):
        game.do("spend_hero_point", by=sam, target=bram, use="after", entry=entry)


def test_an_older_entry_is_amended_at_its_own_time(game, bram):
    entry = hit(game, bram, 1)
    game.do("advance_time", hours=10)
    game.do("amend", entry=entry, fields={"amount": 13})
    assert game.details(bram).wounds[0].festers_in == 14 * 3600
    assert game.table.clock == 18 * 3600


def test_no_amendment_puts_a_wound_in_the_future(game, bram):
    skip = game.do("advance_time", days=2)["entry"]
    entry = hit(game, bram, 0)
    game.do("undo", entry=skip)
    game.do("amend", entry=entry, fields={"amount": 13})
    assert game.details(bram).wounds[0].festers_in == 24 * 3600


def test_only_what_could_be_undone_can_be_amended(game, sam, bram):
    first = hit(game, bram, 1, by=sam)
    rolled = hit(game, bram, "1d4", by=sam)
    with pytest.raises(Depended):
        game.do("amend", entry=first, fields={"amount": 2})
    with pytest.raises(Forbidden):
        game.do("amend", by=sam, entry=rolled, fields={"amount": 0})
    game.do("undo", entry=rolled)
    with pytest.raises(Impossible):
        game.do("amend", entry=rolled, fields={"amount": 2})


def test_a_player_cannot_amend_their_way_to_someone_elses_character(game, sam, bram):
    ilse = game.add("pc", "Ilse")
    with pytest.raises(Forbidden):
        game.do("amend", by=sam, entry=hit(game, bram, 3, by=sam), fields={"targets": [ilse]})
    assert game.details(bram).hp == 23


def test_a_player_amends_a_mistyped_initiative(game, sam, bram):
    game.do("call_initiative")
    entry = game.do("set_initiative", by=sam, target=bram, total=1)["entry"]
    game.do("amend", by=sam, entry=entry, fields={"total": 17})
    assert game.view(bram).place.initiative == 17


def test_a_preview_tells_the_result_and_changes_nothing(game, bram):
    revision = game.table.campaign.revision
    told = game.preview("damage", targets=[bram], amount=17)
    assert "26 → 9" in told
    assert told.count("Wound") == 2
    assert (hurts(game, bram), game.table.campaign.revision) == ((26, []), revision)


def test_a_preview_never_rolls_or_draws(game, bram):
    assert "The server rolls 2d6" in game.preview("damage", targets=[bram], amount="2d6")
    drawing = game.preview("draw_card", deck="fumble", attack_type="melee")
    assert drawing == "The server draws a fumble card."
