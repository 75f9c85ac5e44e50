"""Play with no pointer: the focus is always somewhere, and can always be seen."""

from playwright.sync_api import expect

_IN_SIGHT = """() => {
  const held = document.activeElement;
  const { left, top, width, height } = held.getBoundingClientRect();
  const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
  const ringed = getComputedStyle(held).outlineStyle !== "none";
  return held !== document.body && ringed && held.contains(onTop);
}"""


class Keys:
    """Every step ends by looking for the focus."""

    def __init__(self, screen):
        self.screen, self.page = screen, screen.page

    def look(self):
        self.page.wait_for_function(_IN_SIGHT)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.look()

    def type(self, text):
        self.page.keyboard.type(text)

    def tab_to(self, control):
        for _ in range(30):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.press("Tab")
        raise AssertionError(f"Tab does not reach {control}")

    def open(self, key):
        self.page.keyboard.press(key)
        expect(self.screen.dialog).to_be_visible()
        self.look()

    def act(self, key, told):
        self.page.keyboard.press(key)
        expect(self.screen.newest).to_contain_text(told)
        expect(self.screen.dialog).to_be_hidden()
        self.look()


def test_the_gm_runs_a_whole_fight(party):
    gm = party.gm()
    keys = Keys(gm)
    keys.open("f")
    keys.type("Worg")
    keys.tab_to(gm.field("Hit points"))
    keys.type("30")
    keys.act("Enter", "Worg")

    keys.open("c")
    keys.act("Enter", "initiative")
    for name, count in (("bram", 30), ("worg", 20), ("isolde", 10)):
        keys.press("/")
        keys.type(f"{name} init {count}")
        keys.act("Enter", f"initiative {count}")
        keys.press("Escape")
    keys.act("n", "Bram’s turn")

    keys.open("a")
    keys.tab_to(gm.dialog.get_by_role("checkbox", name="Worg"))
    keys.press("Space")
    keys.tab_to(gm.field("Attack"))
    keys.type("15")
    keys.act("Enter", "Worg takes")
    keys.act("n", "Worg’s turn")
    expect(gm.row("Worg").locator("th button")).to_be_focused()
    keys.press("k")
    keys.type("13")
    keys.act("Enter", "Bram takes 13")

    # Tabbing down the roster would select each row on the way to the panel.
    keys.press("Enter")
    keys.tab_to(gm.panel.get_by_role("button", name="Cure or correct"))
    expect(gm.panel).to_have_accessible_name("Bram")
    keys.open("Enter")
    keys.tab_to(gm.button("Cure the wound"))
    keys.act("Enter", "wound")
    expect(gm.panel.get_by_role("button", name="Cure or correct")).to_have_count(0)
    expect(gm.row("Bram").locator("th button")).to_be_focused()
    keys.act("u", "Undone")

    keys.press("Enter", "Tab")
    keys.act("n", "Isolde’s turn")
    expect(gm.row("Isolde").locator("th button")).to_be_focused()
    keys.press("d", "Escape")
    keys.open("c")
    keys.act("Enter", "Combat ends")


def test_the_focus_outlives_its_row_and_the_field_for_the_ticked(party):
    party.foes("Rat", 2)
    gm = party.gm()
    keys = Keys(gm)
    keys.press("j", "j")
    party.do("remove_characters", targets=[party.ids["Rat 1"]])
    expect(gm.rows).to_have_count(3)
    keys.look()
    keys.tab_to(gm.page.get_by_label("Tick Rat 2"))
    keys.press("Space")
    keys.tab_to(gm.page.get_by_label("For the ticked"))
    keys.type("4")
    keys.act("Enter", "Rat 2 takes 4")


def test_tab_reaches_the_button_of_a_refusal(party):
    party.fight("Bram", "Isolde")
    gm = party.gm()
    keys = Keys(gm)
    keys.press("d")
    keys.type("3\n")
    expect(gm.newest).to_contain_text("takes 3")
    party.damage("Bram", 2)
    expect(gm.newest).to_contain_text("takes 2")
    gm.press("Undo", gm.page.locator("#log > li").nth(1))
    expect(gm.button("Undo both")).to_be_visible()
    keys.press("Tab")
    expect(gm.button("Undo both")).to_be_focused()
    keys.act("Enter", "Undone")


def test_a_phone_keeps_the_focus_when_its_banner_goes_and_clear_of_its_tabs(party):
    party.fight("Bram", "Isolde")
    sam = party.phone("Sam", viewport={"width": 360, "height": 500})
    keys = Keys(sam)
    keys.tab_to(sam.button("End turn"))
    keys.act("Enter", "Isolde’s turn")


def test_the_wounds_to_treat_before_a_rest_follow_the_table(party):
    party.damage("Bram", 13, location="left_leg")
    gm = party.gm()
    keys = Keys(gm)
    keys.open("r")
    treat = gm.dialog.get_by_role("button", name="Treat")
    gm.fill({"Nights": 3})
    treat.focus()
    party.damage("Isolde", 10, location="weapon_arm")
    expect(treat).to_have_count(2)
    expect(treat.first).to_be_focused()
    expect(gm.field("Nights")).to_have_value("3")
    gm.open(treat.last.inner_text(), gm.dialog.get_by_role("listitem").filter(has_text="Isolde"))
    expect(gm.dialog).to_contain_text("Treat Isolde’s")
    gm.close()

    keys.open("t")
    party.do("undo")
    expect(treat).to_have_count(1)


def test_a_preview_that_has_not_changed_keeps_the_focus(party):
    gm = party.gm()
    Keys(gm).open("t")
    preview = gm.dialog.get_by_role("list", name="What will happen")
    preview.focus()
    with gm.page.expect_response("**/preview"):
        party.do("command", text="roll 1d6")
    expect(gm.dialog.locator(".htmx-request")).to_have_count(0)
    expect(preview).to_be_focused()
