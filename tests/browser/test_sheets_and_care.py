"""What happens between the attacks: explained numbers, counters, first aid and the bestiary."""

import pytest
from playwright.sync_api import expect


@pytest.mark.rule("C16", "T6")
def test_a_number_explains_itself_and_a_real_die_shows_its_sum(party):
    party.damage("Bram", 13, location="left_leg")
    party.do("advance_time", hours=24)
    sam = party.phone("Sam")
    sam.status.get_by_role("button", name="Reflex 11").tap()
    expect(sam.bubble).to_contain_text("Reflex 11")
    expect(sam.bubble).to_contain_text("left leg −2")

    sam.tab("Sheet")
    sam.page.locator("#sheet").get_by_role("button", name="Fortitude").tap()
    sam.fill({"Real die": 11, "DC, if known": 15})
    expect(sam.dialog.locator("output")).to_have_text("+ 6 = 17")
    sam.send("Roll")
    expect(sam.page.locator("#toast")).to_contain_text("a success")


@pytest.mark.rule("T19", "C23")
def test_a_counter_is_made_and_pays_for_a_cure(party):
    party.damage("Bram", 13, location="gut")
    priya = party.phone("Priya")
    priya.tab("Sheet")
    priya.open("Add a counter")
    priya.fill({"Name": "Ki", "Maximum": 3})
    priya.send("Save")
    priya.tab("Table")
    priya.open("Help Bram")
    priya.open("Treat or cure")
    priya.tick("1 ki")
    priya.send("Cure the wound")
    expect(priya.table).not_to_contain_text("Gut")
    priya.tab("Sheet")
    expect(priya.page.locator("#sheet")).to_contain_text("Ki 2/3")


@pytest.mark.rule("T4", "C25")
def test_an_ally_gives_first_aid_to_the_dying(party):
    party.damage("Isolde", 22)
    sam = party.phone("Sam")
    sam.tab("Table")
    expect(sam.table).to_contain_text("Dying")
    expect(sam.table.get_by_role("img", name="1 hero point")).to_be_visible()
    sam.open("Help Isolde")
    sam.open("First aid, DC 15")
    sam.fill({"Real die": 15})
    sam.send("Make the check")
    expect(sam.table).to_contain_text("Stable")


@pytest.mark.rule("T4")
def test_players_who_may_only_look_are_offered_nothing_to_do(party):
    gm, sam = party.gm(), party.phone("Sam")
    expect(sam.button("Damage")).to_be_visible()
    gm.open("Menu")
    gm.page.get_by_role("link", name="House rules").click()
    gm.page.wait_for_url("**/house-rules")
    gm.page.get_by_label("Players may only look").check()
    gm.press("Save")
    expect(sam.button("Damage")).to_be_hidden()
    expect(sam.page.locator("main [hx-get^=dialogs]").filter(visible=True)).to_have_count(0)


def test_a_foe_rolls_on_a_tap_in_the_bestiary_and_at_the_table(party):
    gm = party.gm()
    gm.page.goto(party.address + "bestiary")
    gm.page.get_by_label("Find a foe").fill("worg")
    worg = gm.page.locator("#shelf article")
    expect(worg.get_by_role("heading")).to_have_text(["Worg"])
    gm.press("+7", worg)
    expect(gm.page.locator("#toast")).to_contain_text("Worg’s Bite")

    gm.press("To the table: Worg")
    gm.live().choose("Worg")
    gm.panel.get_by_role("button", name="Will").click()
    expect(gm.newest).to_contain_text("Worg’s Will save")
