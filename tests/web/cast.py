"""Everyone who might ask for something of one campaign, each with a browser and a token."""

from django.contrib.auth.models import Group
from django.test import Client

from rules.models import Player
from tests.factories import UserFactory
from tests.game import Game
from tests.web.people import as_gm, as_player, as_screen
from tracker import access, doors, tokens

GM = {"gm"}
DECK_EDITOR = {"deck editor"}
ACCOUNTS = {"gm", "other gm", "deck editor"}
OWNER = {"gm", "owner"}
SEATED = {"gm", "owner", "other player"}
SCREENS = {"gm", "screen"}
ANYONE = ACCOUNTS | SEATED | {"screen", "revoked", "stranger"}


def gather(game):
    """The cast by their parts, and the owner's seat."""
    sam, mei, gone = (game.seat(name) for name in ("Sam", "Mei", "Gone"))
    editor = UserFactory()
    editor.groups.add(Group.objects.get(name="Deck editors"))
    accounts = {"gm": game.user, "other gm": Game().user, "deck editor": editor}
    seats = {"owner": sam, "other player": mei, "revoked": gone}
    cast = {
        **{part: (as_gm(one), access.account_token("api", one)) for part, one in accounts.items()},
        **{part: (as_player(one), access.seat_token(one.id)) for part, one in seats.items()},
        "screen": (as_screen(game), tokens.make("screen", game.id, 1)),
        "stranger": (Client(), ""),
    }
    doors.revoke_seat(Player.objects.get(id=gone.id))
    return cast, sam
