import pytest

from tests.game import Game


class Table(Game):
    """Bram is the rulebook's example: Con 14, level 5 and 30 hit points, so a wound is worth 19."""

    def __init__(self):
        super().__init__("freehold")
        self.sam = self.seat("Sam")
        self.bram = self.hero("Bram", self.sam)

    def hero(self, name, player=None, **sheet):
        usual = {"level": 5, "max_hp": 30, "abilities": {"con": 14, "dex": 16}}
        return self.add("pc", name, player, **usual | sheet)

    def fight(self):
        """An ogre, who acts first, and Bram."""
        self.ogre = self.add("foe", "Ogre", max_hp=59, ac=11)
        self.do("start_combat", initiative={self.ogre: 20, self.bram: 10})
        return self

    def hit(self, amount, target=None, **fields):
        return self.do("damage", targets=[target or self.bram], amount=amount, **fields)["entry"]

    def wound(self, track, use="soak", **fields):
        return self.do("take_wound", target=self.bram, track=track, use=use, **fields)

    def scar(self, *tracks, **fields):
        for track in tracks:
            self.do("add_wound", target=self.bram, track=track, **fields)

    def rest(self, kind="long", targets=None, **fields):
        return self.do("rest", targets=targets or [self.bram], kind=kind, **fields)

    def turns(self, how_many):
        for _ in range(how_many):
            self.do("next_turn")

    @property
    def sheet(self):
        return self.details(self.bram)

    @property
    def states(self):
        return set(self.view(self.bram).conditions)


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def fight(table):
    return table.fight()
