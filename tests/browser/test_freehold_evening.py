"""An evening of Freehold, played by a GM and two players from their screens."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Dashboard, Phone
from tests.browser.test_accessibility import violations
from tests.browser.test_phone_budgets import FIRST_PAGE, ONE_HIT
from tests.server import RemoteGame


@pytest.fixture
def game(server, demo):
    game = RemoteGame(server, demo["token"], "freehold")
    yield game
    game.api.close()


@pytest.mark.rule("F1", "F2", "F3", "F5", "F6", "F7", "F9", "F11", "F12")
def test_an_evening_of_freehold(game, server, signed_in, visitors):
    seats = [game.seat(name) for name in ("Sam", "Priya")]
    game.add("pc", "Wren", seats[1], class_name="Ranger", level=5, max_hp=20, proficient="survival")
    gm = Dashboard(visitors.laptop(server.origin + game.path, storage_state=signed_in)).live()
    sam, priya = (Phone(visitors.phone(server.origin + seat["url"])).live() for seat in seats)
    sam.page.on("dialog", lambda question: question.accept())

    makes_a_character(sam)
    game.do("add_character", kind="foe", name="Rat", count=3, sheet={"max_hp": 5})
    the_rats_become_a_group(gm)
    fight(game)
    a_wound_is_offered_while_the_table_plays_on(gm, sam)
    the_fallen_gets_up(gm, priya)
    gm.command("end")
    the_party_sleeps_and_one_wound_stays(gm, sam)
    fight(game)
    a_blaze_of_glory_leaves_an_heir(gm, sam)


def fight(game):
    ids = {one["name"]: one["id"] for one in game.state["characters"]}
    game.do("start_combat", initiative={ids["Rat 1"]: 20, ids["Bram"]: 10, ids["Wren"]: 5})


def makes_a_character(sam):
    sam.open("Make a character")
    sam.fill({"Name": "Bram", "Level": 5, "Maximum hit points": 30, "Con": 14, "Dex": 16})
    sam.send("Make the character")
    expect(sam.hit_points).to_have_text("30")


def the_rats_become_a_group(gm):
    gm.choose("Rat 1")
    gm.open("Group", gm.panel)
    gm.send("Run as one")
    expect(gm.row("Rat 1")).to_contain_text("3 of 3 minions")


def a_wound_is_offered_while_the_table_plays_on(gm, sam):
    heard, offer, costs = sam.overhear(), sam.page.locator(".offer"), sam.page.locator(".costs")
    replies = []
    sam.page.on("response", lambda reply: replies.append(reply))
    sam.page.reload()
    sam.live()
    files = [reply for reply in replies if reply.request.resource_type != "eventsource"]
    assert 20_000 < sum(len(gzip.compress(reply.body())) for reply in files) <= FIRST_PAGE
    expect(costs).to_be_hidden()
    heard.clear()
    gm.enter("Bram", 25)
    expect(offer).to_contain_text("Cut the hit of 25, leaving 24 hit points")
    assert 0 < len("".join(heard).encode()) <= ONE_HIT

    assert violations(sam.page) + violations(gm.page) == []

    sam.tab("Table")
    offer.get_by_label("Fold").check()
    expect(costs).to_be_hidden()
    assert offer.bounding_box()["height"] < 80
    sam.tab("Status")
    expect(costs).to_be_visible()
    sam.tab("Table")
    offer.get_by_label("Fold").uncheck()
    gm.command("next")
    expect(sam.call).to_contain_text("Your turn")
    gm.enter("Bram", 8)
    expect(offer).to_contain_text("Get up with 19")
    expect(gm.row("Bram")).to_contain_text("Dying")
    expect(costs.get_by_role("button", name="Con")).to_contain_text("max hp 30 → 25")
    offer.get_by_label("hit of 25").check()
    costs.get_by_role("button", name="Dex").press("Enter")
    expect(gm.hit_points("Bram")).to_have_text("16")
    sam.tab("Status")
    expect(sam.status).to_contain_text("Dex −1")
    sam.press("End turn")
    expect(gm.turn).to_contain_text("Wren")


def the_fallen_gets_up(gm, priya):
    gm.enter("Wren", 22)
    expect(priya.status.get_by_role("img", name="Death saves")).to_be_visible()
    priya.page.get_by_label("Get up with 15 hit points").check()
    priya.page.locator(".costs").get_by_role("button", name="Limbs").press("Enter")
    expect(priya.hit_points).to_have_text("15")
    priya.open("Attack")
    priya.fill({"Attack bonus": 4, "Damage": "1d6", "Attack": 18, "Damage: the total": 6})
    priya.tick("Advantage")
    priya.send("Attack")
    expect(gm.row("Rat 1")).to_contain_text("2 of 3 minions")


def the_party_sleeps_and_one_wound_stays(gm, sam):
    gm.open("Rest…")
    expect(gm.dialog).to_contain_text("these wounds become permanent")
    gm.open("Cure Wren: Limbs: a hand")
    expect(gm.dialog).to_contain_text("this wound becomes permanent")
    expect(gm.dialog).to_contain_text("Wren’s Survival +3 against DC 15 has a 45% chance")
    gm.tick("Favored terrain")
    expect(gm.dialog).to_contain_text("69.75% chance")
    assert violations(gm.page, "dialog") == []
    gm.fill({"Real die: the face kept": 12})
    gm.send("Rest")
    expect(sam.status).to_contain_text("◆ Dex −1")
    expect(sam.hit_points).to_have_text("16")
    sam.open("Spend hit dice")
    sam.fill({"Real dice: their sum, without Con": 6})
    sam.send("Spend")
    expect(sam.hit_points).to_have_text("24")


def a_blaze_of_glory_leaves_an_heir(gm, sam):
    gm.command("bram glory 3")
    sam.press("Blaze of glory…")
    expect(sam.hit_points).to_have_text("30")
    sam.open("Spend Glory")
    sam.send("Spend")
    expect(sam.chips("2 Glory")).to_be_visible()
    gm.command("end")
    sam.open("Name an heir")
    sam.open("Make a new character")
    sam.fill({"Name": "Edda"})
    sam.send("Make the character")
    expect(sam.chips("3 Glory")).to_be_visible()


def test_no_word_is_broken_among_a_narrow_phones_rolls(game, server, visitors):
    seat = game.seat("Sam")
    game.add("pc", "Bram", seat)
    narrow = {"width": 360, "height": 740}
    sam = Phone(visitors.phone(server.origin + seat["url"], viewport=narrow)).live()
    sam.tab("Sheet")
    sam.open("Any other skill…")
    sam.tick("Investigation", "Disadvantage")
    lines = """labels => labels.flatMap(label => [...label.childNodes])
        .filter(node => node.data?.trim())
        .map(word => {
            const range = new Range();
            range.selectNode(word);
            return range.getClientRects().length;
        })"""
    assert set(sam.dialog.locator(".dense > label").evaluate_all(lines)) == {1}
