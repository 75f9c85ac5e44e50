import pytest


class Fight:
    """Order A, B, C, in round 1. A and B are pcs with players, and C is a foe."""

    def __init__(self, game):
        self.game = game
        self.sam, self.kit = game.seat("Sam"), game.seat("Kit")
        self.a = game.add("pc", "A", self.sam, max_hp=20)
        self.b = game.add("pc", "B", self.kit, max_hp=20)
        self.c = game.add("foe", "C", max_hp=20)
        game.do("start_combat", initiative={self.a: 20, self.b: 15, self.c: 10})

    def turn(self, viewer=None):
        """Such as "B1": B is acting, in round 1."""
        scene = self.game.scene(viewer)
        return f"{scene.character(scene.combat.acting).name}{scene.combat.round}"

    def next(self, times=1):
        """Ends some turns, and lists those that began."""
        begun = []
        for _ in range(times):
            self.game.do("next_turn")
            begun.append(self.turn())
        return " ".join(begun)


@pytest.fixture
def fight(game):
    return Fight(game)
