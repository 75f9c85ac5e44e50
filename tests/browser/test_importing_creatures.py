"""A GM brings in what they already own, and plays with it."""

from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.imports.files import workbook
from tests.imports.samples import sample


def test_a_pasted_stat_block_attacks_with_its_own_bite(party):
    gm = party.gm()
    gm.open("Add foes")
    gm.dialog.get_by_role("link", name="Paste a stat block").click()
    gm.page.wait_for_url("**/import")
    gm.page.get_by_label("Or paste it").fill(sample("pathfinder.txt"))
    expect(gm.page.get_by_role("heading", name="Toll Warden")).to_be_visible()
    assert violations(gm.page) == []
    gm.press("Import 2 foes")
    gm.page.get_by_role("link", name="Back to the bestiary").press("Enter")
    gm.page.wait_for_url("**/bestiary")

    gm.page.get_by_label("Find a foe").fill("lurch")
    gm.page.wait_for_url("**/bestiary?q=lurch")
    expect(gm.page.locator("#shelf h2")).to_have_text(["Bog Lurcher"])
    gm.press("To the table: Bog Lurcher")
    gm.live().choose("Bog Lurcher")
    gm.open("Attack", gm.panel)
    gm.tick("Bite", "Bram")
    gm.fill({"Attack": 12})
    gm.send("Attack")
    expect(gm.newest).to_contain_text("Bite, 18 (12 +6; real dice) against AC 18: a hit")
    assert 14 <= party.character("Bram")["hp"] <= 21


def test_a_party_workbook_with_a_column_to_match_updates_one_and_adds_one(party):
    party.damage("Bram", 6)
    rows = [["Our heroes"], ["Name", "Life", "AC"], ["Bram", 34, 19], ["Odile", 21, 15]]
    gm = party.gm()
    gm.open("Menu")
    gm.dialog.get_by_role("link", name="Import characters").click()
    gm.page.wait_for_url("**/import?into=party")
    file = {"name": "party.xlsx", "mimeType": "application/zip", "buffer": workbook(Party=rows)}
    gm.page.get_by_label("Choose a file").set_input_files(file)
    expect(gm.page.locator(".problems")).to_contain_text("No column is known to hold Hit points")
    assert violations(gm.page) == []

    gm.page.get_by_role("combobox", name="Hit points").select_option(label="Life: 34")
    gm.press("Import 2 characters")
    expect(gm.page.locator("[data-done]")).to_contain_text("1 new and 1 updated")
    gm.page.get_by_role("link", name="Back to the table").press("Enter")
    expect(gm.live().hit_points("Odile")).to_have_text("21")
    assert (party.character("Bram")["hp"], party.character("Bram")["max_hp"]) == (20, 34)
