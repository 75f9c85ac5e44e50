"""Fast typists, slow networks and a table that moves on while a dialog is open."""

import pytest
from playwright.sync_api import expect

ACTIONS = "**/act*"


def test_amounts_typed_one_after_another_stay_amounts(party):
    party.foes("Ogre", max_hp=100)
    party.fight("Bram", "Ogre")
    gm = party.gm()
    gm.enter("Ogre", 5)
    expect(gm.amount("Ogre")).not_to_be_focused()
    gm.page.keyboard.type("3 nl\n")
    expect(gm.row("Ogre")).to_contain_text("3 nonlethal")
    assert party.logged("next_turn") == []


def test_commands_typed_ahead_of_a_slow_reply_all_count_in_order(party):
    gm, held = party.gm(), []
    gm.page.route(ACTIONS, lambda route: held.append(route), times=1)
    gm.bar.click()
    gm.page.keyboard.type("bram 6\nbram heal 4\nisolde 1\n")
    expect(gm.bar).to_have_value("")
    held[0].continue_()
    expect(gm.hit_points("Isolde")).to_have_text("19")
    expect(gm.hit_points("Bram")).to_have_text("24")


def test_the_same_amount_typed_afresh_after_a_lost_reply_is_a_new_hit(party, visitors):
    visitors.expect_network_failures()
    gm = party.gm()

    def lose_the_reply(route):
        request = route.request
        party.game.api.post(
            f"/api/campaigns/{party.game.id}/actions",
            json={"action": "damage", "targets": [party.ids["Bram"]], "amount": 3},
            headers={"Idempotency-Key": request.headers["idempotency-key"]},
        )
        route.abort()

    gm.page.route(ACTIONS, lose_the_reply, times=1)
    gm.amount("Bram").press_sequentially("3\n")
    expect(gm.complaint).to_contain_text("may not have reached")
    expect(gm.hit_points("Bram")).to_have_text("23")
    gm.enter("Bram", 3)
    expect(gm.hit_points("Bram")).to_have_text("20")


def test_an_action_that_fails_after_its_dialog_was_closed_can_be_sent_again(party, visitors):
    visitors.expect_network_failures()
    sam, held = party.phone("Sam"), []
    sam.open("Damage")
    sam.page.route(ACTIONS, lambda route: held.append(route), times=1)
    with sam.page.expect_request(ACTIONS):
        sam.field("Amount").press_sequentially("4\n")
    sam.close()
    held[0].abort()
    sam.press("Send again")
    expect(sam.hit_points).to_have_text("22")


@pytest.mark.rule("T11")
def test_a_rest_keeps_its_choices_through_a_treatment_and_its_preview_current(party):
    party.damage("Bram", 13, location="gut")
    gm = party.gm()
    gm.open("Rest…")
    gm.fill({"Nights": 3})
    gm.select("How Bram rests", "Bed rest")
    gm.open("Treat DC 11")
    gm.press("Make the check")
    expect(gm.field("Nights")).to_have_value("3")
    expect(gm.dialog.get_by_label("How Bram rests")).to_have_value("bed")
    party.damage("Isolde", 10, location="eye")
    expect(gm.dialog.locator(".preview")).to_contain_text("Isolde’s eye festers")


@pytest.mark.rule("T1")
def test_a_phone_turns_to_its_other_character_when_one_is_taken_away(party):
    sam = party.phone("Sam")
    dog = party.game.add("pc", "Dog", party.seats["Sam"], max_hp=7)
    sam.tab("Sheet")
    expect(sam.page.locator(f'#sheet [data-of="{dog}"]').first).to_be_visible()
    sam.tab("Status")
    party.do("remove_characters", targets=[dog])
    expect(sam.hit_points).to_have_text("26")
