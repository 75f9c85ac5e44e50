"""An untidy evening for any campaign: every action at random, with undo, redo and amendments."""

from contextlib import suppress
from importlib import import_module
from random import Random

from rules import bestiary, engine
from rules.models import Entry
from rules.refusals import Refusal
from rules.scene import Snapshot
from rules.viewer import Viewer
from tests.factories import deck_of, table_of
from tests.rules.contract import generators
from tests.rules.contract.pick import Pick

CARDS = [{"title": f"Nick {n}", "condition": "shaken", "duration": "1d4 rounds"} for n in range(5)]


class Evening:
    def __init__(self, campaign, gm, seed):
        self.id, self.gm, self.random = campaign.id, gm, Random(seed)
        self.kit = import_module(f"tests.rules.contract.systems.{campaign.system}")
        form = {"name": f"Ghoul of {campaign.id}", "notes": "Hungry", "sheet": self.kit.MOOK}
        beast = bestiary.save_beast(gm.id, campaign, form, None).id
        form = {"name": "The crypt", "groups": [{"beast": beast, "count": 2}]}
        encounter = bestiary.save_encounter(gm.id, campaign, form, None).id
        decks = {kind: deck_of(kind, *CARDS).id for kind in ("critical", "fumble")}
        table = table_of("critical", "d20", (1, 9, CARDS[0]), (10, 20, CARDS[1])).id
        self.shelf = {"beast": beast, "encounter": encounter, "table": table, **decks}

    def do(self, action, by=None, **fields):
        request = {"action": action, **fields}
        return engine.perform(self.id, by or self.gm, request, random=self.random)

    def play(self, steps):
        makers = generators.COMMON | self.kit.GENERATORS
        weights = generators.WEIGHTS | self.kit.WEIGHTS
        verbs = [verb for verb in makers for _ in range(weights.get(verb, 1))]
        verbs *= steps // len(verbs) + 1
        for verb in self.random.sample(verbs, steps):
            snapshot = Snapshot.read(self.id)
            players = [Viewer("player", one.id, one.name) for one in snapshot.table.players]
            for actor in [*self.random.sample(players, min(1, len(players))), self.gm]:
                fields = makers[verb](Pick(self.random, snapshot, actor, self.kit, self.shelf))
                with suppress(Refusal):
                    self.do(verb, actor, **fields)
                    break

    def take_back(self, count):
        """Undoes the latest entries, and gives them in the order in which they can be redone."""
        latest = standing(self.id)[:count]
        for entry in latest:
            self.do("undo", entry=entry)
        return latest[::-1]


def standing(campaign_id):
    """The entries that are not undone, newest first."""
    log = Entry.objects.filter(campaign_id=campaign_id, undone_at=None)
    return list(log.order_by("-id").values_list("id", flat=True))
