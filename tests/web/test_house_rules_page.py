"""Every option on one page, and a trial of a change before it is saved."""

from html import unescape

import pytest
from django.utils.html import strip_tags

from rules import systems
from tests.game import Game
from tests.web.marks import HOSTILE, injected_in
from tests.web.markup import form_fields
from tests.web.people import as_gm, at, everything_stored

NIGHT = {"trial.rest": "true"}


def forms_of(game):
    """The settings' fields and the trial's, as the page would send them untouched."""
    settings, trial, _ = as_gm(game.user).get(at(game, "house-rules")).text.split("</form>")
    return form_fields(settings), form_fields(trial)


def tried(game, **edits):
    """What the trial says under "Now", and under "With your changes"."""
    settings, trial = forms_of(game)
    html = as_gm(game.user).post(at(game, "preview/house-rules"), settings | trial | edits).text
    assert injected_in(html) == []
    return " ".join(unescape(strip_tags(html)).split()).split("With your changes")


@pytest.mark.django_db
@pytest.mark.parametrize("key", systems.SYSTEMS)
def test_every_switch_and_number_is_there_in_plain_words_and_untouched_changes_nothing(key):
    game = Game(key)
    options, (settings, _) = game.table.campaign.options, forms_of(game)
    for name, field in type(options).model_fields.items():
        if isinstance(getattr(options, name), int):
            assert name in settings
            assert field.description
    assert as_gm(game.user).post(at(game, "act"), settings).text == "Nothing changes."


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("key", "edits", "now", "changed"),
    [
        ("cinematic", {"one_wound_per_hit": "true"}, "3 wounds", "1 wound"),
        ("cinematic", {"fester_hours": 12}, "festers in 24 h", "festers in 12 h"),
        ("cinematic", {"mortal_limit_from_con": "true"}, "limit is −7", "limit is −13"),
        ("cinematic", {"strong_cures_do_both": "true"}, "not both", "heals 17"),
        ("cinematic", {"critical_wound_or_card": "true"}, "a critical hit (", "can be traded"),
        ("esaene", {"magic_pierces": "true"}, "takes 4 fire", "takes 8 fire"),
        ("esaene", {"focus_dc": 5}, "DC 15", "DC 5"),
        ("freehold", {"wounds_use_modifier": "true"}, "cut to 6", "cut to 18"),
        ("freehold", {"magic_heals_once": "true"}, "27 → 30", "already healed"),
        ("freehold", NIGHT | {"rest_heals_level": "true"}, "5 of 30", "10 of 30"),
        (
            "freehold",
            NIGHT | {"no_rest_in_heavy_armor": "true"},
            "disadvantage",
            "only a short rest",
        ),
        ("careers", {"tens_count_twice": "true"}, "fails", "succeeds"),
        ("careers", {"starting_xp": 60}, "100 experience", "60 experience"),
    ],
)
def test_a_trial_shows_now_beside_changed_and_saves_nothing(key, edits, now, changed):
    game = Game(key)
    before = everything_stored()
    first, second = tried(game, **edits)
    assert (now in first, now in second) == (True, False)
    assert (changed in first, changed in second) == (False, True)
    assert everything_stored() == before


@pytest.mark.rule("C15", "C16")
def test_a_trial_on_a_real_character_rolls_the_same_dice_on_an_edited_table(game):
    bram = game.add("pc", HOSTILE, max_hp=40, hp=21)
    places = game.table.campaign.options.wound_locations
    edits = {f"wound_locations.{place}.faces": 20 * (place == "eye") for place in places}
    hit = {"trial.target": bram, "trial.amount": "1d4", "trial.critical": "false"}
    now, changed = tried(game, **edits, **hit, **{"wound_locations.eye.note": HOSTILE})
    assert now.partition("Wound")[0].removeprefix("Now") == changed.partition("Wound")[0]
    assert "Wound, eye: fell to half hit points" in changed
    assert "Wound, eye" not in now


@pytest.mark.parametrize(
    ("edits", "sentence"),
    [
        ({"fester_hours": 0}, "Fester hours must be at least 1."),
        ({"wound_locations.eye.faces": 4}, "these come to 23"),
        ({"trial.amount": ""}, "Amount is needed."),
        ({"trial.target": 7}, "no such character"),
    ],
)
def test_a_trial_says_what_is_wrong_with_a_change(game, edits, sentence):
    (said,) = tried(game, **edits)
    assert sentence in said


def test_a_page_left_open_saves_only_what_was_edited_on_it(game, gm):
    settings, _ = forms_of(game)
    game.do("set_options", foes_fumble=False)
    saved = gm.post(at(game, "act"), settings | {"fester_hours": 12}).text
    assert saved == "House rule “Hours until a wound festers”: 12."


@pytest.mark.rule("C16")
def test_a_trial_says_that_wounds_in_one_place_each_bring_their_penalty(game):
    places = game.table.campaign.options.wound_locations
    edits = {f"wound_locations.{place}.faces": 20 * (place == "eye") for place in places}
    assert "−4 Perception, for each of 3 wounds." in tried(game, **edits)[1]
