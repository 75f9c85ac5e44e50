import pytest

from tests.game import Game


class CareersGame(Game):
    def __init__(self):
        super().__init__("careers")

    def hero(self, career="soldier", *favored, name="Hale", player=None, xp=500, **sheet):
        return self.add("pc", name, player, career=career, favored=list(favored), xp=xp, **sheet)

    def healer(self, kind="pc", name="Mira", player=None, **sheet):
        """Medicine 2 with magic 3, and 10 magic points."""
        healing = {"magic_power": 2, "willpower": 5, "skills": "medicine 2 magic 3"}
        return self.add(kind, name, player, **healing | sheet)

    def buy(self, who, trait, name="", dots=1, **fields):
        """The price of each dot."""
        buying = {"target": who, "trait": trait, "name": name, **fields}
        return [self.do("buy", **buying)["cost"] for _ in range(dots)]

    def pool(self, who, attribute, skill, **fields):
        return self.do("roll_pool", target=who, attribute=attribute, skill=skill, **fields)["pool"]

    def refused(self, refusal, sentence, action, by=None, **fields):
        revision = self.table.campaign.revision
        with pytest.raises(refusal, match=sentence):
            self.do(action, by, **fields)
        assert self.table.campaign.revision == revision


@pytest.fixture
def game(db):
    return CareersGame()
