import pytest

from rules.journal import search
from rules.journal.reader import Reader
from rules.journal.recap import Recap
from tests.game import Game


class Journal:
    """A game, and its journal as anyone reads it."""

    def __init__(self, game):
        self.game = game

    def reader(self, viewer=None):
        return Reader(self.game.id, viewer or self.game.gm)

    def recap(self, viewer=None, session=None, until=None):
        reader = self.reader(viewer)
        return Recap(reader, reader.chapter(session), until)

    def moments(self, viewer=None, session=None):
        passages = self.recap(viewer, session).passages
        return [(one.title, moment.kind) for one in passages for moment in one.moments]

    def charted(self, name, viewer=None, session=None):
        return next(one for one in self.recap(viewer, session).chart.strips if one.name == name)

    def search(self, viewer=None, **query):
        return search.find(self.reader(viewer), search.Query(**query), far=True)

    def found(self, viewer=None, **query):
        return [entry.id for entry in self.search(viewer, **query).entries]


@pytest.fixture
def journal(game):
    return Journal(game)


@pytest.fixture
def journal_of(db):
    return lambda system: Journal(Game(system))


@pytest.fixture
def bram(game, sam):
    return game.add("pc", "Bram", sam, max_hp=26, abilities={"con": 16})
