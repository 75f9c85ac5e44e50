"""The common tasks, with a real mouse and keyboard and no step left out."""

import pytest
from playwright.sync_api import expect


def type_and_enter(gm, text):
    gm.page.keyboard.type(text)
    gm.key("Enter")


@pytest.mark.rule("C15", "T7")
def test_damage_is_one_click_the_number_and_enter(party):
    party.foes("Ogre", max_hp=40)
    gm = party.gm()
    gm.amount("Bram").click()
    type_and_enter(gm, "17")
    expect(gm.hit_points("Bram")).to_have_text("9")
    expect(gm.row("Bram").locator(".pill.fresh")).to_have_count(2)

    gm.amount("Ogre").click()
    type_and_enter(gm, "2d6")
    expect(gm.newest).to_contain_text("2d6")
    assert 28 <= party.character("Ogre")["hp"] <= 38


def test_damage_to_five_is_five_clicks_and_a_tick_for_each_half_or_one_command(party):
    party.foes("Rat", 5)
    gm = party.gm()
    rats = gm.page.locator("#roster .foe .health b")
    for number in range(1, 6):
        gm.page.get_by_label(f"Tick Rat {number}").click()
    gm.page.get_by_label("Half for Rat 2").click()
    expect(gm.page.get_by_label("For the ticked")).to_be_focused()
    type_and_enter(gm, "8")
    expect(rats).to_have_text(["12", "16", "12", "12", "12"])
    expect(gm.page.get_by_label("For the ticked")).to_be_hidden()

    gm.key("/")
    type_and_enter(gm, "rat 1-5 4 half rat 5")
    expect(rats).to_have_text(["8", "12", "8", "8", "10"])


@pytest.mark.rule("T17")
def test_a_condition_for_three_rounds_is_three_clicks_or_one_command(party):
    party.fight("Bram", "Isolde")
    gm = party.gm()
    gm.button("Add an effect to Isolde").click()
    gm.field("Shaken").click()
    gm.button("3 rounds").click()
    expect(gm.row("Isolde")).to_contain_text("Shaken · 3")
    expect(gm.dialog).to_be_hidden()

    gm.key("/")
    type_and_enter(gm, "bram shaken 3r")
    expect(gm.row("Bram")).to_contain_text("Shaken · 3")


@pytest.mark.rule("T11", "C24")
def test_resting_is_two_clicks_and_shows_what_will_fester(party):
    party.damage("Bram", 13, location="gut")
    party.do("advance_time", hours=20)
    gm = party.gm()
    gm.button("Rest…").click()
    expect(gm.dialog.locator(".preview")).to_contain_text("Bram’s gut festers")
    gm.button("Rest").click()
    expect(gm.hit_points("Bram")).to_have_text("26")
    expect(gm.row("Bram")).to_contain_text("festered")


@pytest.mark.rule("T24")
def test_single_keys_run_the_fight(party):
    party.fight("Bram", "Isolde")
    gm = party.gm()
    for key, acting in (("n", "Isolde"), ("u", "Bram"), ("y", "Isolde")):
        gm.key(key)
        expect(gm.turn).to_contain_text(f"{acting}’s turn")

    gm.key("k")
    gm.key("d")
    type_and_enter(gm, "5")
    expect(gm.hit_points("Bram")).to_have_text("21")
    expect(gm.amount("Bram")).not_to_be_focused()

    titles = {"a": "Bram attacks", "e": "An effect on Bram", "f": "Add foes", "l": "The whole log"}
    for key, title in (titles | {"?": "Keys and commands"}).items():
        gm.key(key)
        expect(gm.dialog.get_by_role("heading", level=2)).to_have_text(title)
        gm.close()


def test_the_panel_follows_the_turn_after_an_action_from_it(party):
    party.fight("Bram", "Isolde")
    gm = party.gm()
    gm.button("Effect").click()
    gm.field("Prone").click()
    gm.send("Until removed")
    gm.key("n")
    expect(gm.panel.get_by_role("heading", level=2)).to_have_text("Isolde")


def test_single_keys_can_be_switched_off(party):
    party.fight("Bram", "Isolde")
    gm = party.gm()
    gm.open("Keys and commands")
    gm.field("Single keys work in this browser").uncheck()
    gm.close()
    gm.key("n")
    gm.enter("Bram", 1)
    assert party.logged("next_turn") == []


@pytest.mark.rule("T27")
def test_the_command_bar_completes_a_name_and_shows_the_result_first(party):
    gm = party.gm()
    hints = gm.page.locator("#hints")
    gm.key("/")
    gm.page.keyboard.type("is")
    expect(hints).to_contain_text("Tab: Isolde")
    gm.key("Tab")
    gm.page.keyboard.type("9 crit")
    expect(gm.bar).to_have_value("Isolde 9 crit")
    expect(hints).to_contain_text("20 → 11")
    assert party.character("Isolde")["hp"] == 20

    gm.key("Enter")
    expect(gm.hit_points("Isolde")).to_have_text("11")
    expect(gm.bar).to_have_value("")
    gm.key("ArrowUp")
    expect(gm.bar).to_have_value("Isolde 9 crit")


@pytest.mark.rule("T3")
def test_hidden_foes_are_revealed_together(party):
    party.foes("Raider", 3, hidden=True)
    gm, sam = party.gm(), party.phone("Sam")
    reveal = gm.button("Reveal", gm.page.locator("#many"))
    gm.page.get_by_label("Tick Bram").check()
    expect(reveal).to_be_hidden()
    gm.press("Clear")
    for number in (1, 2):
        gm.page.get_by_label(f"Tick Raider {number}").check()
    reveal.press("Enter")
    expect(sam.table.locator("li")).to_have_count(4)
    expect(gm.row("Raider 3")).to_contain_text("hidden")
