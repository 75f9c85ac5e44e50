"""Seats, the invitation, knocking for an old seat, and the table screen."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.db.models import F
from django.test import Client

from rules.actions.players import MAX_PLAYERS
from rules.models import Player
from tests.game import Game
from tests.web.markup import addresses, form_fields
from tests.web.people import HTMX, Api, as_gm, as_player, as_screen, at, invitation
from tracker import doors, throttle
from tracker.models import Knock


def join_form(phone, game, name):
    return form_fields(phone.get(invitation(game)).text) | {"name": name}


def is_in(browser, game, page=""):
    return browser.get(at(game, page)).status_code == 200


def knock(phone, game, player):
    return phone.post(invitation(game), {"player": player.id}).url


def answer(gm, game, query):
    return gm.post(at(game, f"knocks/{Knock.objects.latest('id').id}?{query}"))


@pytest.mark.rule("T1")
def test_a_player_scans_the_code_takes_a_seat_and_claims_a_character(game, gm, client):
    bram = game.add("pc", "Bram")
    link = urlsplit(addresses(gm.get(at(game, "invite")).text)[0]).path
    assert client.post(link, join_form(client, game, "Sam")).url == at(game)
    client.post(at(game, "act"), {"action": "claim_character", "target": bram})
    assert game.view(bram).player == Player.objects.get(name="Sam").id
    assert client.get(link).url == at(game)
    assert "Playing as Sam" in client.get("/").text


def test_opening_a_link_does_not_use_it_up(game, sam):
    for _ in range(2):
        assert Client().get(invitation(game)).status_code == 200
        assert is_in(as_player(sam), game)
    assert Player.objects.count() == 1


def test_a_double_tap_takes_one_seat(game, client):
    form = join_form(client, game, "Sam")
    for phone in (client, Client()):
        phone.post(invitation(game), form)
        assert is_in(phone, game)
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("form", "status"),
    [
        ({"name": " "}, 400),
        ({"name": "x" * 61}, 400),
        ({"name": "a\0"}, 400),
        ({"name": "Mei", "key": "\0"}, 400),
        ({"name": "SAM"}, 409),
        ({"player": "me"}, 400),
        ({"player": "7"}, 404),
    ],
)
def test_a_bad_form_gets_a_sentence_and_no_seat(game, sam, client, form, status):
    reply = client.post(invitation(game), form)
    assert (reply.status_code, 'class="error"' in reply.text) == (status, True)
    assert not is_in(client, game)


def test_the_second_to_claim_a_character_is_refused(game, sam):
    claim = {"action": "claim_character", "target": game.add("pc", "Bram")}
    phones = as_player(sam), as_player(game.seat("Mei"))
    assert [phone.post(at(game, "act"), claim).status_code for phone in phones] == [200, 409]


def test_a_seats_cookie_opens_only_its_own_campaign(game, sam):
    phone, other = as_player(sam), Game()
    cookie = phone.cookies[f"woundtrack_seat_{game.id}"]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    phone.cookies[f"woundtrack_seat_{other.id}"] = cookie.value
    assert not is_in(phone, other)


def test_a_new_phone_is_let_into_its_old_seat_with_the_same_character(game, gm, sam, client):
    bram = game.add("pc", "Bram", sam)
    waiting = knock(client, game, sam)
    assert doors.waiting(game.id)[0].code in client.get(waiting).text
    assert client.get(waiting, headers=HTMX).status_code == 204
    assert not is_in(client, game)
    answer(gm, game, "admit")
    client.get(client.get(waiting, headers=HTMX)["HX-Redirect"])
    client.post(at(game, "act"), {"action": "edit_character", "target": bram, "name": "Bramble"})
    assert game.view(bram).name == "Bramble"
    assert Player.objects.count() == 1


@pytest.mark.parametrize("how", ["turned away", "too late", "revoked since", "by another GM"])
def test_a_knock_that_fails_opens_nothing(game, gm, sam, client, how):
    waiting = knock(client, game, sam)
    if how == "too late":
        Knock.objects.update(created_at=F("created_at") - doors.KNOCK_LASTS - timedelta(seconds=1))
    if how == "by another GM":
        other = Game()
        answer(as_gm(other.user), other, "admit")
    else:
        answer(gm, game, "" if how == "turned away" else "admit")
    if how == "revoked since":
        gm.post(at(game, f"seats/{sam.id}"))
    client.get(waiting, follow=True)
    assert not is_in(client, game)


def test_nobody_knocks_for_a_seat_at_another_table(game, client):
    assert client.post(invitation(game), {"player": Game().seat().id}).status_code == 404


def test_only_so_many_can_wait(game, sam, client):
    for _ in range(doors.MAX_WAITING):
        knock(client, game, sam)
    assert client.post(invitation(game), {"player": sam.id}).status_code == 409


def test_too_many_tries_hold_up_that_address_at_that_invitation_only(game, gm):
    def join(table, name="", **origin):
        return Client(**origin).post(invitation(table), {"name": name})

    assert {join(game).status_code for _ in range(throttle.MAX_TRIES)} == {400}
    held_up = join(game, "Sam")
    assert (held_up.status_code, "Wait ten minutes" in held_up.text) == (429, True)
    assert game.table.players == []
    assert join(Game(), "Sam").status_code == 302
    assert join(game, "Mei", REMOTE_ADDR="127.0.0.2").status_code == 302
    gm.post(at(game, "invite?change=replace"))
    assert join(game, "Sam").status_code == 302


def test_a_full_table_can_join_from_one_address_and_nobody_after_them(game):
    names = [f"Player {number}" for number in range(MAX_PLAYERS + 1)]
    statuses = [Client().post(invitation(game), {"name": name}).status_code for name in names]
    assert statuses == [302] * MAX_PLAYERS + [409]


def test_revoking_a_seat_ends_its_cookie_link_and_token_and_gives_a_new_link(game, gm, sam, client):
    phone, api, old = as_player(sam), Api.of_player(game, sam), doors.seat_path(sam.id)
    (new,) = addresses(gm.post(at(game, f"seats/{sam.id}")).text)
    assert not is_in(phone, game)
    assert (client.get(old).status_code, api.get(api.path).status_code) == (404, 401)
    client.get(urlsplit(new).path)
    assert is_in(client, game)


def test_sending_the_join_form_again_does_not_get_round_a_revocation(game, gm, client):
    form = join_form(client, game, "Sam")
    client.post(invitation(game), form)
    gm.post(at(game, f"seats/{Player.objects.get().id}"))
    client.post(invitation(game), form)
    assert not is_in(client, game)


@pytest.mark.rule("T24")
def test_a_removed_player_is_out_until_that_is_undone(game, sam):
    phone = as_player(sam)
    game.do("remove_player", player=sam.id)
    assert not is_in(phone, game)
    game.do("undo")
    assert is_in(phone, game)


@pytest.mark.parametrize(("change", "status"), [("replace", 404), ("close", 403)])
def test_an_ended_invitation_seats_nobody_and_unseats_nobody(game, gm, sam, client, change, status):
    phone, old = as_player(sam), invitation(game)
    gm.post(at(game, f"invite?change={change}"))
    for form in ({"name": "Mei"}, {"player": sam.id}):
        assert client.post(old, form).status_code == status
    assert is_in(phone, game)
    gm.post(at(game, "invite?change=open"))
    assert client.post(invitation(game), {"name": "Mei"}).url == at(game)


def test_the_table_screen_shows_the_code_only_while_the_invitation_is_open(game, gm):
    screen = as_screen(game)
    assert "<svg" in screen.get(at(game, "screen/invite")).text
    gm.post(at(game, "invite?change=close"))
    assert "<svg" not in screen.get(at(game, "screen/invite")).text


def test_replacing_the_screens_link_shuts_the_old_screen_out(game, gm, client):
    screen, old = as_screen(game), doors.screen_path(doors.door_of(game.id))
    gm.post(at(game, "invite?change=replace_screen"))
    assert (is_in(screen, game, "screen"), client.get(old).status_code) == (False, 404)
    assert is_in(as_screen(game), game, "screen")


def test_the_code_holds_an_address_that_a_phone_can_reach(game, gm, monkeypatch):
    monkeypatch.setattr("tracker.network.addresses", lambda: ["192.0.2.7", "192.0.2.8"])

    def shown(origin):
        reply = gm.get(at(game, "invite"), {"origin": origin}, headers={"Host": "localhost:8000"})
        return urlsplit(addresses(reply.text)[0]).netloc

    assert shown("") == shown("http://elsewhere.test") == "192.0.2.7:8000"
    assert shown("http://192.0.2.8:8000") == "192.0.2.8:8000"
