"""Reading a recap, writing notes and searching the log."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import violations


@pytest.fixture
def evening(party):
    party.foes("Vampire", public_name="Beggar")
    party.fight("Bram", "Isolde", "Vampire")
    party.damage("Bram", 13, location="left_leg")
    party.damage("Vampire", 20)
    party.do("draw_card", deck="fumble", attack_type="melee", target=party.ids["Isolde"])
    party.do("end_combat")
    party.do("end_session")
    return party


def journal_of_the_gm(party):
    page = party.gm().page
    page.get_by_role("link", name="Journal").click()
    expect(page.get_by_role("heading", name="Session 1")).to_be_visible()
    page.wait_for_load_state()
    return page


def journal_on_a_phone(party):
    page = party.phone("Sam").page
    page.get_by_role("button", name="Log", exact=True).click()
    page.get_by_role("link", name="Session recap and search").click()
    expect(page.get_by_role("heading", name="Session 1")).to_be_visible()
    page.wait_for_load_state()
    return page


def add_note(page, pad, text):
    notes = page.get_by_role("region", name=pad)
    notes.get_by_role("textbox").fill(text)
    with page.expect_event("load"):
        notes.get_by_role("button", name="Add").click()
    expect(notes.get_by_role("article")).to_contain_text(text)
    expect(notes.get_by_role("textbox")).to_be_empty()


@pytest.mark.rule("T3")
def test_the_gm_and_a_player_read_the_same_evening_each_as_they_know_it(evening):
    gm = journal_of_the_gm(evening)
    expect(gm.get_by_role("heading", name="Fight 1: Vampire")).to_be_visible()
    add_note(gm, "GM’s notes", "The vampire is the mayor")
    add_note(gm, "Shared notes", "Bram owes the ferryman")
    assert violations(gm) == []
    gm.get_by_role("button", name="Share", exact=True).click()
    shared = gm.get_by_role("dialog").get_by_role("textbox").input_value()
    assert ("Fight 1: Beggar" in shared, "ferryman" in shared) == (True, True)
    assert "vampire" not in shared.lower()

    phone = journal_on_a_phone(evening)
    expect(phone.get_by_role("heading", name="Fight 1: Beggar")).to_be_visible()
    expect(phone.get_by_role("img", name="Bram’s hit points: 26 at first, 13")).to_be_visible()
    expect(phone.get_by_text("Bram owes the ferryman")).to_be_visible()
    assert "vampire" not in phone.content().lower()
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    phone.get_by_role("link", name="Wounds").click()
    expect(phone.get_by_text("Left leg open")).to_be_visible()
    assert violations(phone) == []
    phone.get_by_role("link", name="The hit behind it").click()
    expect(phone.locator(".sought")).to_contain_text("Bram takes 13 damage")


def test_a_note_that_could_not_be_saved_is_still_there_after_a_reload(evening, visitors):
    phone = journal_on_a_phone(evening)
    visitors.expect_network_failures()
    phone.route("**/journal/note", lambda route: route.abort(), times=1)
    phone.get_by_role("textbox").fill("The ferry leaves at dawn")
    phone.get_by_role("button", name="Add").click()
    expect(phone.get_by_role("alert")).to_contain_text("may not have reached")
    phone.reload()
    expect(phone.get_by_role("textbox")).to_have_value("The ferry leaves at dawn")
    with phone.expect_event("load"):
        phone.get_by_role("button", name="Add").click()
    phone.get_by_role("button", name="Edit").click()
    phone.get_by_role("dialog").get_by_role("textbox").fill("The ferry leaves at noon")
    phone.get_by_role("button", name="Save").click()
    expect(phone.get_by_role("article")).to_contain_text("at noon")


@pytest.mark.rule("T3")
def test_searching_the_log(evening):
    phone = journal_on_a_phone(evening)
    phone.get_by_role("link", name="Search").click()

    def search(words, kind="Anything"):
        phone.get_by_role("searchbox").fill(words)
        phone.get_by_label("Kind").select_option(label=kind)
        with phone.expect_event("load"):
            phone.get_by_role("button", name="Search").click()
        return phone.locator(".entry")

    expect(search("bram", "Wounds")).to_contain_text(["Wound, left leg"])
    assert violations(phone) == []
    expect(search("beggar hit")).to_have_count(1)
    expect(search("vampire")).to_have_count(0)
    expect(phone.get_by_text("No entry matches")).to_be_visible()
