"""A campaign in session, set up through the API so that a test can start where it matters."""

from tests.browser.screens import Dashboard, Phone

FIGHTER = {
    "class_name": "Fighter",
    "max_hp": 26,
    "ac": 18,
    "abilities": {"con": 16},
    "saves": {"fortitude": 6, "reflex": 3, "will": 1},
    "weapons": [{"name": "Longsword", "bonus": "+8", "damage": "1d8+4", "threat": 19}],
}
ROGUE = {"class_name": "Rogue", "max_hp": 20, "ac": 16, "abilities": {"con": 12}, "evasion": True}


class Party:
    """Sam plays Bram, a fighter of 26 hit points and Con 16. Priya plays Isolde, a rogue of 20."""

    heroes = (("Sam", "Bram", FIGHTER), ("Priya", "Isolde", ROGUE))

    def __init__(self, game, origin, visitors, signed_in):
        self.game, self.do = game, game.do
        self.address = origin + game.path
        self._origin, self._visitors, self._signed_in = origin, visitors, signed_in
        self.seats, self.ids = {}, {}
        for player, character, sheet in self.heroes:
            self.seat(player, character, **sheet)
        self.do("start_session")

    def seat(self, player, character, **sheet):
        self.seats[player] = self.game.seat(player)
        self.ids[character] = self.game.add("pc", character, self.seats[player], **sheet)

    def foes(self, name, count=1, max_hp=20, **fields):
        sheet = {"max_hp": max_hp, "ac": 15}
        self.do("add_character", kind="foe", name=name, count=count, sheet=sheet, **fields)
        self.ids = {one["name"]: one["id"] for one in self.game.state["characters"]}

    def fight(self, *order):
        counts = {self.ids[name]: 40 - place for place, name in enumerate(order)}
        self.do("start_combat", initiative=counts)

    def damage(self, name, amount, **fields):
        return self.do("damage", targets=[self.ids[name]], amount=amount, **fields)

    def character(self, name):
        return next(one for one in self.game.state["characters"] if one["id"] == self.ids[name])

    def logged(self, action):
        return [entry for entry in self.game.state["log"] if entry["action"] == action]

    def gm(self, **options):
        page = self._visitors.laptop(self.address, storage_state=self._signed_in, **options)
        return Dashboard(page).live()

    def phone(self, player, **options):
        page = self._visitors.phone(self._origin + self.seats[player]["url"], **options)
        return Phone(page).live()
