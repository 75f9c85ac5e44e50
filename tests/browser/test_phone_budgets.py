"""A phone on poor Wi-Fi is sent little, and a narrow one shows it all."""

import gzip

import pytest
from playwright.sync_api import expect

FIRST_PAGE = 45_000
ONE_HIT = 3_000


@pytest.fixture
def crowd(party):
    """Thirty creatures in a fight."""
    for number in range(4):
        party.seat(f"Player {number}", f"Hero {number}", max_hp=20)
    party.foes("Goblin", 24)
    party.fight(*party.ids)
    return party


def test_the_first_page_with_all_its_files_is_small(crowd):
    page, replies = crowd.phone("Sam").page.context.new_page(), []
    page.on("response", replies.append)
    page.goto(crowd.address)
    files = [reply for reply in replies if reply.request.resource_type != "eventsource"]
    assert {"document", "script"} <= {one.request.resource_type for one in files}
    assert sum(len(gzip.compress(reply.body())) for reply in files) <= FIRST_PAGE


@pytest.mark.parametrize(
    ("victim", "critical"), [("Bram", False), ("Bram", True), ("Isolde", True)]
)
def test_a_hit_for_two_or_three_wounds_sends_a_phone_little(crowd, victim, critical):
    sam = crowd.phone("Sam")
    heard = sam.overhear()
    sam.page.reload()
    sam.live()
    heard.clear()
    crowd.damage(victim, 17, critical=critical, location="weapon_arm")
    expect(sam.newest).to_contain_text("takes 17")
    assert 0 < len("".join(heard).encode()) <= ONE_HIT


def test_long_names_do_not_push_a_narrow_phone_sideways(party):
    party.do("edit_character", target=party.ids["Bram"], name="Bramwell" * 7)
    party.foes("Hobgoblin" * 6)
    party.fight(*party.ids)
    sam = party.phone("Sam", viewport={"width": 360, "height": 740})
    for tab in ("Sheet", "Table", "Log", "Status"):
        sam.tab(tab)
        assert sam.page.evaluate("document.documentElement.scrollWidth") == 360, tab
    sam.open("Attack +8")
    assert sam.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
