"""Browsers and API clients for each kind of person, let in the way that they really are."""

from django.apps import apps
from django.test import Client

from tracker import access, doors

HTMX = {"HX-Request": "true"}


def as_gm(user, **options):
    browser = Client(**options)
    browser.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return browser


def as_player(player, **options):
    return _through(doors.seat_path(player.id), **options)


def as_screen(game):
    return _through(doors.screen_path(doors.door_of(game.id)))


def at(game, path=""):
    return f"/campaigns/{game.id}/{path}"


def invitation(game):
    return doors.invitation_path(doors.door_of(game.id))


def everything_stored():
    """Every row of the game and of who is let in, to show that a request changed nothing."""
    models = [*apps.get_app_config("rules").get_models(), apps.get_model("tracker", "Knock")]
    return {
        model.__name__: list(model.objects.order_by("pk").values_list())
        for model in models
        if model.__name__ not in ("Card", "CardEffect")
    }


class Api(Client):
    def __init__(self, token, campaign_id):
        # A bearer token must be enough: no cookie, and no CSRF token.
        super().__init__(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token}"})
        self.path = f"/api/campaigns/{campaign_id}"

    @classmethod
    def of_gm(cls, game):
        return cls(access.account_token("api", game.user), game.id)

    @classmethod
    def of_player(cls, game, player):
        return cls(access.seat_token(player.id), game.id)

    def send(self, path, body, key=None):
        headers = {} if key is None else {"Idempotency-Key": key}
        return self.post(path, body, "application/json", headers=headers)

    def attempt(self, action, key=None, **fields):
        return self.send(f"{self.path}/actions", {"action": action, **fields}, key)

    def do(self, action, **fields):
        reply = self.attempt(action, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def add(self, kind, name, **sheet):
        return self.do("add_character", kind=kind, name=name, sheet=sheet)["created"]

    @property
    def state(self):
        reply = self.get(self.path)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def character(self, character_id):
        return next(one for one in self.state["characters"] if one["id"] == character_id)


def _through(link, **options):
    browser = Client(**options)
    assert browser.get(link).status_code == 302
    return browser
