"""An evening of Esaene: one GM, and two players on their phones."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.test_accessibility import violations
from tests.browser.test_phone_budgets import ONE_HIT
from tests.server import RemoteGame

ROGUE = {"class_name": "Rogue", "level": 3, "max_vitality": 30, "ac": 15, "abilities": {"con": 14}}
RAPIER = {"name": "Rapier", "bonus": "+8"}


class Company(Party):
    """Sam plays Wren, with the rulebook's vitality of 30 and Con of 14."""

    heroes = (("Sam", "Wren", ROGUE | {"weapons": [RAPIER]}),)


@pytest.fixture
def company(server, demo, signed_in, visitors):
    game = RemoteGame(server, demo["token"], "esaene")
    with closing(game.api):
        yield Company(game, server.origin, visitors, signed_in)


def make_a_mage(mei):
    mei.open("Make a character")
    mei.fill({"Name": "Ysolde", "Max vitality": 12, "Max mana": 10, "Attack bonus": 2})
    mei.select("Class", "Mage")
    mei.select("Ready-made weapon", "Heavy crossbow")
    mei.send("Make the character")
    mei.tab("Sheet")
    crossbow = "Heavy crossbow +2 base damage 3 critical value 12 range 120 Cannot crank it"
    expect(mei.page.get_by_role("button", name=crossbow)).to_be_visible()
    mei.tab("Status")


@pytest.mark.rule("E4", "E8", "E9", "E11", "E12", "E15", "E20", "E21", "E22")
def test_a_fight_a_fall_and_two_nights_under_a_charm(company):
    company.seats["Mei"] = company.game.seat("Mei")
    gm, sam, mei = company.gm(), company.phone("Sam"), company.phone("Mei")
    make_a_mage(mei)
    gm.open("Add foes")
    gm.fill({"Name": "Troll", "Vitality": 60, "AC": 15, "Con": 18})
    gm.send("Add")
    company.ids = {one["name"]: one["id"] for one in company.game.state["characters"]}
    company.fight("Wren", "Troll", "Ysolde")

    sam.open("Attack", sam.status)
    sam.fill({"Real die": 3})
    sam.send("Attack")
    expect(sam.newest).to_contain_text("a miss")
    sam.open("Extra d20", sam.newest)
    sam.fill({"A real d20’s face": 12})
    sam.send("Spend 2 Conviction")
    expect(gm.hit_points("Troll")).to_have_text("53")
    sam.press("Trip: The target falls prone.")
    expect(gm.row("Troll")).to_contain_text("Prone")
    sam.open("⚐ Death flag")
    sam.send("Raise the flag")
    expect(sam.chips("8 Conviction")).to_be_visible()
    sam.open("Spend Conviction")
    sam.send("An extra move 1")
    sam.press("End turn")

    expect(gm.turn).to_contain_text("Troll’s turn")
    gm.enter("Wren", "12 crit 8")
    expect(sam.status).to_contain_text("Hardness 8")
    expect(sam.status.get_by_role("button", name="AC 14")).to_be_visible()
    assert violations(gm.page) + violations(sam.page) == []
    gm.enter("Wren", 16)
    expect(sam.status).to_contain_text("2 rounds for an ally’s first aid")
    gm.key("n")

    mei.tab("Table")
    mei.open("Help Wren")
    mei.open("First aid, DC 15")
    mei.fill({"Real die": 16})
    mei.send("Make the check")
    expect(gm.row("Wren")).to_contain_text("Stable")
    mei.tab("Status")
    mei.open("Cast", mei.status)
    mei.fill({"MP in all": 8, "Of which evocation": 8})
    mei.tick("Troll")
    mei.send("Cast")
    expect(gm.hit_points("Troll")).to_have_text("40")
    gm.command("end")

    mei.tab("Table")
    mei.open("Help Wren")
    mei.open("Healing charm")
    mei.fill({"MP": 6, "Lasts": "2 days"})
    mei.send("Give the charm")
    expect(gm.hit_points("Ysolde")).to_have_text("8")
    expect(sam.status).to_contain_text("Whole in 32 days in bed, or 2 nights under this charm")
    gm.open("Rest…")
    gm.fill({"Nights": 2})
    expect(gm.dialog).to_contain_text("Wren wakes whole")
    gm.send("Rest")
    expect(sam.status).to_contain_text("Hardness 14")
    expect(sam.status).not_to_contain_text("Whole in")


def test_one_hit_sends_a_phone_little(company):
    raider = company.do("add_character", kind="foe", name="Raider", count=29)["created"]
    company.do("start_combat", initiative={company.ids["Wren"]: 40})
    sam = company.phone("Sam")
    heard = sam.overhear()
    sam.page.reload()
    sam.live()
    blow = {"attacker": raider, "target": company.ids["Wren"], "weapon": "Greataxe", "roll": 15}
    for margin, result in (
        (2, "takes 5"),
        (12, "is exhausted"),
        (20, "is dying"),
        (50, "is left for dead"),
    ):
        heard.clear()
        company.do("attack", bonus=margin, **blow)
        expect(sam.newest).to_contain_text(result)
        assert 0 < len("".join(heard).encode()) <= ONE_HIT
        company.do("undo")
        expect(sam.newest).to_contain_text("Undone")
