"""Refusals, and the ways round them: Overrule, Undo and Amend."""

import pytest
from playwright.sync_api import expect


def test_bad_input_gets_a_sentence_beside_its_field_and_changes_nothing(party):
    gm, sam = party.gm(), party.phone("Sam")
    revision = party.game.state["revision"]
    sam.open("Damage")
    sam.fill({"Amount": "lots"})
    sam.press("Take it")
    amount = sam.field("Amount")
    expect(amount).to_have_attribute("aria-invalid", "true")
    expect(amount).to_have_accessible_description(sam.complaint.inner_text())
    expect(amount).to_have_value("lots")

    gm.open("Add character")
    gm.unfold("A weapon, and more numbers")
    gm.fill({"Weapon or spell": "Axe", "Attack bonus": "+3", "Damage": "1d"})
    gm.unfold("A weapon, and more numbers")
    gm.press("Add to the table")
    expect(gm.field("Damage")).to_have_attribute("aria-invalid", "true")
    expect(gm.complaint).to_be_in_viewport()
    gm.close()

    gm.amount("Bram").fill("9 sideways")
    gm.key("Enter")
    expect(gm.complaint).to_contain_text("“sideways” cannot follow damage")
    gm.bar.fill("nobody 9")
    gm.key("Enter")
    expect(gm.complaint).to_contain_text("nobody")
    assert party.game.state["revision"] == revision


@pytest.mark.rule("T5", "C5")
def test_the_gm_overrules_a_game_rule(party):
    party.do("award_hero_point", target=party.ids["Bram"], amount=2)
    gm = party.gm()
    gm.open("3 hero points: Bram")
    gm.press("Award a hero point")
    expect(gm.complaint).to_contain_text("3")
    gm.send("Overrule")
    expect(gm.button("4 hero points: Bram")).to_be_visible()
    expect(gm.newest).to_contain_text("overrul", ignore_case=True)


@pytest.mark.rule("T25", "T26")
def test_undoing_an_older_entry_offers_to_undo_both(party):
    party.damage("Bram", 5)
    party.damage("Bram", 3)
    gm = party.gm()
    gm.press("Undo", gm.page.locator("#log > li").filter(has_text="takes 5"))
    expect(gm.complaint).to_contain_text("takes 3")
    gm.press("Undo both")
    expect(gm.hit_points("Bram")).to_have_text("26")
    expect(gm.page.locator("#log .struck")).to_have_count(2)


@pytest.mark.rule("T27")
def test_a_player_amends_a_mistyped_amount(party):
    sam = party.phone("Sam")
    sam.open("Damage")
    sam.fill({"Amount": 12})
    sam.send("Take it")
    expect(sam.hit_points).to_have_text("14")
    sam.open("Amend", sam.newest)
    sam.fill({"Amount": 2})
    sam.send("Work it out again")
    expect(sam.hit_points).to_have_text("24")
    expect(sam.newest).to_contain_text("Amended")


@pytest.mark.rule("T21", "T27")
def test_the_gm_amends_an_attack_with_the_card_from_a_real_deck(party):
    party.foes("Ogre", max_hp=60)
    swing = {"weapon": "Longsword", "roll": 20, "confirm_roll": 20, "damage_roll": 10}
    party.do("attack", attacker=party.ids["Bram"], target=party.ids["Ogre"], **swing)
    gm = party.gm()
    gm.open("Amend", gm.newest)
    gm.select("Card from a real deck", "Met the Charge")
    gm.send("Work it out again")
    expect(gm.newest).to_contain_text("Amended")
    expect(gm.newest).to_contain_text("Met the Charge")
    expect(gm.hit_points("Ogre")).to_have_text("30")
