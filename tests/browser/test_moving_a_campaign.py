"""A GM takes a campaign away in a file, and brings it back as a copy."""

from playwright.sync_api import expect

from tests.browser.screens import Dashboard
from tests.browser.test_accessibility import violations


def test_a_gm_exports_previews_imports_and_plays_on(party, tmp_path):
    party.do("rename_campaign", name="The Salt Marches")
    party.damage("Bram", 7)
    page = party.gm().page
    page.goto(f"{party.address}settings")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the campaign").click()
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert path.name.startswith("the-salt-marches-")

    page.goto(party.address.partition("/campaigns/")[0])
    page.get_by_role("link", name="Import a campaign").click()
    (notes := tmp_path / "notes.txt").write_text("The duke did it")
    page.locator("#file").set_input_files(notes)
    expect(page.get_by_role("alert")).to_contain_text("not an exported campaign")
    page.locator("#file").set_input_files(path)
    expect(page.get_by_role("heading", name="The Salt Marches (copy)")).to_be_visible()
    expect(page.get_by_text("Bram and Isolde")).to_be_visible()
    assert violations(page) == []

    page.get_by_role("button", name="Import the campaign").click()
    page.get_by_role("link", name="Open the campaign").click()
    page.wait_for_url("**/campaigns/*/")
    Dashboard(page).live()
    latest = page.locator("#log > li").first
    expect(latest).to_contain_text("Bram")
    latest.get_by_role("button", name="Undo").click()
    expect(latest.get_by_role("button", name="Redo")).to_be_visible()
    assert party.character("Bram")["hp"] == 19
