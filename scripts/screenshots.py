"""Retakes the manual's pictures from the demo: `python -m scripts.screenshots`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests import chromium
from tests.browser.screens import Dashboard, Phone
from tests.browser.visitors import Visitors
from tests.server import serving

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
LOOK = {"color_scheme": "dark", "device_scale_factor": 1.5}
INITIATIVE = {
    "Isolde": 22,
    "Hobgoblin captain": 19,
    "Bram": 17,
    "Hobgoblin 1": 15,
    "Hobgoblin 2": 15,
    "Hobgoblin 3": 15,
    "the Cleric": 14,
    "Oswin": 12,
    "Worg": 11,
    "Tamsin": 9,
    "Corin": 6,
    "Goblin archer 1": 4,
    "Goblin archer 2": 4,
    "Goblin archer 3": 4,
}
OPENING = (
    "goblin archer 3 4",
    "oswin 8 chest",
    "hobgoblin 1 8",
    "hobgoblin 3 13",
    "hobgoblin 3 prone",
    "corin 6",
    "bram 6",
    "cleric bless 4m attack +1",
)
SHELF = """<style>
  body { margin: 0; background: #2d2920 }
  main { display: flex; gap: 24px; width: max-content; padding: 28px }
  img { width: 330px; border: 7px solid #050403; border-radius: 30px; outline: 1px solid #5a5140 }
</style>"""


def play_into_the_fight(gm, api, campaign):
    def do(action, **fields):
        api.post(f"{campaign}/actions", json={"action": action, **fields}).raise_for_status()

    gm.open("Add foes")
    gm.send("▸ The toll bridge")
    ids = {one["name"]: one["id"] for one in api.get(campaign).json()["characters"]}
    do("start_combat", initiative={ids[name]: count for name, count in INITIATIVE.items()})
    for text in OPENING:
        do("command", text=text)
    for _ in range(len(INITIATIVE) + list(INITIATIVE).index("Bram")):
        do("next_turn")
    expect(gm.turn).to_contain_text("Round 2 · Bram")

    gm.open("Attack", gm.panel)
    gm.tick("Hobgoblin captain")
    gm.fill({"Attack": 19, "To confirm": 16, "Damage: the total": 12})
    gm.select("Critical card", "Opened Like a Letter")
    gm.send("Attack")
    expect(gm.hit_points("Hobgoblin captain")).to_have_text("20")


def phone_of(player, gm, visitors):
    gm.page.locator("#people").get_by_role("button", name=player).press("Enter")
    gm.open("Personal link")
    link = gm.dialog.get_by_label("opens this seat").input_value()
    gm.close()
    return Phone(visitors.phone(link, **LOOK)).live()


def side_by_side(browser, pictures):
    page = browser.new_page(device_scale_factor=1.25)
    sources = (base64.b64encode(picture).decode() for picture in pictures)
    images = "".join(f'<img src="data:image/png;base64,{source}">' for source in sources)
    page.set_content(f"{SHELF}<main>{images}</main>")
    return page.locator("main").screenshot()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(folder) as server,
        chromium.launched() as browser,
    ):
        demo, visitors = server.demo(), Visitors(browser)
        gm = Dashboard(visitors.laptop(server.origin + demo["url"], **LOOK))
        gm.page.get_by_role("link", name="The Salt Road").click()
        campaign = f"/api/campaigns/{demo['campaigns']['cinematic']}"
        play_into_the_fight(gm.live(), server.api(demo["token"]), campaign)

        players = ("Sam", "Priya", "Jonas", "Mei", "Tom", "Ada")
        sam, _, jonas, mei, *_ = [phone_of(player, gm, visitors) for player in players]
        jonas.button("Table").tap()
        mei.button("Sheet").tap()
        card = sam.page.screenshot()
        sam.button("Put the card away").tap()
        pictures = [phone.live().page.screenshot() for phone in (sam, jonas, mei)]
        pictures.insert(1, card)
        gm.page.reload()
        expect(gm.page.locator("#people .here")).to_have_count(len(players))
        gm.page.mouse.move(0, 0)

        IMAGES.mkdir(parents=True, exist_ok=True)
        gm.page.screenshot(path=IMAGES / "dashboard.png")
        (IMAGES / "phones.png").write_bytes(side_by_side(browser, pictures))
        home = gm.page.url
        for name in ("odds", "journal", "house-rules"):
            gm.page.goto(home + name)
            gm.page.screenshot(path=IMAGES / f"{name}.png", scale="css")


if __name__ == "__main__":
    main()
