"""Six players and eight foes, for three rounds, on real dice."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Phone

OTHERS = {"Jonas": "Maud", "Mei": "Oswin", "Tom": "Tamsin", "Ada": "Corin"}


@pytest.mark.rule("T3", "T13", "T16", "T18", "T21", "T24", "T27")
@pytest.mark.rule("C6", "C9", "C10", "C11", "C12", "C13", "C26", "C27", "C28")
def test_three_rounds_with_fourteen_creatures(party, visitors):
    for player, name in OTHERS.items():
        party.seat(player, name, max_hp=24, level=4)
    gm, sam, priya = party.gm(), party.phone("Sam"), party.phone("Priya")
    an_encounter_is_saved_and_started(gm)
    screen = the_table_screen_is_opened(gm, visitors)
    initiative_comes_in(gm, sam, priya)
    assert_all_in_view(gm)
    for watcher in (sam, screen):
        expect(watcher.table.locator("li")).to_have_count(13)
        expect(watcher.table).to_contain_text("Old pilgrim")
        assert "Ash witch" not in watcher.page.content()
        assert "Dire wolf" not in watcher.page.content()

    a_critical_deals_its_card(gm, sam, screen)
    a_player_delays_and_steps_in(gm, sam, priya)
    an_area_attack_meets_evasion(gm, sam, priya)
    a_hidden_foe_acts_unseen(gm, sam)
    play_on_to(gm, "Round 2 · Bram")

    a_hero_point_turns_a_miss_into_a_hit(gm, sam)
    an_action_is_readied(gm, sam)
    a_fumble_is_dealt_and_taken_back(gm, priya)
    play_on_to(gm, "Round 3 · Bram")

    one_undo_takes_an_attack_back(gm, priya)
    a_mortal_wound_brings_a_choice(gm, priya)
    assert_all_in_view(gm)
    play_on_to(gm, "Round 4")
    gm.open("End…")
    gm.tick("Every foe")
    gm.send("End combat")
    expect(screen.table.locator("li")).to_have_count(6)
    a_scar_and_a_replacement_follow(gm, priya)


def assert_all_in_view(gm):
    expect(gm.rows).to_have_count(14)
    for row in (gm.rows.first, gm.rows.last):
        expect(row).to_be_in_viewport(ratio=0.95)


def play_on_to(gm, turn):
    for _ in range(14):
        now = gm.turn.text_content()
        if turn in now:
            break
        with gm.page.expect_response("**/act?*") as reply:
            gm.key("n")
        reply.value.finished()
        expect(gm.turn).not_to_have_text(now)
    expect(gm.turn).to_contain_text(turn)


def an_encounter_is_saved_and_started(gm):
    gm.open("Menu")
    gm.dialog.get_by_role("link", name="Bestiary").click()
    for name in ("Bandit", "Ash witch", "Dire wolf"):
        gm.open("New foe")
        gm.fill({"Name": name, "Hit points": 40, "AC": 15})
        gm.fill({"Weapon or spell": "Strike", "Attack bonus": "+5", "Damage": "2d8"})
        with gm.page.expect_navigation():
            gm.press("Save")

    gm.open("New encounter")
    gm.fill({"Name": "The ford"})
    for number, name in enumerate(("Bandit", "Ash witch", "Dire wolf"), start=1):
        gm.select(f"Foe {number}", name)
    gm.field("How many").first.fill("6")
    gm.field("Disguised as").nth(1).fill("Old pilgrim")
    for row in (0, 1):
        gm.dialog.get_by_role("combobox", name="At the start").nth(row).select_option("In sight")
    with gm.page.expect_navigation():
        gm.press("Save")
    gm.press("Start The ford")
    expect(gm.live().turn).to_contain_text("Rolling initiative")


def the_table_screen_is_opened(gm, visitors):
    gm.open("Invite")
    link = gm.dialog.get_by_label("read-only page for a TV").input_value()
    gm.close()
    return Phone(visitors.laptop(link)).live()


def initiative_comes_in(gm, sam, priya):
    sam.open("Real die")
    sam.select("What you are typing", "Total")
    sam.fill({"Real die": 30})
    sam.send("Enter")
    priya.press("Roll")
    expect(gm.turn).to_contain_text("4 to come")
    for name, count in (("isolde", 29), ("ash", 28), ("dire", 27)):
        gm.command(f"{name} init {count}")
    gm.press("Roll the rest and begin")
    expect(sam.call).to_contain_text("Your turn")


def attack(screen, target, dice):
    screen.tick(target)
    screen.fill(dice)
    screen.send("Attack")


def a_critical_deals_its_card(gm, sam, screen):
    gm.open("Attack", gm.panel)
    gm.fill({"Attack": 19, "To confirm": 12})
    gm.select("Critical card", "Don't Look Down")
    attack(gm, "Bandit 1", {"Damage: the total": 9})
    expect(gm.hit_points("Bandit 1")).to_have_text("22")
    expect(gm.row("Bandit 1")).to_contain_text("Sickened")
    for watcher in (sam, screen):
        expect(watcher.card.get_by_text("Don't Look Down")).to_be_visible()
    sam.press("Put the card away")


def a_player_delays_and_steps_in(gm, sam, priya):
    sam.press("End turn")
    priya.press("Delay")
    expect(gm.turn).to_contain_text("Ash witch")
    expect(sam.page.locator("#now")).to_contain_text("Old pilgrim’s turn")
    priya.press("Act now")
    priya.press("End turn")
    expect(priya.call).to_be_hidden()
    expect(gm.turn).to_contain_text("Ash witch")


def an_area_attack_meets_evasion(gm, sam, priya):
    gm.open("Attack", gm.panel)
    gm.tick("Typed numbers", "Bram", "Isolde", "Maud")
    gm.fill({"Or a spell’s save DC": 14, "Damage": "3d6", "Damage: the total": 8})
    gm.fill({"Bram": 2, "Isolde": 2, "Maud": 15})
    gm.send("Attack")
    expect(gm.hit_points("Maud")).to_have_text("16")
    expect(sam.hit_points).to_have_text("22")
    expect(priya.hit_points).to_have_text("20")


def a_hidden_foe_acts_unseen(gm, sam):
    play_on_to(gm, "Dire wolf")
    gm.enter("Bram", 1)
    expect(sam.hit_points).to_have_text("21")
    expect(sam.page.locator("#now")).to_contain_text("Old pilgrim’s turn")
    gm.choose("Dire wolf")
    gm.press("Reveal")
    expect(sam.page.locator("#now")).to_contain_text("Dire wolf’s turn")


def a_hero_point_turns_a_miss_into_a_hit(gm, sam):
    expect(gm.row("Bandit 1")).not_to_contain_text("Sickened")
    sam.open("Attack +8")
    attack(sam, "Bandit 2", {"Attack": 4, "Damage: the total": 7})
    expect(sam.newest).to_contain_text("a miss")
    sam.open("Hero point", sam.newest)
    sam.send("+4")
    expect(gm.hit_points("Bandit 2")).to_have_text("33")
    expect(sam.chips("0 hero points")).to_be_visible()


def an_action_is_readied(gm, sam):
    sam.open("Ready")
    sam.fill({"What sets it off, if you like": "When the wolf moves"})
    sam.send("Ready")
    expect(gm.row("Bram")).to_contain_text("Readied")
    expect(sam.call).to_contain_text("Action readied")


def a_fumble_is_dealt_and_taken_back(gm, priya):
    expect(gm.turn).to_contain_text("Isolde")
    before = gm.row("Isolde").text_content()
    priya.open("Attack")
    priya.fill({"Attack bonus": 3, "Damage": "1d6"})
    attack(priya, "Bandit 3", {"Attack": 1, "To confirm": 2})
    expect(priya.card.get_by_text("fumble · melee")).to_be_visible()
    expect(gm.newest).to_contain_text("a fumble")
    gm.press("Undo", gm.newest)
    expect(priya.card).to_be_hidden()
    expect(gm.row("Isolde")).to_have_text(before)


def the_wolf_mauls(gm, priya):
    gm.choose("Dire wolf")
    gm.panel.get_by_role("button", name="Strike").press("Enter")
    attack(gm, "Isolde", {"Attack": 20, "To confirm": 20, "Damage: the total": 14})
    expect(priya.hit_points).to_have_text("−8")


def one_undo_takes_an_attack_back(gm, priya):
    the_wolf_mauls(gm, priya)
    gm.key("u")
    expect(priya.hit_points).to_have_text("20")
    expect(priya.status).to_contain_text("No wounds.")


def a_mortal_wound_brings_a_choice(gm, priya):
    the_wolf_mauls(gm, priya)
    expect(priya.status).to_contain_text("Death, or 21 nights of bed rest?")
    expect(gm.page.locator("#due")).to_contain_text("Isolde is mortally wounded")
    priya.press("Live, in bed")
    expect(priya.status).to_contain_text("Abed, with 21 nights to go.")


def a_scar_and_a_replacement_follow(gm, priya):
    gm.choose("Isolde")
    gm.open("Leave a scar…")
    gm.select("This location’s penalty stays for good", "Eye")
    gm.send("Leave the scar")
    expect(priya.newest).to_contain_text("Scarred eye")

    priya.open("Make a replacement")
    priya.fill({"Name": "Wren", "Class": "Bard", "Maximum hit points": 18})
    priya.send("Make the character")
    expect(gm.row("Wren")).to_contain_text("Bard")
    expect(priya.hit_points).to_have_text("18")
