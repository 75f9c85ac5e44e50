"""A played server, and what its people saw, for later versions to be held to."""

from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client

from rules import store
from rules.viewer import Viewer
from tests.formats.evenings import Evening, standing
from tests.web.people import Api
from tracker import access, demo, doors

STEPS, TAKEN_BACK = 220, 12
# Of a character, what is stored or what docs/api.md fixes. The rest is wording that may improve.
_CHARACTER = """id name kind conditions player notes gm_notes hidden public_name counters level hp
max_hp temp_hp d20_penalty defenses hero_points vitality wound_points mana recovery conviction
abilities speed xp magic_points wounds"""
_WOUND = "id location festered treat_dc track permanent"


def play():
    """Plays on in the sample campaigns, and gives the ways in and the states to expect."""
    sample = demo.ensure()
    user = User.objects.get(username=demo.GM_NAME)
    browser = Client(SERVER_NAME="localhost")
    browser.get(sample.url)
    return {
        "token": sample.token,
        "url": sample.url,
        "cookies": {name: cookie.value for name, cookie in browser.cookies.items()},
        "campaigns": {key: _campaign(one, user) for key, one in sample.campaigns.items()},
    }


def _campaign(campaign_id, user):
    evening = Evening(store.find(campaign_id), Viewer("gm", user.id, user.username), campaign_id)
    gm = Api(access.account_token("api", user), campaign_id)
    evening.play(STEPS)
    redone, whole_log = _state(gm), standing(campaign_id)
    redoable = evening.take_back(TAKEN_BACK)
    table, _ = store.read(campaign_id)
    player = next(one.player_id for one in table.characters if one.player_id)
    seat, door = access.seat_token(player), doors.door_of(campaign_id)
    with transaction.atomic():
        evening.take_back(len(whole_log))
        beginning = _state(gm)
        transaction.set_rollback(True)
    return {
        "id": campaign_id,
        "seat": {"id": player, "token": seat, "url": doors.seat_path(player)},
        "invitation": doors.invitation_path(door),
        "screen": doors.screen_path(door),
        "gm_sees": _state(gm),
        "player_sees": _state(Api(seat, campaign_id)),
        "redoable": redoable,
        "redone": _without_history(redone),
        "whole_log": whole_log,
        "beginning": _without_history(beginning),
    }


def _state(api):
    state = api.get(api.path, SERVER_NAME="localhost").json()
    state["characters"] = [_only(_CHARACTER, one) for one in state["characters"]]
    for character in state["characters"]:
        if "wounds" in character:
            character["wounds"] = [_only(_WOUND, wound) for wound in character["wounds"]]
    return state


def _only(names, values):
    return {name: values[name] for name in names.split() if name in values}


def _without_history(state):
    return {name: value for name, value in state.items() if name not in ("revision", "log")}
