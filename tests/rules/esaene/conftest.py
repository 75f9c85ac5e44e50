import pytest

from tests.game import Game


class Evening(Game):
    """A game with Esaene's verbs."""

    def attack(self, attacker, target, roll, **fields):
        fields = {"weapon": "Rapier"} | fields
        return self.do("attack", attacker=attacker, target=target, roll=roll, **fields)

    def fight(self, *order):
        self.do("start_combat", initiative={one: 40 - place for place, one in enumerate(order)})

    def sleep(self, target, kind="night", **fields):
        return self.do("rest", targets=[target], kind=kind, **fields)

    def spend(self, hero, use, **fields):
        return self.do("spend_conviction", target=hero, use=use, **fields)

    def say(self, text):
        return self.do("command", text=text)

    def tracks(self, target):
        details = self.details(target)
        return details.vitality, details.wound_points

    def conditions(self, target):
        return set(self.view(target).conditions)

    def weapon(self, wielder, **weapon):
        self.do("set_weapon", target=wielder, weapon=weapon)
        return self.details(wielder).attacks[-1]


@pytest.fixture
def game(db):
    return Evening("esaene")


@pytest.fixture
def sam(game):
    return game.seat("Sam")


@pytest.fixture
def wren(game, sam):
    """Sam's rogue, with the rulebook's vitality of 30 and Con of 14."""
    sheet = {"class_name": "Rogue", "level": 3, "max_vitality": 30, "ac": 15}
    rapier = {"name": "Rapier", "bonus": "+8/+3"}
    return game.add("pc", "Wren", sam, abilities={"con": 14}, weapons=[rapier], **sheet)


@pytest.fixture
def mage(game):
    sheet = {"class_name": "Mage", "level": 3, "max_vitality": 12, "max_mana": 20}
    return game.add("pc", "Ysolde", game.seat("Mei"), abilities={"cha": 14}, **sheet)


@pytest.fixture
def troll(game):
    return game.add("foe", "Troll", max_vitality=60, ac=15, abilities={"con": 18})
