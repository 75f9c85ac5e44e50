"""Careers on a phone: the builder, the roller and magic."""

import gzip
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Dashboard, Phone
from tests.browser.test_accessibility import violations, violations_in_dialogs
from tests.browser.test_phone_budgets import FIRST_PAGE, ONE_HIT
from tests.server import RemoteGame

HEALER = {"career": "cleric", "magic_power": 2, "skills": "medicine 2 magic 3, melee 3 sword 1"}


@pytest.fixture
def game(server, demo):
    game = RemoteGame(server, demo["token"], "careers")
    with closing(game.api):
        yield game


@pytest.fixture
def sit(server, visitors):
    narrow = {"width": 360, "height": 740}
    return lambda seat: Phone(visitors.phone(server.origin + seat["url"], viewport=narrow)).live()


@pytest.mark.rule("K7", "K8", "K11")
def test_a_player_builds_a_cleric_and_heals_with_her(game, sit):
    hale = game.add("pc", "Hale", max_hp=14)
    game.do("damage", targets=[hale], amount=9)
    priya = sit(game.seat("Priya"))
    priya.open("Make a character")
    priya.fill({"Name": "Mira"})
    priya.tick("Cleric", "Medicine", "Presence", "Life")
    priya.send("Make the character")

    priya.open("Build")
    total = priya.dialog.locator("#total")
    priya.field("Medicine 5, for 16").tap()
    expect(total).to_contain_text("31 of 100")
    priya.select("Turn dots of Medicine to", "Magic")
    priya.field("Medicine magic 3, for 3").tap()
    expect(total).to_contain_text("needs magic power")
    priya.field("Magic power 4, for 80").tap()
    expect(total).to_contain_text("87 missing")
    expect(priya.button("Buy")).to_be_disabled()
    priya.field("Magic power 2, for 20").tap()
    priya.field("Take back Magic power 2").tap()
    expect(total).to_contain_text("47 of 100 · 53 left")
    assert priya.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    assert game.state["characters"][1]["xp"] == 100
    priya.send("Buy")
    expect(priya.status).to_contain_text("53 to spend")

    priya.tab("Table")
    priya.open("Help Hale")
    priya.open("Cast a spell")
    expect(priya.dialog).to_contain_text("Heals 3 for each point")
    priya.tick("2")
    priya.send("Cast")
    expect(priya.table).to_contain_text("11/14")
    priya.tab("Status")
    expect(priya.status).to_contain_text("3 of 5 · +1 in 1 h")
    priya.open("Ledger")
    expect(priya.dialog.locator("tbody tr")).to_have_count(10)


@pytest.mark.rule("K3", "K12")
def test_the_roller_shows_its_chance_and_resisting_is_one_tap(game, sit):
    seat = game.seat("Sam")
    mira = game.add("pc", "Mira", seat, **HEALER)
    sam = sit(seat)
    sam.open("Roll a pool")
    sam.tick("Melee", "Within", "3")
    expect(sam.dialog.locator("#odds")).to_contain_text("7 dice 77.3%")
    sam.fill({"Real dice: each face, 0 for ten": "6701234"})
    sam.send("Roll")
    expect(sam.newest).to_contain_text("succeeds, with 3 successes")

    game.do("cast", target=game.add("foe", "Witch", **HEALER), spell="Harm", on=mira)
    sam.press("Resist with 5 dice")
    expect(sam.newest).to_contain_text("resist")
    expect(sam.button("Resist with 5 dice")).to_have_count(0)


def test_a_phone_is_sent_little(game, sit):
    seat = game.seat("Sam")
    mira = game.add("pc", "Mira", seat, **HEALER)
    game.do("add_character", kind="foe", name="Rat", count=29)
    game.do("start_combat")
    sam, replies = sit(seat), []
    heard = sam.overhear()
    sam.page.on("response", replies.append)
    sam.page.reload()
    sam.live()
    files = [reply for reply in replies if reply.request.resource_type != "eventsource"]
    assert sum(len(gzip.compress(reply.body())) for reply in files) <= FIRST_PAGE
    heard.clear()
    game.do("damage", targets=[mira], amount=10)
    expect(sam.newest).to_contain_text("takes 10")
    assert 0 < len("".join(heard).encode()) <= ONE_HIT


@pytest.mark.rule("K2", "K8")
def test_the_gm_adds_a_skill_and_awards_experience(game, server, visitors, signed_in):
    game.add("pc", "Mira", **HEALER)
    gm = Dashboard(visitors.laptop(server.origin + game.path, storage_state=signed_in)).live()
    gm.open("Menu")
    gm.open("Skills, careers and spells…")
    gm.fill({"A new skill": "Brewing"})
    gm.open("Add")
    gm.open("Remove medicine")
    expect(gm.dialog).to_contain_text("Brewing")
    expect(gm.dialog).not_to_contain_text("Medicine")
    gm.close()
    gm.open("Award experience to Mira")
    gm.fill({"To each": 15})
    gm.send("Award")
    expect(gm.row("Mira")).to_contain_text("115")
    expect(gm.panel).to_contain_text("Medicine 2, magic 3")
    assert violations(gm.page) == []


def test_axe_finds_nothing_wrong_with_the_phone(game, sit):
    seat = game.seat("Sam")
    mira = game.add("pc", "Mira", seat, **HEALER)
    game.do("cast", target=game.add("foe", "Witch", **HEALER), spell="Harm", on=mira)
    sam = sit(seat)
    dialogs = ["Build", "Ledger", "Roll a pool", "Cast a spell", "Resist magic"]
    assert violations(sam.page) + violations_in_dialogs(sam, dialogs) == []


@pytest.mark.rule("K4", "K8")
def test_a_missing_aspect_is_asked_for_in_place_and_enter_buys_nothing(game, sit):
    seat = game.seat("Sam")
    game.add("pc", "Hale", seat, career="soldier")
    sam = sit(seat)
    sam.open("Build")
    sam.field("Melee 2, for 2").click()
    sam.select("Turn dots of Melee to", "Specialty")
    sam.field("Melee specialty 1, for 1").click()
    expect(sam.dialog.locator("#total")).to_contain_text("4 of 100")
    sam.press("Buy")
    expect(sam.dialog.get_by_text("Name the aspect")).to_be_in_viewport()
    expect(sam.field("Melee aspect")).to_be_in_viewport()
    sam.fill({"Melee aspect": "Sword"})
    sam.field("Melee aspect").press("Enter")
    sam.field("Melee 3, for 4").click()
    expect(sam.dialog.locator("#total")).to_contain_text("8 of 100")
    assert game.state["characters"][0]["xp"] == 100
    sam.send("Buy")
    expect(sam.newest).to_contain_text("melee: sword 1")


@pytest.mark.rule("K7")
def test_the_builder_leads_to_the_picks_which_can_all_be_taken_back(game, sit):
    seat = game.seat("Sam")
    game.add("pc", "Ysolde", seat, career="wizard", favored=["fire"])
    sam = sit(seat)
    sam.open("Build")
    sam.open("Choose favored picks")
    expect(sam.dialog).to_contain_text("at most 1 skill, and no two opposed elements")
    sam.field("Fire").uncheck()
    sam.send("Save")
    assert game.state["characters"][0]["favored"] == []
    sam.open("Build")
    sam.open("Choose favored picks")
    sam.tick("Water", "Air", "Lore")
    sam.send("Save")
    sam.open("Build")
    expect(sam.field("Lore 1, for 1")).to_be_visible()
    expect(sam.button("Choose favored picks")).to_have_count(0)


@pytest.mark.rule("K10", "K14")
def test_one_with_magic_power_and_no_art_is_led_to_the_builder(game, sit):
    seat = game.seat("Sam")
    game.add("pc", "Ysolde", seat, career="wizard", magic_power=1)
    sam = sit(seat)
    sam.open("Cast a spell")
    expect(sam.dialog).to_contain_text("Casting takes an element")
    sam.open("Build")
    expect(sam.field("Fire 1, for 4")).to_be_visible()


@pytest.mark.rule("K12")
def test_a_spell_to_resist_finds_its_player_on_any_tab(game, sit):
    seat = game.seat("Sam")
    hale = game.add("pc", "Hale", seat)
    sam = sit(seat)
    sam.tab("Table")
    game.do("cast", target=game.add("foe", "Witch", **HEALER), spell="Harm", on=hale)
    expect(sam.button("Resist with 5 dice")).to_be_in_viewport()
    sam.open("Other ways…")
    sam.send("Let it happen")
    expect(sam.table).to_contain_text("7/10")


@pytest.mark.rule("K3")
def test_an_attack_starts_from_the_best_fighting_skill(game, sit):
    seat = game.seat("Sam")
    game.add("pc", "Hale", seat, skills="archery 1, melee 3, lore 4")
    game.add("foe", "Bandit")
    sam = sit(seat)
    sam.tab("Table")
    sam.open("Attack Bandit")
    expect(sam.dialog.locator("#odds")).to_contain_text("melee +3")


@pytest.mark.rule("K11")
def test_another_spell_shows_its_own_points_and_harm_does_not_offer_oneself(game, sit):
    seat = game.seat("Sam")
    game.add("pc", "Mira", seat, **HEALER)
    game.add("foe", "Bandit")
    sam = sit(seat)
    sam.open("Cast a spell")
    expect(sam.dialog.get_by_role("radio", name="Self")).to_be_checked()
    sam.tick("3", "Harm")
    expect(sam.dialog.get_by_role("radio", name="1 3 health")).to_be_checked()
    expect(sam.dialog.get_by_role("radio", name="Self")).to_have_count(0)
    sam.tick("Bandit")
    sam.send("Cast")
    expect(sam.newest).to_contain_text("magic 10 → 9")


def test_one_who_is_down_is_offered_no_spell_and_a_long_name_takes_one_line(game, sit):
    seat = game.seat("Sam")
    mira = game.add("pc", "Мирослава Константиновна из Дальних Болот", seat, **HEALER)
    game.do("damage", targets=[mira], amount=10)
    sam = sit(seat)
    expect(sam.button("Resist magic")).to_be_visible()
    expect(sam.button("Cast a spell")).to_have_count(0)
    assert sam.page.get_by_role("heading", level=1).bounding_box()["height"] < 50
    assert sam.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.rule("K1", "K10")
def test_the_gm_is_led_to_what_a_sheet_still_lacks(game, server, visitors, signed_in):
    game.add("pc", "Hale")
    game.add("foe", "Witch", skills="medicine 1 magic 2")
    gm = Dashboard(visitors.laptop(server.origin + game.path, storage_state=signed_in)).live()
    gm.open("Set attributes…")
    gm.fill({"Speed": 4})
    gm.send("Save")
    expect(gm.button("Set attributes…")).to_have_count(0)
    gm.choose("Witch")
    gm.open("Set magic power…")
    gm.fill({"Magic power": 1})
    gm.send("Save")
    expect(gm.button("Cast")).to_be_visible()


@pytest.mark.rule("K8")
def test_an_award_leads_back_to_ending_the_session(game, server, visitors, signed_in):
    game.add("pc", "Hale")
    game.do("start_session")
    gm = Dashboard(visitors.laptop(server.origin + game.path, storage_state=signed_in)).live()
    gm.open("Session 1")
    gm.open("Award experience first…")
    gm.fill({"To each": 10})
    gm.open("Award")
    gm.send("End the session")
    expect(gm.row("Hale")).to_contain_text("110")
    expect(gm.newest).to_contain_text("Session 1 ends")
