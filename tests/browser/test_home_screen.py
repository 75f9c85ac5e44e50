"""A phone keeps its sheet on the home screen."""

import json

from playwright.sync_api import expect

from tests.browser.screens import Phone


def test_the_icon_opens_the_sheet_even_without_the_browsers_cookies(party, visitors, server):
    page = party.phone("Sam").page
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    manifest = json.loads(read["data"])
    for icon in manifest["icons"]:
        size = page.evaluate(
            """async src => {
                const image = Object.assign(new Image(), { src });
                await image.decode();
                return `${image.naturalWidth}x${image.naturalHeight}`;
            }""",
            icon["src"],
        )
        assert size == icon["sizes"]
    app = Phone(visitors.phone(server.origin + manifest["start_url"])).live()
    expect(app.page.get_by_role("heading", level=1)).to_have_text("Bram")
