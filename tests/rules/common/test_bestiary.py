"""A GM's own foes, and encounters that start in one action."""

import pytest

from rules import bestiary
from rules.refusals import Impossible, Malformed, Unseen
from tests.game import Game


def keep(game, name, beast_id=None, **sheet):
    form = {"name": name, "notes": "Fears fire", "sheet": sheet}
    return bestiary.save_beast(game.user.id, game.table.campaign, form, beast_id)


def plan(game, *groups, encounter_id=None):
    form = {"name": "Ambush", "groups": groups}
    return bestiary.save_encounter(game.user.id, game.table.campaign, form, encounter_id)


def names(game, viewer=None):
    return sorted(one.name for one in game.scene(viewer).characters)


@pytest.mark.rule("T15")
def test_beasts_arrive_unhurt_numbered_and_each_with_its_own_sheet(game):
    wolf = keep(game, "Wolf", max_hp=13, hp=2)
    first, second = game.do("add_beast", beast=wolf.id, count=2)["characters"]
    game.do("damage", targets=[first], amount=4)
    assert names(game) == ["Wolf 1", "Wolf 2"]
    assert (game.details(first).hp, game.details(second).hp) == (9, 13)
    assert game.view(first).gm_notes == "Fears fire"


def test_a_foe_at_the_table_outlives_changes_to_its_beast(game):
    wolf = keep(game, "Wolf", max_hp=13)
    (foe,) = game.do("add_beast", beast=wolf.id)["characters"]
    bestiary.delete(keep(game, "Dire wolf", wolf.id, max_hp=37))
    game.do("undo")
    game.do("redo")
    assert (game.view(foe).name, game.details(foe).max_hp) == ("Wolf", 13)


def test_a_bestiary_serves_all_of_its_gms_campaigns_and_nobody_elses(game):
    wolf = keep(game, "Wolf")
    sequel, stranger = Game(user=game.user), Game()
    sequel.do("add_beast", beast=wolf.id)
    assert names(sequel) == ["Wolf"]
    with pytest.raises(Unseen):
        stranger.do("add_beast", beast=wolf.id)
    with pytest.raises(Unseen):
        keep(stranger, "Mine", wolf.id)
    with pytest.raises(Unseen):
        stranger.do("start_encounter", encounter=plan(game, {"beast": wolf.id}).id)


def test_a_bad_beast_gets_a_sentence_for_its_field(game):
    keep(game, "Wolf")
    with pytest.raises(Malformed, match="already has"):
        keep(game, "wolf")
    with pytest.raises(Malformed, match="at least 1") as refused:
        keep(game, "Wisp", max_hp=0)
    assert refused.value.field == "sheet.max_hp"


@pytest.mark.rule("T3", "T13", "T24")
def test_an_encounter_starts_in_one_entry_and_keeps_its_secrets(game):
    sam = game.seat()
    bram = game.add("pc", "Bram", sam)
    wolves = {"beast": keep(game, "Wolf").id, "count": 2}
    hag = {"beast": keep(game, "Hag").id, "hidden": False, "public_name": "Old woman"}
    foes = game.do("start_encounter", encounter=plan(game, wolves, hag).id)["characters"]
    assert names(game) == ["Bram", "Hag", "Wolf 1", "Wolf 2"]
    assert names(game, sam) == ["Bram", "Old woman"]
    assert game.story(sam) == "Roll for initiative."
    waiting = [one for one in (bram, *foes) if game.view(one).place.initiative is None]
    assert waiting == [bram]
    game.do("undo")
    assert (names(game), game.scene().combat) == (["Bram"], None)


@pytest.mark.rule("T14")
def test_an_encounter_joins_a_fight_under_way(game, fight):
    ambush = plan(game, {"beast": keep(game, "Wolf").id})
    game.will_roll(17)
    game.do("start_encounter", encounter=ambush.id)
    assert (fight.turn(), fight.next()) == ("A1", "Wolf1")


def test_a_refused_edit_leaves_the_encounter_as_it_was(game):
    ambush = plan(game, {"beast": keep(game, "Wolf").id, "count": 3})
    with pytest.raises(Unseen):
        plan(game, {"beast": 0}, encounter_id=ambush.id)
    assert [group.count for group in ambush.groups.all()] == [3]


def test_an_encounter_whose_beasts_were_deleted_says_so(game):
    wolf = keep(game, "Wolf")
    ambush = plan(game, {"beast": wolf.id})
    bestiary.delete(wolf)
    with pytest.raises(Impossible, match="no foes"):
        game.do("start_encounter", encounter=ambush.id)
