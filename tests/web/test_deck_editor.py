"""The deck editor's tools, and the group that may use them."""

import re

import pytest
from django.contrib import admin as django_admin

from rules.decks import editing, faces
from rules.models import Card, Deck
from tests.factories import CardEffectFactory, DeckFactory, UserFactory, deck_of, table_of
from tests.web import marks
from tests.web.markup import form_fields
from tests.web.people import as_gm
from tests.web.test_admin import effects, page, send


def listed(editor, **query):
    return list(editor.get("/admin/rules/card/", query).context_data["cl"].result_list)


def report(editor, deck):
    return [one.sentence for one in editor.get(page(deck, "report")).context_data["findings"]]


def test_a_deck_editor_opens_decks_and_cards_and_nothing_else(editor):
    opened = {
        model
        for model in django_admin.site._registry
        if editor.get(f"/admin/{model._meta.app_label}/{model._meta.model_name}/").status_code
        != 403
    }
    assert opened == {Deck, Card}
    assert editor.post("/admin/auth/user/add/", {"username": "mei"}).status_code == 403


def test_staff_outside_the_group_get_none_of_its_tools(db):
    staff, deck = as_gm(UserFactory(is_staff=True)), DeckFactory()
    replies = [
        staff.get(page(deck, "report")),
        staff.post(page(deck, "copy")),
        staff.post("/admin/rules/card/preview/"),
    ]
    assert [reply.status_code for reply in replies] == [403] * 3


@pytest.mark.rule("T20")
def test_a_new_deck_leads_to_a_card_with_its_four_attack_types_filled_in(editor):
    first = editor.post("/admin/rules/deck/add/", {"name": "Slips", "kind": "fumble", "_save": ""})
    fields = form_fields(editor.get(first.url).text)
    types = [fields[f"effects-{index}-attack_type"][0] for index in range(4)]
    assert types == ["melee", "ranged", "natural", "magic"]
    assert send(editor, first.url, effects(title=["Trip", "", "Chip"])).status_code == 302
    written = faces.of(Deck.objects.get(name="Slips"))
    assert [(one.attack_type, one.title) for one in written] == [
        ("melee", "Trip"),
        ("natural", "Chip"),
    ]


@pytest.mark.rule("T23")
def test_a_tables_row_needs_its_range_and_may_serve_any_attack(editor):
    table = DeckFactory(die="d20")
    path, row = f"/admin/rules/card/add/?deck={table.id}", effects(attack_type=[""], title=["Any"])
    assert "errorlist" in send(editor, path, row).text
    assert send(editor, path, row | {"low": 7}).status_code == 302
    assert [(one.span, one.attack_type) for one in faces.of(table)] == [("7", "")]


@pytest.mark.rule("T22")
def test_a_page_left_open_while_its_effect_was_replaced_says_so(editor):
    effect = CardEffectFactory()
    path = page(effect.card)
    stale = {k: v for k, v in form_fields(editor.get(path).text).items() if "__prefix__" not in k}
    editing.remove_effect(effect)
    assert "changed elsewhere" in editor.post(path, stale | effects(title=["Late"])).text


def test_saving_goes_on_to_the_next_card_and_then_to_a_new_one(editor):
    first, last = deck_of("critical", {}, {}).cards.all()
    assert send(editor, page(first), {"_next": ""}).url == page(last)
    assert send(editor, page(last), {"_next": ""}).url.endswith(f"/add/?deck={last.deck_id}")


@pytest.mark.rule("T20")
def test_the_preview_shows_what_is_typed_and_what_is_wrong_and_saves_nothing(editor):
    deck = deck_of("critical", {"title": "Old"})
    typed = effects(
        title=[marks.HOSTILE, "Leak"],
        damage_factor=[3, "x"],
        condition=["dazed", "dazed"],
        duration=["1d4 rounds", "a while"],
    )
    shown = editor.post(f"/admin/rules/card/preview/?deck={deck.id}", typed).text
    assert "Damage ×3. Dazed for 1d4 rounds." in shown
    assert "Duration: Write a duration" in shown
    assert marks.injected_in(shown) == []
    assert {one.title for one in faces.of(deck)} == {"Old"}


def test_cards_are_found_by_their_words_and_by_what_they_do(editor):
    deck = deck_of("critical", {"text": "A marmot."}, {"bleed": "2"}, {"damage_factor": 3})
    worded, bleeding, heavy = deck.cards.all()
    lone = CardEffectFactory(card__deck=deck).card
    CardEffectFactory(card__deck=deck, attack_type="")
    assert listed(editor, q="marmot") == [worded]
    found = [listed(editor, deck=deck.id, content=one) for one in ("bleed", "heavy", "missing")]
    assert found == [[bleeding], [heavy], [lone]]


@pytest.mark.rule("T22", "T23")
def test_a_copy_has_the_live_cards_and_is_edited_apart(editor):
    table = table_of("critical", "d6", (1, 3, {"bleed": "1d4"}), (4, 5, {}), (6, 6, {}))
    editing.archive([table.cards.last()])
    editor.post(page(table, "copy"))
    copy = Deck.objects.get(name=f"Copy of {table.name}", die="d6")
    assert [one[1:] for one in faces.of(copy)] == [one[1:] for one in faces.of(table)]
    send(editor, page(copy.cards.first()), effects(title=["Changed"]))
    assert [faces.of(one)[0].title == "Changed" for one in (copy, table)] == [True, False]


def test_the_starter_decks_lack_nothing(editor):
    assert [report(editor, deck) for deck in Deck.objects.all()] == [[], []]


@pytest.mark.rule("T21")
def test_the_report_names_each_card_that_lacks_an_effect(editor):
    deck = deck_of("critical", {})
    CardEffectFactory(card__deck=deck, title="Lone")
    assert report(editor, deck) == ["“Lone” has no piercing, bludgeoning or magic effect."]


@pytest.mark.rule("T23")
def test_the_report_names_a_tables_gaps_overlaps_and_strays(editor):
    rows = [(2, 6, "A"), (6, 7, "B"), (10, 10, "C"), (13, 14, "D"), (None, None, "E")]
    table = table_of("fumble", "2d6", *((low, high, {"title": t}) for low, high, t in rows))
    CardEffectFactory(card__deck=table, card__low=8, card__high=12, attack_type="magic")
    assert report(editor, table) == [
        "No row holds 8–9 or 11–12 for melee, ranged or natural attacks, "
        "so those rolls have no special effect.",
        "“E” has no range, so it is never rolled.",
        "“D” is at 13–14, which 2d6 misses.",
        "“B” (6–7) overlaps “A” (2–6).",
    ]


def test_cards_print_nine_to_a_page_and_a_long_one_goes_on_over_the_next(editor):
    long = {"title": marks.HOSTILE, "text": "word " * 300}
    printed = editor.get(f"/decks/{deck_of('critical', *[{}] * 8, long).id}/print").text
    sheets = printed.split('class="sheet"')[1:]
    assert [len(re.findall("<article", sheet)) for sheet in sheets] == [9, 3]
    assert marks.injected_in(printed) == []
