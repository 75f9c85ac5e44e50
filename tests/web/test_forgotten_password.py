"""`woundtrack changepassword`, at the terminal of a running server."""

from contextlib import closing

from tests.factories import PASSWORD
from tests.server import RemoteGame, serving
from tests.web.listening import browser, listening
from tests.web.markup import addresses, form_fields
from tracker import settings

NEW = "a fresh start at dawn"


def send(client, path, **fields):
    return client.post(path, data=form_fields(client.get(path).text) | fields).status_code


def test_a_gm_who_is_locked_out_gets_back_in_and_their_old_browser_does_not(tmp_path):
    with serving(tmp_path) as server, browser(server) as old, browser(server) as new:
        send(old, server.set_up_path, username="ada", password1=PASSWORD, password2=PASSWORD)
        game = RemoteGame(server, addresses(old.get("/account").text)[0])
        for _ in range(settings.AXES_FAILURE_LIMIT):
            send(new, "/sign-in", username="Ada", password="forgotten")
        assert send(new, "/sign-in", username="ada", password=PASSWORD) == 429
        assert "one of the accounts: ada." in server.run("changepassword", "Ada").stderr

        with closing(game.api), listening(old, game) as stream:
            stream.patch()
            done = server.run("changepassword", "ada", typed=f"{NEW}\n{NEW}\n")
            assert "ada can sign in now" in done.stdout, done.stderr
            assert stream.ends()
        assert old.get(game.path).status_code == 404
        assert send(new, "/sign-in", username="ada", password=PASSWORD) == 200
        assert send(new, "/sign-in", username="ada", password=NEW) == 302
        assert new.get(game.path).status_code == 200
