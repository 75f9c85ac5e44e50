"""A screen reader on a phone hears what happens, and hears it once."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Phone
from tests.server import RemoteGame

# Notes the text that each live region gains, unless it is hidden or behind a dialog.
_LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const change of changes) {
      for (const node of change.type === "characterData" ? [change.target] : change.addedNodes) {
        const region = (node.closest ? node : node.parentElement)
          ?.closest("[aria-live], [role=status], [role=alert]");
        const reach = document.querySelector("dialog[open]") ?? document.body;
        if (region?.checkVisibility() && reach.contains(region)) heard.push(node.textContent);
      }
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
SHEETS = {
    "cinematic": {"max_hp": 40},
    "esaene": {"max_vitality": 40},
    "freehold": {"max_hp": 40},
    "careers": {"max_hp": 40},
}


class Listener(Phone):
    def __init__(self, page, game):
        super().__init__(page)
        self._game = game
        self.live().page.evaluate(_LISTEN)

    def heard(self):
        """All that was said since last asked. A roll of the GM's marks the end of it."""
        self._game.do("command", text="roll 1d2+700")
        self.page.wait_for_function("() => heard.join().includes('700')")
        return " ".join(self.page.evaluate("heard.splice(0)"))

    def live_text(self):
        """What the live regions hold, by the browser's own accessibility tree."""
        tree = self.page.context.new_cdp_session(self.page).send("Accessibility.getFullAXTree")
        nodes = {node["nodeId"]: node for node in tree["nodes"]}
        return " ".join(
            nodes[child].get("name", {}).get("value", "")
            for node in nodes.values()
            if any(one["name"] == "live" for one in node.get("properties", ()))
            for child in node["childIds"]
        )


@pytest.fixture(params=SHEETS)
def fight(request, server, demo, visitors):
    """The game, Bram, and his player's phone. Isolde is acting, and Bram is next."""
    game = RemoteGame(server, demo["token"], request.param)
    with closing(game.api):
        seat = game.seat("Sam")
        bram = game.add("pc", "Bram", seat, **SHEETS[request.param])
        isolde = game.add("pc", "Isolde", **SHEETS[request.param])
        game.do("start_combat", initiative={isolde: 20, bram: 10})
        yield game, bram, Listener(visitors.phone(server.origin + seat["url"]), game)


def times(pattern, speech):
    return len(re.findall(pattern, speech))


def test_damage_and_the_turn_are_each_heard_once(fight):
    game, bram, sam = fight
    game.do("damage", targets=[bram], amount=3)
    assert times("Bram (takes|loses) 3", sam.heard()) == 1
    game.do("next_turn")
    speech = sam.heard()
    assert (times("Your turn", speech), times("Bram’s turn", speech)) == (1, 0)
    game.do("next_turn")
    speech = sam.heard()
    assert (times("Your turn", speech), times("Isolde’s turn", speech)) == (0, 1)


def test_an_open_dialog_silences_neither(fight):
    game, bram, sam = fight
    sam.open("Damage")
    game.do("damage", targets=[bram], amount=3)
    game.do("next_turn")
    speech = sam.heard()
    assert (times("Bram (takes|loses) 3", speech), times("(Your|’s) turn", speech)) == (1, 1)
    assert "700" in sam.live_text()


def test_a_players_own_damage_and_its_undoing_are_heard_once(fight):
    game, _, sam = fight
    # So short a screen hides the log, and a toast shows the result too.
    sam.page.set_viewport_size({"width": 360, "height": 400})
    sam.open("Damage")
    sam.page.keyboard.type("3\n")
    expect(sam.page.locator("#toast")).to_contain_text("3")
    assert times("Bram (takes|loses) 3", sam.heard()) == 1
    hit = next(entry["id"] for entry in game.state["log"] if entry["action"] == "damage")
    game.do("undo", entry=hit)
    expect(sam.page.locator("#log .struck")).to_have_count(1)
    assert times(r"Undone:\s+Bram (takes|loses) 3", sam.heard()) == 1
