import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.refusals import Malformed

SAID = {
    "wren 12 crit 8": "Loses 6 wound points",
    "wren, troll 9 fire half troll": "Troll takes 4 fire damage",
    "wren attack troll roll 12": "a hit by 5",
    "wren charm 6 2d": "Healing charm +10 for 48 h",
    "wren temp 5 1h": "False life (5) for 1 h",
    "wren mask 4 3r": "Masked weariness (4) for 3 rounds",
    "party exert 3": "Ysolde loses 3 to exertion",
    "party breather 2h": "A breather of 2 hours",
    "wren rage 5r": "Rage for 5 rounds",
    "wren spend d20": "spends 1 Conviction",
    "wren flag": "raises the death flag",
    "yso focus 15": "in mystic focus",
    "yso cast 22": "drained of 2",
    "yso cast 4 cold at troll, wren half wren": "Wren takes 3 cold damage",
    "yso cast fireb at troll": "Troll takes 16 magic damage",
}


def test_each_word_does_what_it_says(game, wren, mage, troll):
    game.do("set_spell", target=mage, spell={"name": "Fireball", "mp": 14, "evocation_mp": 10})
    for text, told in SAID.items():
        assert told in game.say(text)["summary"]
        game.do("undo")


@pytest.mark.rule("E8")
def test_a_maneuver_is_taken_by_its_name(game, wren, troll):
    game.say("wren attack troll roll 12")
    assert "Wren uses Trip on Troll" in game.say("wren trip")["summary"]


def test_a_half_said_command_gets_a_sentence(game, wren):
    for text, asked in {
        "wren 12 crit": "critical value",
        "wren cast": "MP or its name",
        "wren cast doom": "no saved spell like",
        "wren spend luck": "d20, move",
    }.items():
        with pytest.raises(Malformed, match=asked):
            game.say(text)


def test_damage_takes_as_many_queries_among_thirty_creatures_as_among_six(game, wren):
    counts = []
    for more in (5, 24):
        game.do("add_character", kind="foe", name="Rat", count=more)
        with CaptureQueriesContext(connection) as queries:
            game.hit(wren, 16)
        counts.append(len(queries))
    assert counts[0] == counts[1]
