"""The odds page of each system, and what it says when it has nothing to show."""

import pytest

from rules import bestiary, store
from tests.game import Game
from tests.web.marks import HOSTILE, injected_in
from tests.web.people import as_gm, at

pytestmark = pytest.mark.django_db


def encounter(game, **sheet):
    saving = game.user.id, store.find(game.id)
    beast = bestiary.save_beast(*saving, {"name": HOSTILE, "sheet": sheet}, None)
    return bestiary.save_encounter(
        *saving, {"name": HOSTILE, "groups": [{"beast": beast.id}]}, None
    )


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("cinematic", ("Mortal wound", "Gentler wounds", "wounds in all")),
        ("esaene", ("cost wound points", "No preset differs")),
        ("freehold", ("force a wound", "Costlier wounds")),
    ],
)
def test_each_system_speaks_in_its_own_words_and_names_stay_text(key, words):
    game = Game(key)
    game.add("pc", HOSTILE)
    encounter(game, weapons=[{"name": HOSTILE, "bonus": 4, "damage": "2d12"}])
    page = as_gm(game.user).get(at(game, "odds")).text
    assert all(word in page for word in (*words, "hit 75.00%"))
    assert injected_in(page) == []


def test_careers_says_why_it_has_none():
    game = Game("careers")
    assert "nothing to work out beforehand" in as_gm(game.user).get(at(game, "odds")).text


def test_an_empty_page_says_what_to_do_first(game, gm):
    assert "Put some foes together" in gm.get(at(game, "odds")).text
    encounter(game)
    assert "There is no party yet" in gm.get(at(game, "odds")).text
    game.add("pc", "Bram", hp=-1)
    assert "Nobody in the party is standing" in gm.get(at(game, "odds")).text
    assert "It has no saved attack" in gm.get(at(game, "odds"), {"unhurt": "true"}).text


def test_another_campaigns_encounter_and_an_unknown_preset_are_refused(game, gm):
    encounter(game)
    assert gm.get(at(game, "odds"), {"encounter": encounter(Game()).id}).status_code == 404
    assert gm.get(at(game, "odds"), {"preset": "brutal"}).status_code == 400
