"""The first account, signing in and out, and a GM's password and token."""

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from tests.factories import PASSWORD, UserFactory
from tests.web.markup import addresses
from tests.web.people import Api, as_gm, at
from tracker import access, demo, tokens

pytestmark = pytest.mark.django_db

FIRST = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def set_up():
    return f"/set-up/{tokens.make('setup', 1)}"


def sign_in(browser, user, password=PASSWORD, path="/sign-in", **extra):
    return browser.post(path, {"username": user.username, "password": password}, **extra)


def signed_in(browser):
    return browser.get("/account").status_code == 200


def test_the_set_up_link_makes_an_admin_and_signs_them_in(client, set_up):
    assert client.get(set_up).status_code == client.get(set_up).status_code == 200
    assert client.post(set_up, FIRST).url == "/"
    assert User.objects.get().is_superuser
    assert client.get("/admin/").status_code == 200


def test_the_set_up_link_works_once(client, set_up):
    client.post(set_up, FIRST)
    assert Client().post(set_up, FIRST | {"username": "eve"}).status_code == 404
    assert User.objects.count() == 1


def test_no_page_gives_the_set_up_link_away_and_no_other_token_stands_in(client):
    assert "/set-up/" not in client.get("/").text + client.get("/sign-in").text
    for token in ("1", "1.x", tokens.make("knock", 1)):
        assert client.post(f"/set-up/{token}", FIRST).status_code == 404
    assert not User.objects.exists()


@pytest.mark.parametrize(
    "wrong",
    [
        {"password2": "another evening"},
        {"password1": "short", "password2": "short"},
        {"password1": "password", "password2": "password"},
        {"username": ""},
        {"username": "a\0"},
        {"username": demo.GM_NAME},
    ],
)
def test_a_bad_first_account_gets_a_sentence_and_the_link_still_works(client, set_up, wrong):
    assert 'class="error"' in client.post(set_up, FIRST | wrong).text
    assert client.post(set_up, FIRST).status_code == 302


def test_the_demos_gm_has_no_password_and_is_no_admin(client, set_up):
    client.get(demo.ensure().url)
    assert signed_in(client)
    assert not User.objects.get().has_usable_password()
    assert client.get("/admin/").status_code == 302
    assert Client().get(set_up).status_code == 200


def test_a_gm_signs_in_starts_a_campaign_and_signs_out(client):
    sign_in(client, UserFactory())
    campaign = client.post("/campaigns/", {"name": "The Road", "system": "cinematic"}).url
    assert "The Road" in client.get(campaign).text
    assert campaign in client.get("/").text
    client.post("/sign-out")
    assert client.get(campaign).status_code == 404


def test_a_nameless_campaign_gets_a_sentence(gm):
    reply = gm.post("/campaigns/", {"name": " ", "system": "cinematic"})
    assert (reply.status_code, "Name is needed." in reply.text) == (400, True)


def test_signing_in_never_leads_off_the_site(client):
    assert sign_in(client, UserFactory(), path="/sign-in?next=//elsewhere.test/").url == "/"


@pytest.mark.parametrize("path", ["/sign-in", "/admin/login/"])
def test_ten_wrong_passwords_lock_that_address_out_and_no_other(client, path):
    user = UserFactory(is_staff=True)
    tries = [sign_in(client, user, "wrong", path).status_code for _ in range(10)]
    assert tries == [200] * 9 + [429]
    assert sign_in(client, user, path=path).status_code == 429
    assert not signed_in(client)
    assert sign_in(client, user, path=path, REMOTE_ADDR="127.0.0.2").status_code == 302


def test_a_new_password_signs_the_other_browsers_out(game, gm):
    other, new = as_gm(game.user), "another quiet evening"
    gm.post("/account", {"old_password": PASSWORD, "new_password1": new, "new_password2": new})
    assert (signed_in(gm), signed_in(other)) == (True, False)
    assert sign_in(other, game.user, new).status_code == 302


def test_replacing_the_api_token_ends_the_old_one(game, gm):
    (old,) = addresses(gm.get("/account").text)
    (new,) = addresses(gm.post("/account/token", follow=True).text)
    statuses = [
        Api(one, game.id).get(f"/api/campaigns/{game.id}").status_code for one in (old, new)
    ]
    assert statuses == [401, 200]


def test_a_closed_account_loses_its_browser_token_and_link(game, gm, api, client):
    link = f"/sign-in/{access.account_token('sign-in', game.user)}"
    User.objects.update(is_active=False)
    replies = gm.get(at(game)), api.get(api.path), client.get(link)
    assert [reply.status_code for reply in replies] == [404, 401, 404]


def test_a_session_ends_when_it_expires():
    browser = as_gm(UserFactory())
    assert signed_in(browser)
    Session.objects.update(expire_date=timezone.now())
    assert not signed_in(browser)
