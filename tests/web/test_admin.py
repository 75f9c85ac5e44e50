"""Decks and accounts are edited in the admin. Game state is only read there."""

import pytest
from django.contrib import admin as django_admin
from django.contrib.auth.models import User

from rules.models import Campaign, Card, Character, ChipMovement, Deck, Wound
from tests.factories import PASSWORD, UserFactory, deck_of
from tests.web import marks
from tests.web.markup import form_fields
from tests.web.people import as_gm, as_player, at, everything_stored

KINDS = ("slashing", "piercing", "bludgeoning", "magic")


@pytest.fixture
def admin(db):
    return as_gm(UserFactory(is_staff=True, is_superuser=True))


@pytest.fixture
def deck(game):
    made = deck_of("critical", {"title": "Old"})
    game.do("choose_deck", deck="critical", source=made.id)
    return made


def page(row, view="change"):
    return f"/admin/{row._meta.app_label}/{row._meta.model_name}/{row.pk}/{view}/"


def send(admin, path, changes):
    form = form_fields(admin.get(path).text)
    return admin.post(path, {k: v for k, v in form.items() if "__prefix__" not in k} | changes)


def draw(game, attack_type="slashing"):
    return game.do("draw_card", deck="critical", attack_type=attack_type)["card"]


def effects(**fields):
    return {
        f"effects-{index}-{name}": value
        for name, values in fields.items()
        for index, value in enumerate(values)
    }


@pytest.mark.rule("T20", "T22")
def test_editing_a_cards_four_effects_changes_the_next_draw_and_not_the_log(game, admin, deck):
    draw(game)
    titles = ["Slash", "Pierce", "Crush", "Burn"]
    reply = send(admin, page(deck.cards.get()), effects(title=titles, damage_factor=[3] * 4))
    assert reply.status_code == 302
    assert "Old" in game.story()
    drawn = [draw(game, kind) for kind in KINDS]
    assert [(one["title"], one["damage_factor"]) for one in drawn] == [(one, 3) for one in titles]


@pytest.mark.rule("T20")
def test_two_effects_can_trade_their_attack_types(game, admin, deck):
    traded = effects(attack_type=["piercing", "slashing"], title=["First", "Second"])
    assert send(admin, page(deck.cards.get()), traded).status_code == 302
    assert [draw(game, kind)["title"] for kind in KINDS[:2]] == ["Second", "First"]


@pytest.mark.rule("T20")
def test_an_effect_can_take_the_place_of_one_that_is_deleted(game, admin, deck):
    changes = effects(attack_type=["piercing"], title=["Moved"]) | {"effects-1-DELETE": "on"}
    assert send(admin, page(deck.cards.get()), changes).status_code == 302
    assert draw(game, "piercing")["title"] == "Moved"


@pytest.mark.rule("T20")
@pytest.mark.parametrize(
    "wrong",
    [
        effects(title=[""]),
        effects(title=["a\0"]),
        effects(attack_type=["melee"]),
        effects(attack_type=["magic"]),
        effects(damage_factor=[0]),
        effects(bleed=["lots"]),
        effects(condition=["dazed"]),
        effects(condition=["dazed"], duration=["a while"]),
        effects(DELETE=["on"] * 4),
    ],
    ids=str,
)
def test_a_card_that_could_not_be_dealt_gets_a_sentence(admin, deck, wrong):
    card = deck.cards.get()
    before = list(card.effects.values_list())
    assert "errorlist" in send(admin, page(card), wrong).text
    assert list(card.effects.values_list()) == before


@pytest.mark.rule("T21", "T22")
def test_a_card_added_in_mid_campaign_is_dealt_before_any_repeats(game, admin, deck):
    draw(game)
    new = {"deck": deck.id} | effects(attack_type=KINDS, title=["New"] * 4)
    assert send(admin, "/admin/rules/card/add/", new).status_code == 302
    assert draw(game)["title"] == "New"


@pytest.mark.rule("T22")
def test_a_deleted_card_stays_in_the_log_and_no_undo_brings_it_back(game, admin):
    deck = deck_of("critical", {"title": "One"}, {"title": "Two"})
    game.do("choose_deck", deck="critical", source=deck.id)
    gone = draw(game)
    reply = admin.post(page(Card.objects.get(id=gone["id"]), "delete"), {"post": "yes"})
    assert reply.status_code == 302
    assert gone["title"] in game.story()
    game.do("undo")
    game.do("reshuffle", deck="critical")
    assert gone["id"] not in [draw(game)["id"] for _ in range(3)]


@pytest.mark.rule("T22")
def test_deleting_the_deck_in_use_breaks_no_page_and_a_new_one_can_follow(
    game, gm, api, admin, deck
):
    draw(game)
    chosen = {"action": "delete_selected", "_selected_action": deck.id, "post": "yes"}
    assert admin.post("/admin/rules/deck/", chosen).status_code == 302
    for path in ("", "dialogs/decks", "dialogs/card"):
        assert gm.get(at(game, path)).status_code == 200
    assert api.attempt("draw_card", deck="critical", attack_type="magic").status_code == 409
    admin.post("/admin/rules/deck/add/", {"name": "Mine", "kind": "critical"})
    mine = Deck.objects.get(name="Mine")
    card = {"deck": mine.id} | effects(attack_type=KINDS, title=["New"] * 4)
    send(admin, "/admin/rules/card/add/", card)
    game.do("choose_deck", deck="critical", source=mine.id)
    assert draw(game)["title"] == "New"


@pytest.fixture
def played(game):
    game.do("start_session")
    bram = game.add("pc", marks.HOSTILE, game.seat())
    game.do("damage", targets=[bram], amount=6)
    return deck_of("fumble", {"title": marks.HOSTILE, "text": marks.HOSTILE})


def test_every_list_and_record_opens(admin, played):
    for model in django_admin.site._registry:
        listed = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        row = model.objects.order_by("pk").last()
        for path in [
            listed,
            f"{listed}?q=old",
            *([page(row), page(row, "history")] if row else []),
        ]:
            reply = admin.get(path)
            assert (reply.status_code, marks.injected_in(reply.text)) == (200, []), path
    assert admin.get("/admin/rules/card/", {"deck__id__exact": played.id}).status_code == 200


@pytest.mark.parametrize("model", [Campaign, Character, Wound, ChipMovement])
def test_game_state_is_read_only(admin, played, model):
    row, before = model.objects.first(), everything_stored()
    paths = page(row), page(row, "delete"), f"/admin/rules/{model._meta.model_name}/add/"
    assert [admin.post(path, {"post": "yes"}).status_code for path in paths] == [403] * 3
    assert everything_stored() == before


def test_an_admin_adds_a_gm_who_can_sign_in(admin, client):
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    send(admin, "/admin/auth/user/add/", {"username": "mei", **passwords})
    assert client.post("/sign-in", {"username": "mei", "password": PASSWORD}).status_code == 302


def test_deleting_a_gm_shuts_them_out_and_leaves_the_table_to_its_players(game, gm, api, admin):
    phone = as_player(game.seat())
    gm.post(at(game, "bestiary/foe"), {"name": "Worg"})
    worg = everything_stored()["Beast"][0][0]
    gm.post(at(game, "bestiary/encounter"), {"name": "Pack", "groups[0].beast": worg})
    assert admin.post(page(game.user, "delete"), {"post": "yes"}).status_code == 302
    assert not User.objects.filter(id=game.user.id).exists()
    replies = gm.get(at(game)), api.get(api.path), phone.get(at(game))
    assert [reply.status_code for reply in replies] == [404, 401, 200]
