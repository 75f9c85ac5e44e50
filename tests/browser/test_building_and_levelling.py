"""A fighter is built on a phone, and the party goes to level 5."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import violations


def pick(screen, name):
    screen.dialog.get_by_role("radio", name=name).check()


def take_level(screen, level, *, more=False):
    """With `more`, the dialog goes on to whatever is next."""
    (screen.open if more else screen.send)(f"Take level {level}")


def fits(phone):
    return phone.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")


@pytest.mark.rule("C1", "C2", "C3", "C4", "C31")
def test_a_player_builds_a_fighter_on_a_phone(party):
    party.seats["Tom"] = party.game.seat("Tom")
    tom = party.phone("Tom", viewport={"width": 360, "height": 740})
    tom.open("Build a character")
    tally = tom.dialog.locator("#tally")
    expect(tally).to_contain_text("30 points left")
    for score in ("Strength 18", "Dexterity 14", "Constitution 16", "+2 Str"):
        pick(tom, score)
    expect(tally).to_contain_text("2 points too many")
    tom.press("Build")
    expect(tom.complaint).to_contain_text("32 points of 30")
    pick(tom, "Charisma 8")
    for label, option in [("Melee weapon", "Greatsword"), ("Armor", "Breastplate")]:
        tom.select(label, option)
    expect(tally).to_contain_text("0 points left")
    expect(tally).to_contain_text("13 hit points · AC 19 · +7, 2d6+8")
    assert fits(tom)
    assert violations(tom.page, "dialog") == []
    tom.send("Build")
    expect(tom.page.get_by_role("heading", level=1)).to_have_text("The Fighter")
    tom.status.get_by_role("button", name="AC 19").tap()
    expect(tom.bubble).to_have_text("AC 19: 10, breastplate +6, Dex +2, level’s armor +1")

    tom.tab("Sheet")
    tom.open("Place 3 ranks")
    expect(tally).to_contain_text("3 ranks left")
    tom.select("Ranks in Climb", "1")
    expect(tally).to_contain_text("2 ranks left")
    expect(tom.dialog.locator("#total-climb")).to_have_text("+5")
    assert fits(tom)
    assert violations(tom.page, "dialog") == []
    tom.send("Save")
    tom.open("Climb +5")
    tom.fill({"Real die": 10})
    tom.send("Roll")
    expect(tom.page.locator("#toast")).to_contain_text("Climb check: 15")

    tom.open("Armor")
    tom.select("Shield", "Buckler +1")
    tom.send("Wear")
    expect(tom.page.locator("#toast")).to_contain_text("AC 19 → 21")
    tom.open("Name, feats, gear")
    tom.fill({"Name": "Hale", "Background": "A ferryman’s son."})
    tom.send("Save")
    expect(tom.page.get_by_role("heading", level=1)).to_have_text("Hale")
    expect(tom.page.locator("#sheet")).to_contain_text("A ferryman’s son.")


@pytest.mark.rule("C1")
def test_the_gm_builds_an_npc_of_a_divine_class_of_their_own(party):
    gm = party.gm()
    gm.open("Add character")
    gm.open("Build a character")
    gm.select("Class", "My own…")
    expect(gm.dialog.locator("#tally")).to_contain_text("8 hit points")
    gm.select("Hit die", "d12")
    gm.tick("Will", "Divine")
    gm.fill({"Name of the class": "Warden", "Domain, in place of a god": "Plant"})
    gm.select("Run as", "NPC, on the full rules")
    pick(gm, "+2 Wis")
    gm.send("Build")
    warden = next(one for one in party.game.state["characters"] if one["kind"] == "npc")
    assert (warden["name"], warden["max_hp"], warden["defenses"]["will"]) == ("the Warden", 12, 13)
    assert warden["career"]["domains"] == ["Plant"]


@pytest.mark.rule("C4", "C30", "C31", "C32")
def test_the_party_goes_to_level_5(party):
    party.seats["Tom"] = party.game.seat("Tom")
    plan = {"scores": {"con": 14}, "human_bonus": "con", "player": party.seats["Tom"]["id"]}
    party.do("build_character", name="Hale", **plan)
    for _ in range(6):
        party.fight("Bram")
        party.do("end_combat")
    gm, tom = party.gm(), party.phone("Tom")
    gm.open("Level 1 · 6 encounters: time for a level?")
    gm.send("Level the party")
    expect(tom.page.locator("#asks")).to_contain_text("Level 2!")
    for _ in range(3):
        party.do("level_party")
    expect(tom.page.locator("#asks")).to_contain_text("4 levels")

    tom.open("Choose")
    take_level(tom, 2, more=True)
    expect(tom.hit_points).to_have_text("26")
    tom.dialog.get_by_role("textbox", name="Hit die").fill("2")
    take_level(tom, 3, more=True)
    expect(tom.hit_points).to_have_text("36")
    tom.dialog.get_by_role("textbox", name="Hit die").fill("10")
    pick(tom, "Boost Con")
    assert violations(tom.page, "dialog") == []
    take_level(tom, 4, more=True)
    expect(tom.hit_points).to_have_text("53")
    tom.select("Class", "Rogue")
    tom.dialog.get_by_role("textbox", name="Hit die").fill("1")
    take_level(tom, 5, more=True)
    expect(tom.dialog.locator("#tally")).to_contain_text("21 ranks left")
    tom.close()
    expect(tom.hit_points).to_have_text("58")
    expect(tom.page.locator("#who")).to_contain_text("Fighter 4 / Rogue 1")
    expect(tom.page.locator("#asks")).to_be_hidden()

    # Sam is away, so the GM answers, and lets the server roll.
    gm.open("Level 5 · 0 encounters · 2 to choose")
    gm.open("Answer for Bram")
    for level in (2, 3, 4, 5):
        if level == 4:
            pick(gm, "Boost Str")
        take_level(gm, level, more=True)
    expect(gm.button("Answer for Isolde")).to_be_visible()
    expect(gm.button("Answer for Bram")).to_be_hidden()
    bram = party.character("Bram")
    assert (bram["level"], bram["defenses"]["ac"], bram["abilities"]["str"]) == (5, 21, 12)
    assert 26 + 13 + 3 * 10 <= bram["max_hp"] <= 26 + 4 * 13
