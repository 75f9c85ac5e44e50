"""A campaign's settings, from the menu."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.factories import PASSWORD


@pytest.fixture
def settings(party):
    page = party.gm().page
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Menu").click()
    with page.expect_event("load"):
        page.get_by_role("link", name="Campaign settings").click()
    return page


def press(page, name):
    with page.expect_event("load"):
        page.get_by_role("button", name=name).click()


@pytest.mark.rule("T1")
def test_a_second_gm_joins_by_a_link_and_is_shut_out_on_removal(party, settings, server, visitors):
    press(settings, "Invite another GM")
    link = urlsplit(settings.get_by_label("Send this to the new GM").input_value()).path
    assert violations(settings) == []
    robin, name = visitors.laptop(server.origin + link), f"robin{party.game.id}"
    robin.get_by_label("Username").fill(name)
    robin.get_by_label("Password (8").fill(PASSWORD)
    robin.get_by_label("Password again").fill(PASSWORD)
    press(robin, "Make the account and join")
    expect(robin.locator("body")).to_have_attribute("data-link", "live")

    settings.reload()
    press(settings, f"Remove {name}")
    expect(robin.get_by_role("heading", name="Nothing here")).to_be_visible()


def test_an_absent_players_character_is_handed_over_and_a_lost_one_returns(party, settings):
    party.do("remove_characters", targets=[party.ids["Isolde"]])
    phone = party.phone("Sam").page
    press(settings, "Mark absent: Sam")
    expect(phone.get_by_text("You are marked absent")).to_be_visible()
    settings.get_by_label("Who plays Bram").select_option(label="Priya")
    press(settings, "Hand over: Bram")
    settings.get_by_text("Off the table (1)").click()
    press(settings, "Bring back: Isolde")
    assert [one["absent"] for one in party.game.state["players"]] == [True, False]
    assert {party.character(one)["player"] for one in party.ids} == {party.seats["Priya"]["id"]}


def test_open_pages_say_that_a_campaign_is_archived_until_it_is_back(party, settings):
    notices = (
        party.phone("Sam").page.get_by_text("This campaign is archived"),
        party.gm().page.get_by_role("link", name="Archived: bring it back"),
    )
    for button, shown in (("Archive", True), ("Bring it back", False)):
        press(settings, button)
        for notice in notices:
            expect(notice).to_be_visible(visible=shown)


def test_deleting_a_campaign_asks_for_its_name_and_closes_the_phones(party, settings):
    phone = party.phone("Sam").page
    settings.get_by_text("Delete the campaign…").click()
    settings.get_by_role("button", name="Delete it for good").click()
    expect(settings.get_by_role("alert")).to_contain_text("type its name")
    settings.get_by_label("to confirm").fill("The Test Road")
    press(settings, "Delete it for good")
    expect(settings.get_by_role("heading", name="Your campaigns")).to_be_visible()
    expect(settings.locator(f'[href="{party.game.path}"]')).to_have_count(0)
    expect(phone.get_by_role("heading", name="Nothing here")).to_be_visible()
