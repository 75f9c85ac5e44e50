"""Faults that other trackers shipped, and that only a browser can show."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Phone
from tests.server import HOST_NAME


def test_a_double_tap_is_one_action(party):
    party.foes("Rat", 3)
    party.fight("Bram", "Isolde", "Rat 1", "Rat 2", "Rat 3")
    gm = party.gm()
    gm.page.get_by_role("button", name="Next turn").dblclick()
    expect(gm.turn).to_contain_text("Isolde")
    gm.enter("Rat 1", 1)
    assert len(party.logged("next_turn")) == 1


def test_a_click_after_an_action_sent_by_key_is_no_double_tap(party):
    gm = party.gm()
    # All in one go, since a browser may put its timers off while input keeps coming.
    ticked = gm.page.get_by_label("Tick Bram").evaluate("""box => {
        const click = () => box.dispatchEvent(
            new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
        click();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: "Enter" }));
        const bar = document.getElementById("command");
        bar.elements.text.value = "bram 1";
        bar.requestSubmit();
        click();
        return box.checked;
    }""")
    expect(gm.newest).to_contain_text("takes 1")
    assert not ticked


def test_sending_again_after_a_lost_reply_is_one_action(party, visitors):
    def lose_the_reply(route):
        # Only Chromium knows the made-up host name.
        request = route.request
        address = request.url.replace(HOST_NAME, "127.0.0.1")
        host = {"host": party.address.split("/")[2]}
        assert route.fetch(url=address, headers=request.all_headers() | host).ok
        route.abort()

    visitors.expect_network_failures()
    sam = party.phone("Sam")
    sam.page.route("**/act", lose_the_reply, times=1)
    sam.open("Damage")
    sam.fill({"Amount": 5})
    sam.press("Take it")
    expect(sam.complaint).to_contain_text("Send again")
    expect(sam.hit_points).to_have_text("21")
    sam.send("Send again")
    assert len(party.logged("damage")) == 1


def test_two_people_acting_at_once_both_count(party):
    gm, sam = party.gm(), party.phone("Sam")
    sam.open("Damage")
    sam.fill({"Amount": 6})
    gm.amount("Bram").fill("4")
    gm.key("Enter")
    sam.send("Take it")
    expect(sam.hit_points).to_have_text("16")
    assert len(party.logged("damage")) == 2


@pytest.mark.rule("T5")
def test_an_edit_form_keeps_what_changed_while_it_was_open(party):
    party.damage("Isolde", 11)
    gm = party.gm()
    gm.choose("Isolde")
    gm.open("More…")
    gm.open("Edit any number…")
    expect(gm.field("Hit points now")).to_have_value("9")
    party.do("rest", targets=[party.ids["Isolde"]], kind="night")
    gm.fill({"Name": "Isolde the Quick"})
    gm.send("Save")
    expect(gm.hit_points("Isolde the Quick")).to_have_text("20")


def test_a_players_note_keeps_its_text_focus_and_scroll_as_the_turn_advances(party):
    party.fight("Isolde", "Bram")
    sam = party.phone("Sam", viewport={"width": 360, "height": 600})
    sam.tab("Sheet")
    sam.open("Notes")
    sam.page.keyboard.type("The ferryman owes")
    scrolled = sam.page.evaluate("scrollY")
    assert scrolled > 0

    party.do("next_turn")
    expect(sam.call).to_contain_text("Your turn")
    sam.page.keyboard.type(" us")
    expect(sam.dialog.get_by_role("textbox")).to_have_value("The ferryman owes us")
    assert sam.page.evaluate("scrollY") == scrolled


def test_a_half_typed_amount_survives_its_row_changing_and_moving(party):
    party.foes("Rat", 25)
    party.fight(*party.ids)
    gm = party.gm()
    gm.amount("Rat 24").click()
    gm.page.keyboard.type("1")
    party.do("next_turn")
    party.damage("Rat 24", 2)
    party.do("reorder", target=party.ids["Rat 24"], direction="later")
    expect(gm.rows.last).to_contain_text("Rat 24")
    expect(gm.amount("Rat 24")).to_be_in_viewport()
    gm.page.keyboard.type("0\n")
    expect(gm.hit_points("Rat 24")).to_have_text("8")


def test_a_phone_says_that_it_is_offline_and_catches_up(party, visitors):
    visitors.expect_network_failures()
    sam = party.phone("Sam")
    sam.page.context.set_offline(True)
    expect(sam.page.get_by_role("alert")).to_contain_text("Offline")
    party.damage("Bram", 7)
    sam.press("Damage")
    expect(sam.complaint).to_contain_text("may not have reached the server")
    expect(sam.hit_points).to_have_text("26")

    sam.page.context.set_offline(False)
    expect(sam.live().hit_points).to_have_text("19")
    expect(sam.page.locator("#offline")).to_be_empty()


@pytest.mark.rule("T3")
def test_a_disguised_foes_true_name_is_in_no_response(party):
    party.foes("Vampire", public_name="Pale traveller", gm_notes="Fears the vampire hunter")
    party.fight("Vampire", "Bram")
    sam = party.phone("Sam")
    heard, replies = sam.overhear(), []
    sam.page.on("requestfinished", replies.append)
    sam.page.goto(party.address)
    sam.live()

    vampire, bram = party.ids["Vampire"], party.ids["Bram"]
    party.do("attack", attacker=vampire, target=bram, bonus=9, damage="14", roll=15)
    party.do("next_turn")
    sam.tab("Sheet")
    sam.tab("Table")
    sam.open("Attack Pale traveller")
    sam.fill({"Attack": 15})
    sam.send("Attack")
    sam.tab("Log")
    sam.open("The whole log")
    expect(sam.dialog).to_contain_text("Pale traveller attacks Bram")

    bodies = [one.response().text() for one in replies if one.resource_type in ("document", "xhr")]
    for received in ("".join(heard).lower(), "".join(bodies).lower()):
        assert "pale traveller" in received
        assert "vampire" not in received


def test_a_player_knocks_from_a_new_phone_and_has_the_same_character_and_chips(party, visitors):
    party.do("give_blue_chip", to=party.seats["Sam"]["id"], amount=2)
    gm = party.gm()
    gm.open("Invite")
    page = visitors.phone(gm.dialog.get_by_label("scan this").input_value())
    gm.close()
    page.get_by_role("button", name="Sam").tap()
    expect(gm.page.locator("#knocks")).to_contain_text(page.locator(".code").inner_text())
    gm.press("Let in")
    sam = Phone(page).live()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bram")
    expect(sam.chips("3 blue chips")).to_be_visible()
