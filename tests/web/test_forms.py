"""A form's fields become the same request that the API takes."""

from contextlib import suppress
from urllib.parse import urlencode

import pytest
from django.test import RequestFactory
from hypothesis import given
from hypothesis import strategies as st

from rules.models import Beast, Encounter
from rules.refusals import Malformed
from tests.web.markup import form_fields
from tests.web.people import HTMX, as_player, at
from tracker import forms


def read(body, address=""):
    encoded = body if isinstance(body, str) else urlencode(body)
    kind = "application/x-www-form-urlencoded"
    return forms.request_of(RequestFactory().post(f"/?{address}", encoded, kind))


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("sheet.saves.will=3&sheet.ac=12", {"sheet": {"saves": {"will": "3"}, "ac": "12"}}),
        ("targets[]=1&targets[]=2", {"targets": ["1", "2"]}),
        ("w[0].name=&w[1].name=Bow&w[1].bonus=", {"w": [{"name": "Bow"}]}),
        ("dice%3Dattack.1[2]=7", {"dice": {"attack.1[2]": "7"}}),
        ("name=+&csrfmiddlewaretoken=x", {}),
        ("hidden=false&hidden=true", {"hidden": "true"}),
        ("name=Bram&was:name=Bram", {}),
        ("name=&was:name=Bram", {"name": ""}),
        ("notes=a%0D%0Ab&was:notes=a%0Ab", {}),
    ],
)
def test_fields_become_a_request(body, expected):
    assert read(body) == expected


def test_a_button_carries_its_fields_in_its_address_and_the_body_wins():
    assert read("amount=2", "action=heal&amount=1") == {"action": "heal", "amount": "2"}


@pytest.mark.parametrize("body", ["a=1&a.b=2", "a.b=2&a=1", "a[]=1&a.b=2"])
def test_one_field_in_two_shapes_is_refused(body):
    with pytest.raises(Malformed):
        read(body)


names = st.text("abc_", min_size=1, max_size=3)
texts = st.text(st.characters(codec="utf-8", exclude_characters="\r"), min_size=1).filter(str.strip)
leaves = texts | st.lists(texts, min_size=1, max_size=3)
rows = st.lists(st.dictionaries(names, texts, min_size=1, max_size=2), min_size=1, max_size=3)
objects = st.dictionaries(names, leaves | rows, min_size=1, max_size=3)
requests = st.dictionaries(names, leaves | rows | objects, max_size=4)


def flattened(value, name=""):
    if isinstance(value, str):
        return [(name, value)]
    if isinstance(value, dict):
        parts = [(f"{name}.{key}".lstrip("."), item) for key, item in value.items()]
    else:
        parts = [
            (f"{name}[{'' if isinstance(one, str) else i}]", one) for i, one in enumerate(value)
        ]
    return [field for key, item in parts for field in flattened(item, key)]


@given(requests)
def test_any_request_survives_being_a_form(request_):
    assert read(flattened(request_)) == request_


@given(st.lists(st.tuples(st.text("a.[]=0", max_size=12), st.text(max_size=2)), max_size=6))
def test_any_fields_at_all_give_a_request_or_a_refusal(fields):
    with suppress(Malformed):
        assert all(isinstance(name, str) for name in read(fields))


@pytest.mark.rule("T5")
def test_saving_a_new_name_keeps_the_rest_that_happened_while_the_form_was_open(game, gm):
    bram = game.add("pc", "Bram", max_hp=20, hp=9, level=12)
    form = form_fields(gm.get(at(game, "dialogs/edit"), {"c": bram}).text)
    assert form["sheet.hp"] == ["9"]
    game.do("rest", targets=[bram], kind="night")
    gm.post(at(game, "act"), form | {"name": "Bramble"})
    assert (game.view(bram).name, game.details(bram).hp) == ("Bramble", 20)


@pytest.mark.parametrize("dialog", ["edit", "notes"])
def test_an_untouched_edit_form_changes_nothing(game, gm, dialog):
    bram = game.add("pc", "Bram", game.seat(), abilities={"con": "—"}, resistances="fire 5")
    game.do("edit_character", target=bram, notes="one\n\n  two", gm_notes="a & b\nc")
    form = form_fields(gm.get(at(game, f"dialogs/{dialog}"), {"c": bram}).text)
    assert gm.post(at(game, "act"), form).text == "Nothing changes."


@pytest.mark.parametrize("dialog", ["character", "foes", "rest", "time", "card"])
def test_a_form_works_with_its_defaults(game, gm, dialog):
    game.add("pc", "Bram")
    html = gm.get(at(game, f"dialogs/{dialog}")).text
    reply = gm.post(at(game, "act"), form_fields(html.partition("</form>")[0]), headers=HTMX)
    assert reply.status_code == 200, reply.text


def test_bad_input_gets_a_sentence_that_names_its_field(game, gm):
    form = {"action": "add_character", "kind": "pc", "sheet.max_hp": "lots"}
    reply = gm.post(at(game, "act"), form, headers=HTMX)
    assert (reply.status_code, 'data-field="sheet.max_hp"' in reply.text) == (400, True)
    assert game.scene().characters == []


def test_a_double_tap_is_one_action(game, gm):
    bram = game.add("pc", "Bram", max_hp=20)
    for _ in range(2):
        hit = {"action": "damage", "targets[]": bram, "amount": 3}
        gm.post(at(game, "act"), hit, headers={"Idempotency-Key": "tap"})
    assert game.details(bram).hp == 17


@pytest.mark.rule("T5")
def test_only_the_gm_is_offered_to_overrule(game, gm):
    sam = game.seat()
    spend = {"action": "spend_hero_point", "use": "before", "target": game.add("pc", "Bram", sam)}
    game.do("set_chips", owner=spend["target"], chip="hero", count=0)
    replies = [one.post(at(game, "act"), spend, headers=HTMX) for one in (gm, as_player(sam))]
    assert [(one.status_code, "Overrule" in one.text) for one in replies] == [
        (409, True),
        (409, False),
    ]


def test_the_bestiarys_forms_save_edit_and_delete(game, gm):
    foe, encounter = at(game, "bestiary/foe"), at(game, "bestiary/encounter")
    weapon = {"sheet.weapons[0].name": "Bite", "sheet.weapons[0].damage": "1d6"}
    weapon |= {"sheet.weapons[0].bonus": "+7/+2"}
    gm.post(foe, form_fields(gm.get(foe).text) | {"name": "Worg", "sheet.max_hp": 26} | weapon)
    worg = Beast.objects.get()
    gm.post(foe, form_fields(gm.get(foe, {"id": worg.id}).text) | {"name": "Dire worg"})
    assert (Beast.objects.get().name, Beast.objects.get().sheet) == ("Dire worg", worg.sheet)
    gm.post(encounter, {"name": "Pack", "groups[0].beast": worg.id, "groups[0].count": 3})
    pack = Encounter.objects.get()
    assert pack.groups.get().count == 3
    gm.post(f"{foe}?id={worg.id}&delete=true")
    assert gm.get(at(game, "bestiary")).status_code == 200
    gm.post(f"{encounter}?id={pack.id}&delete=true")
    assert (Beast.objects.count(), Encounter.objects.count()) == (0, 0)
