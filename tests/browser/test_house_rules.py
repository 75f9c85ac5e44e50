"""Between games: the GM weighs an encounter and changes a rule, and a player reads and plays it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import violations


@pytest.mark.rule("C16", "C19")
def test_the_gm_tries_a_change_and_saves_it_and_a_player_reads_it(party):
    gm = party.gm()
    gm.open("Menu")
    gm.page.get_by_role("link", name="House rules").click()
    now, changed = (
        gm.page.get_by_role("region", name=name) for name in ("Now", "With your changes")
    )
    expect(now).to_contain_text("3 wounds")
    gm.page.get_by_role("button", name="Gentler wounds").press("Enter")
    gm.page.get_by_label("Hours until a wound festers").fill("12")
    expect(changed).to_contain_text("festers in 12 h")
    expect(changed).to_contain_text("2 wounds")
    expect(now).to_contain_text("festers in 24 h")
    assert party.logged("set_options") == []

    gm.page.get_by_label("Head: faces").fill("3")
    expect(gm.page.get_by_text("These come to 21 faces: take back 1.")).to_be_visible()
    gm.press("Save")
    expect(gm.complaint).to_contain_text("must share the d20's 20 faces")
    gm.page.get_by_label("Eye: faces").fill("0")
    expect(changed).to_contain_text("2 wounds")
    assert violations(gm.page) == []
    gm.press("Save")
    expect(gm.page.get_by_text("Last change:")).to_be_visible()

    sam = party.phone("Sam")
    sam.page.goto(party.address + "rules")
    book = sam.page.get_by_role("main")
    expect(book).to_contain_text("festers 12 hours after it was taken")
    expect(book).to_contain_text("Damage above the Con score does not wound")
    expect(book.get_by_role("row").filter(has_text="1–3")).to_contain_text("head")
    assert violations(sam.page) == []

    gm.press("Undo")
    expect(gm.page.get_by_label("Hours until a wound festers")).to_have_value("24")


@pytest.mark.rule("C23", "C34")
def test_a_player_takes_a_card_for_a_critical_and_a_strong_cure_for_the_other_wound(party):
    party.do("set_options", preset="gentler_wounds")
    sam = party.phone("Sam")
    party.damage("Bram", 13, critical=True, location="gut")
    sam.press("Take a card instead")
    expect(sam.card).to_be_visible()
    sam.press("Put the card away")
    wound = sam.page.get_by_role("button", name="Gut")
    expect(wound).to_have_count(1)
    wound.press("Enter")
    sam.select("The spell’s level", "3")
    sam.fill({"It also heals": 10})
    sam.send("Cure the wound")
    expect(sam.hit_points).to_have_text("23")
    assert party.character("Bram")["wounds"] == []


def test_the_gm_opens_an_encounters_odds_from_the_bestiary(server, demo, signed_in, visitors):
    address = f"{server.origin}/campaigns/{demo['campaigns']['cinematic']}/bestiary"
    page = visitors.laptop(address, storage_state=signed_in)
    page.get_by_role("link", name="The odds of The toll bridge").click()
    expect(page.get_by_role("heading", name="Gentler wounds")).to_be_visible()
    page.get_by_label("The party").select_option("Unhurt")
    page.wait_for_url("**/odds?*unhurt=true*")
    # The worg's +7 meets Bram's AC 21 from 14 up.
    page.get_by_role("row").filter(has_text="Worg").get_by_role("button").first.click()
    expect(page.locator("#bubble")).to_contain_text("Your rules: hit 35.00%")
    page.keyboard.press("Escape")
    assert violations(page) == []
