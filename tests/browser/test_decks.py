"""An admin edits a card, and a GM imports a table and deals from it."""

from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.factories import PASSWORD
from tests.server import serving

TABLE = "Wurf;Name;Effect\n1-3;Graze;A nick.\n4-6;Clean through;Out the other side."


def test_an_admin_edits_a_card_beside_its_preview(visitors, tmp_path):
    with serving(tmp_path) as server:
        page = visitors.laptop(server.origin + server.set_up_path)
        page.locator("[name=username]").fill("ada")
        for field in page.locator("[type=password]").all():
            field.fill(PASSWORD)
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Decks", exact=True).click()
        page.get_by_role("link", name="Edit").first.click()
        page.get_by_role("link", name="Edit its 52 cards").click()
        page.get_by_role("link", name="Don't Look Down").click()
        first, preview = page.locator("#effects-0"), page.locator("#preview")
        first.get_by_label("Title").fill("Eyes Front")
        first.get_by_label("Duration").fill("a while")
        expect(preview).to_contain_text("Write a duration such as")
        first.get_by_label("Duration").fill("2 rounds")
        expect(preview.locator(".card").first).to_contain_text("Sickened for 2 rounds.")
        form, shown = first.bounding_box(), preview.bounding_box()
        assert shown["x"] > form["x"] + form["width"]
        assert abs(shown["y"] - form["y"]) < 10
        assert violations(page, ".card-editor") == []
        page.get_by_role("button", name="Save and go to the next").click()
        expect(page.get_by_role("heading", name="2 of 52")).to_be_visible()
        page.get_by_role("link", name="Previous").click()
        expect(preview.locator(".card").first).to_contain_text("Eyes Front")
        page.close()


def test_a_gm_pastes_a_table_and_rolls_on_it_with_a_real_die(party):
    gm, sam = party.gm(), party.phone("Sam")
    page = gm.page
    gm.open("Menu")
    gm.open("Decks…")
    page.get_by_role("link", name="Import a table").click()
    page.get_by_label("Or paste it").fill(TABLE + "\n9-7;Bad;Row")
    expect(page.locator(".problems")).to_contain_text("Row 4")
    page.get_by_label("Or paste it").fill(TABLE)
    expect(page.locator(".found .card")).to_have_count(2)
    page.locator("[name='deck.0.name']").fill("Quick crits")
    expect(page.get_by_role("heading", name="Quick crits")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_role("link", name="Back to").click()
    gm.live().open("Menu")
    gm.open("Decks…")
    gm.unfold("2 rows, rolled on d6")
    expect(gm.dialog.get_by_text("4–6: Clean through")).to_be_visible()
    gm.open("Roll on it")
    gm.fill({"Critical table: the total of d6": 5})
    gm.send("Deal")
    expect(gm.newest).to_contain_text("Clean through (5 on d6, real dice)")
    expect(sam.page.locator("#log")).to_contain_text("Clean through")
