"""A campaign for tests to play, through the real write path."""

import sys
from collections import deque
from random import Random

from django.db import connection

from rules import campaigns, engine, visibility
from rules.actions.base import Move
from rules.scene import Scene, Snapshot
from rules.viewer import Viewer
from tests.factories import UserFactory


class LoadedDice(Random):
    """Shows the faces that a test has put in `faces`, then rolls from a fixed seed."""

    def __init__(self):
        super().__init__(1)
        self.faces = deque()

    def randint(self, low, high):
        if not self.faces:
            return super().randint(low, high)
        face = self.faces.popleft()
        assert low <= face <= high, f"a d{high} cannot show {face}"
        return face


def no_queries_from_rules():
    """A context in which any query made from inside an action's `run` fails."""

    def refuse(execute, sql, *args):
        frame = sys._getframe()
        while frame := frame.f_back:
            in_a_rule = frame.f_code.co_name == "run" and isinstance(
                frame.f_locals.get("self"), Move
            )
            assert not in_a_rule, f"a rule ran a query: {sql}"
        return execute(sql, *args)

    return connection.execute_wrapper(refuse)


class Game:
    def __init__(self, system="cinematic", user=None):
        self.user = user or UserFactory()
        self.gm = Viewer("gm", self.user.id, self.user.username)
        self.dice = LoadedDice()
        self.id = campaigns.found(self.user.id, {"name": "Test", "system": system}, self.dice).id

    def do(self, action, by=None, key="", **fields):
        request = {"action": action, **fields}
        return engine.perform(self.id, by or self.gm, request, key=key, random=self.dice)

    def preview(self, action, **fields):
        return visibility.summary(engine.preview(self.id, self.gm, {"action": action, **fields}))

    def will_roll(self, *faces):
        self.dice.faces.extend(faces)

    def seat(self, name="Sam"):
        return Viewer("player", self.do("add_player", name=name)["created"], name)

    def add(self, kind, name, player=None, hidden=False, public_name="", **sheet):
        fields = {"name": name, "hidden": hidden, "public_name": public_name, "sheet": sheet}
        return self.do("add_character", kind=kind, player=player and player.id, **fields)["created"]

    def hit(self, target, amount, **fields):
        return self.do("damage", targets=[target], amount=amount, **fields)

    def edit(self, target, by=None, **sheet):
        return self.do("edit_character", by, target=target, sheet=sheet)

    @property
    def table(self):
        return Snapshot.read(self.id).table

    def scene(self, viewer=None):
        return Scene(Snapshot.read(self.id), viewer or self.gm)

    def view(self, character, viewer=None):
        return self.scene(viewer).character(character)

    def details(self, character, viewer=None):
        return self.view(character, viewer).details

    def story(self, viewer=None):
        """The latest entry that this viewer can read."""
        return self.scene(viewer).log[0].summary
