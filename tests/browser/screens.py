"""The screens, as the people at the table use them."""

import re

from playwright.sync_api import expect


class Screen:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.newest = page.locator("#log > li").first
        self.complaint = page.locator("#complaint")
        self.bubble = page.locator("#bubble")

    def live(self):
        expect(self.page.locator("#link")).to_have_text("live")
        return self

    def overhear(self):
        """A list that grows with each message of the page's stream."""
        heard = []
        session = self.page.context.new_cdp_session(self.page)
        session.on("Network.eventSourceMessageReceived", lambda event: heard.append(event["data"]))
        session.send("Network.enable")
        return heard

    def button(self, name, within=None):
        """In the dialog while one is open, since the page behind it is out of reach."""
        scope = within or self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, name, within=None):
        """By keyboard: a second click on one spot, at a test's speed, would be a double tap."""
        self.button(name, within).press("Enter")

    def open(self, name, within=None):
        """Presses a button that brings a dialog, and waits for that dialog."""
        self.page.evaluate("document.querySelector('.dialog')?.setAttribute('data-old', '')")
        self.press(name, within)
        expect(self.page.locator("dialog[open] > .dialog:not([data-old])")).to_be_visible()

    def field(self, label):
        return self.dialog.get_by_label(label, exact=True).filter(visible=True)

    def fill(self, fields):
        for label, value in fields.items():
            self.field(label).fill(str(value))

    def select(self, label, option):
        self.dialog.get_by_role("combobox", name=label, exact=True).select_option(label=option)

    def tick(self, *labels):
        for label in labels:
            self.dialog.locator("label").filter(has_text=starting(label), visible=True).check()

    def unfold(self, summary):
        self.dialog.locator("summary").get_by_text(summary, exact=True).click()

    def send(self, name):
        self.press(name)
        expect(self.dialog).to_be_hidden()

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_be_hidden()


class Dashboard(Screen):
    def __init__(self, page):
        super().__init__(page)
        self.bar = page.get_by_label("Command", exact=True)
        self.rows = page.locator("#roster > tr")
        self.panel = page.locator("#panels > [data-on]")
        self.turn = page.locator("#turn h2")

    def row(self, name):
        return self.page.locator(f'#roster > [data-name="{name}"]')

    def hit_points(self, name):
        return self.row(name).locator(".health b")

    def amount(self, name):
        return self.page.get_by_label(f"Damage or healing for {name}", exact=True)

    def choose(self, name):
        self.row(name).locator("th button").press("Enter")
        expect(self.panel.get_by_role("heading", level=2)).to_have_text(name)

    def enter(self, name, text):
        self._submit(self.amount(name), text)

    def command(self, text):
        self._submit(self.bar, text)
        self.bar.blur()

    def key(self, key):
        self.page.keyboard.press(key)

    def _submit(self, field, text):
        before = self.page.locator("body").get_attribute("data-revision")
        field.fill(str(text))
        field.press("Enter")
        expect(field).to_have_value("")
        expect(self.page.locator("body")).not_to_have_attribute("data-revision", before)


class Phone(Screen):
    def __init__(self, page):
        super().__init__(page)
        self.status = page.locator("#status")
        self.hit_points = page.locator(".vitals[data-on] > p > b")
        self.call = page.locator("#turn")
        self.card = page.locator("#card")
        self.table = page.locator("#table")

    def tab(self, name):
        self.press(name, self.page.get_by_role("navigation"))

    def chips(self, words):
        return self.status.get_by_role("img", name=words, exact=True)


def starting(words):
    return re.compile(rf"^\s*{re.escape(words)}")
