"""The first evening, through the screens alone: from the terminal's link to a restart."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Dashboard, Phone
from tests.server import serving

PASSWORD = "a long road home"


@pytest.fixture
def new_server(tmp_path):
    with serving(tmp_path) as running:
        yield running


@pytest.mark.rule("T1", "T11", "T20", "T24", "C7", "C15", "C17", "C19", "C20", "C24")
def test_a_game_night_runs(new_server, visitors):
    gm = makes_an_account_and_a_campaign(visitors, new_server)
    invitation = shows_a_qr_code(gm)
    sam, priya = players_make_and_claim_characters(visitors, gm, invitation)
    damage_changes_the_phone_in_place(gm, sam)
    a_blue_chip_is_passed(gm, sam, priya)
    card = a_critical_card_is_dealt(gm, priya)
    one_wound_is_treated_and_the_other_festers(gm, sam)
    a_mistake_is_undone(gm, sam)

    visitors.expect_network_failures()
    new_server.stop()
    for screen in (gm, sam):
        expect(screen.page.get_by_role("alert")).to_contain_text("Offline")
    new_server.start()
    gm.live().enter("Isolde", 3)
    expect(priya.live().hit_points).to_have_text("17")

    for screen in (gm, sam, priya):
        screen.page.reload()
    expect(gm.page.locator("#clock")).to_contain_text("Day 2, 08:00")
    expect(gm.page.locator("#log")).to_contain_text(card)
    expect(sam.hit_points).to_have_text("26")
    expect(sam.status).to_contain_text("Left leg, festered")
    expect(sam.status).to_contain_text("Festers in 24 h")
    expect(priya.chips("2 blue chips")).to_be_visible()


def makes_an_account_and_a_campaign(visitors, server):
    page = visitors.laptop(server.origin + server.set_up_path)
    page.get_by_label("Username").fill("marta")
    page.get_by_label("Password (8").fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    page.get_by_role("button", name="Make the account").click()
    page.get_by_label("Campaign name").fill("The Salt Road")
    page.get_by_label("Cinematic").check()
    page.get_by_role("button", name="Start the campaign").click()
    return Dashboard(page).live()


def shows_a_qr_code(gm):
    gm.open("Show the QR code")
    expect(gm.dialog.locator("svg.qr")).to_be_visible()
    invitation = gm.dialog.get_by_label("scan this").input_value()
    gm.close()
    return invitation


def joins(visitors, invitation, name):
    page = visitors.phone(invitation)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Take a seat").tap()
    return Phone(page).live()


def players_make_and_claim_characters(visitors, gm, invitation):
    gm.open("Add a character")
    gm.fill({"Name": "Isolde", "Class": "Rogue", "Maximum hit points": 20})
    gm.send("Add to the table")
    sam, priya = joins(visitors, invitation, "Sam"), joins(visitors, invitation, "Priya")
    priya.press("Play Isolde")
    expect(priya.hit_points).to_have_text("20")
    sam.open("Type in a sheet")
    sam.fill({"Name": "Bram", "Class": "Fighter", "Maximum hit points": 26, "Con": 16})
    sam.send("Make the character")
    expect(sam.hit_points).to_have_text("26")
    expect(gm.page.locator("#people .here")).to_have_count(2)
    return sam, priya


def damage_changes_the_phone_in_place(gm, sam):
    track = sam.status.get_by_role("progressbar", name="Hit points").element_handle()
    gm.enter("Bram", 17)
    expect(sam.hit_points).to_have_text("9")
    assert track.evaluate("bar => bar.isConnected && bar.value") == 9
    expect(sam.status.get_by_role("img", name="Body map").locator(".fresh")).to_have_count(2)
    expect(sam.status.get_by_text("Festers in 24 h")).to_have_count(2)
    expect(sam.status).to_contain_text("−2 on every d20")
    expect(sam.newest).to_contain_text("fell to half hit points")
    expect(sam.newest).to_contain_text("more damage than the Con score")

    # The table's own d20s say where the wounds are.
    gm.open("Amend", gm.newest)
    first, second = gm.dialog.get_by_role("combobox", name="Bram:").all()
    first.select_option(label="10: weapon arm")
    second.select_option(label="17: left leg")
    gm.send("Work it out again")
    expect(sam.status.locator(".wounds li b")).to_have_text(["● Weapon arm", "● Left leg"])


def a_blue_chip_is_passed(gm, sam, priya):
    gm.press("Start session 1")
    sam.open("Give a blue chip")
    sam.send("To Priya")
    expect(priya.chips("2 blue chips")).to_be_visible()
    expect(sam.chips("0 blue chips")).to_be_visible()


def a_critical_card_is_dealt(gm, priya):
    gm.choose("Isolde")
    gm.open("Critical card")
    gm.select("Card", "Wrong-Footed")
    gm.send("Deal")
    expect(priya.card).to_contain_text("Wrong-Footed")
    priya.press("Put the card away")
    expect(priya.card).to_be_hidden()
    expect(priya.status).to_contain_text("Flat-footed")
    return "Wrong-Footed"


def one_wound_is_treated_and_the_other_festers(gm, sam):
    gm.command("+16h")
    gm.open("Rest…")
    preview = gm.dialog.locator(".preview")
    expect(preview).to_contain_text("weapon arm festers")
    expect(preview).to_contain_text("left leg festers")
    expect(sam.hit_points).to_have_text("9")

    gm.open("Treat DC 12", gm.dialog.get_by_role("listitem").filter(has_text="● Weapon arm"))
    gm.fill({"Real die": 18})
    gm.open("Make the check")
    expect(preview).to_contain_text("left leg festers")
    expect(preview).not_to_contain_text("weapon arm")
    gm.send("Rest")
    expect(sam.hit_points).to_have_text("26")
    expect(sam.status).to_contain_text("Left leg, festered")
    expect(sam.status).to_contain_text("−1 on every d20")


def a_mistake_is_undone(gm, sam):
    gm.enter("Bram", 12)
    expect(sam.hit_points).to_have_text("14")
    gm.press("Undo", gm.page.get_by_role("banner"))
    expect(sam.hit_points).to_have_text("26")
    expect(sam.page.locator("#log .struck").first).to_contain_text("takes 12")
