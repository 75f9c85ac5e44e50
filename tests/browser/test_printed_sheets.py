"""Each character prints on one page, whatever the paper and however full the sheet."""

import re

import pytest
from playwright.sync_api import expect

from rules.systems import SYSTEMS
from tests.browser.test_accessibility import violations

# A sheet hides what overflows it, so a page count alone would not show a cut.
_CUT_SHORT = """sheets => sheets
  .filter((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)
  .map((one) => one.querySelector("h2").textContent)"""


def check_one_page_each(page, sheets):
    expect(page.locator("article")).to_have_count(sheets)
    page.emulate_media(media="print")
    assert page.locator("article").evaluate_all(_CUT_SHORT) == []
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets, paper


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_gm_prints_the_sample_party(server, demo, signed_in, visitors, system):
    campaign = demo["campaigns"][system]
    with server.api(demo["token"]) as api:
        characters = api.get(f"/api/campaigns/{campaign}").json()["characters"]
    page = visitors.laptop(f"{server.origin}/campaigns/{campaign}/print", storage_state=signed_in)
    check_one_page_each(page, sum(one["kind"] == "pc" for one in characters))


def test_a_player_prints_a_crammed_sheet_from_the_phone(party):
    bram, words = party.ids["Bram"], "A long tale of the road. " * 400
    weapons = [{"name": f"Sword {n} " * 6, "bonus": "9/4/-1", "damage": "1d8"} for n in range(30)]
    counters = [{"name": f"Slots {n}", "left": 5, "maximum": 9} for n in range(40)]
    sheet = dict.fromkeys(("feats", "gear", "background"), words)
    sheet |= {"weapons": weapons, "counters": counters, "domains": ["Liberation" * 6] * 6}
    party.do("edit_character", target=bram, name="Bramwell" * 7, notes=words, sheet=sheet)
    for number in range(7):
        party.do("add_wound", target=bram)
        party.do("add_effect", targets=[bram], name=f"Blessing {number} " * 5)
    sam = party.phone("Sam")
    sam.tab("Sheet")
    sam.page.get_by_role("link", name="Print").tap()
    expect(sam.page.locator("article")).to_contain_text("and 25 more")
    assert violations(sam.page) == []
    check_one_page_each(sam.page, 1)
