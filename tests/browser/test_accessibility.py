"""axe finds nothing wrong with any screen, dark or light."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import Screen

# Only these depend on the colors, so only these are run a second time.
_BY_COLOR = ["color-contrast", "link-in-text-block"]
_RUN = """async ([scope, options]) => {
  // Preloading writes inline styles, which the pages forbid. It serves rules on media only.
  const always = { resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(scope, { ...always, ...options });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def violations(page, scope="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    page.emulate_media(color_scheme="dark")
    found = page.evaluate(_RUN, [scope, {"rules": {"target-size": {"enabled": True}}}])
    page.emulate_media(color_scheme="light")
    return found + page.evaluate(_RUN, [scope, {"runOnly": _BY_COLOR}])


def violations_in_dialogs(screen, buttons):
    found = []
    for name in buttons:
        screen.open(name)
        found += [f"{name}: {one}" for one in violations(screen.page, "dialog")]
        screen.close()
    return found


@pytest.fixture
def battered(party):
    """Mid-fight, with both kinds of wound, an effect, a card, and a foe down."""
    party.damage("Bram", 13, location="left_leg")
    party.do("advance_time", hours=24)
    party.foes("Rat", 2)
    party.fight("Bram", "Isolde", "Rat 1", "Rat 2")
    party.damage("Bram", 2, critical=True, location="eye")
    party.damage("Isolde", 22)
    party.damage("Rat 2", 20)
    party.do("add_effect", targets=[party.ids["Bram"]], name="shaken", rounds=2)
    party.do("draw_card", deck="fumble", attack_type="melee", target=party.ids["Bram"])
    return party


def test_the_dashboard_and_its_dialogs(battered):
    gm = battered.gm()
    assert violations(gm.page) == []
    dialogs = ("Attack", "Effect", "More…", "Add foes", "Invite", "Keys and commands", "End…")
    assert violations_in_dialogs(gm, dialogs) == []
    gm.command("isolde heal 20")
    gm.command("end")
    gm.choose("Rat 1")
    assert violations(gm.page, "aside") == []
    assert violations_in_dialogs(gm, ("Rest…", "Add character", "Menu")) == []


def test_each_tab_of_the_phone_and_its_dialogs(battered):
    sam = battered.phone("Sam")
    assert violations(sam.page, "#card") == []
    sam.press("Put the card away")
    for tab in ("Sheet", "Table", "Log", "Status"):
        sam.tab(tab)
        assert violations(sam.page) == [], tab
    assert violations_in_dialogs(sam, ("Damage", "Spend a hero point", "Give a blue chip")) == []


def test_the_table_screen_and_the_plain_pages(battered, server, visitors):
    gm = battered.gm()
    gm.open("Invite")
    invitation = gm.dialog.get_by_label("scan this").input_value()
    for path in (f"{battered.game.path}screen", f"{battered.game.path}bestiary", "/", "/account"):
        gm.page.goto(server.origin + path)
        assert violations(gm.page) == [], path

    stranger = Screen(visitors.phone(invitation))
    assert violations(stranger.page) == []
    stranger.press("Sam")
    expect(stranger.page).to_have_title("Waiting for the GM · Woundtrack")
    assert violations(stranger.page) == []
    for path in ("/sign-in", server.set_up_path, "/no-such-page"):
        stranger.page.goto(server.origin + path)
        assert violations(stranger.page) == [], path
