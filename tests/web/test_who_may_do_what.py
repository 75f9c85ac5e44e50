"""Every action, for the whole cast, with the requests that random play would send."""

from importlib import import_module
from random import Random

import pytest
from django.db import transaction

from rules import bestiary, store
from rules.models import Deck
from rules.scene import Snapshot
from tests.game import Game
from tests.rules.contract import generators
from tests.rules.contract.pick import Pick
from tests.web import marks
from tests.web.action_rules import BY_SYSTEM, COMMON
from tests.web.cast import ANYONE, SEATED, gather
from tests.web.people import Api

TRIES = 25
# These name who helps, which would keep anyone else from helping.
HELPERS = {"healer", "caster"}


class Table:
    """Mid-fight, on the owner's turn. The owner holds every pc, and the other player none."""

    def __init__(self, system):
        self.game = game = Game(system)
        self.kit = import_module(f"tests.rules.contract.systems.{system}")
        cast, self.owner = gather(game)
        self.apis = {part: Api(token, game.id) for part, (_, token) in cast.items()}
        bram = game.add("pc", "Bram", self.owner, **self.kit.HERO)
        self.hidden, _ = marks.plant(game.do, bram, system)
        gone = game.add("npc", "Edda", **self.kit.MOOK)
        game.do("remove_characters", targets=[gone])
        game.do("start_combat", initiative={bram: 99})
        late = game.add("pc", "Odo", self.owner, **self.kit.HERO)
        game.do("leave_combat", target=late)
        game.do("damage", targets=[late], amount=17)
        game.do("add_effect", targets=[bram], name="bless")
        game.do("set_counter", target=bram, name="ki", maximum=2)
        if "add_wound" in self.kit.GENERATORS:
            pick = Pick(Random(0), Snapshot.read(game.id), self.owner, self.kit, {})
            game.do("add_wound", **self.kit.GENERATORS["add_wound"](pick) | {"target": bram})
        hit = game.do("damage", self.owner, targets=[bram], amount=1)["entry"]
        undone = game.do("rename_player", self.owner, player=self.owner.id, name="Kim")["entry"]
        game.do("undo", self.owner)
        # What a generator leaves to chance, but the rule turns on.
        self.settled = {
            "undo": {"entry": hit},
            "redo": {"entry": undone},
            "amend": {"entry": hit, "fields": {"amount": 2}, "dice": {}},
            "restore_character": {"target": gone},
            "rename_player": {"player": self.owner.id},
        }
        self.snapshot = Snapshot.read(game.id)
        saving = game.user.id, self.snapshot.table.campaign
        beast = bestiary.save_beast(*saving, {"name": "Rat"}, None).id
        ambush = {"name": "Ambush", "groups": [{"beast": beast}]}
        encounter = bestiary.save_encounter(*saving, ambush, None).id
        decks = dict(Deck.objects.values_list("kind", "id"))
        self.shelf = {"beast": beast, "encounter": encounter, **decks}

    def requests(self, verb):
        pick = Pick(Random(verb), self.snapshot, self.owner, self.kit, self.shelf)
        for _ in range(TRIES):
            fields = (generators.COMMON | self.kit.GENERATORS)[verb](pick)
            kept = {name: value for name, value in fields.items() if name not in HELPERS}
            yield kept | self.settled.get(verb, {})

    def lets(self, person, verb, fields):
        """A refusal by the game's own rules, 409, comes only after the person has been let in."""
        with transaction.atomic():
            reply = self.apis[person].attempt(verb, **fields)
            changed = store.find(self.game.id).revision != self.snapshot.revision
            transaction.set_rollback(True)
        where = person, verb, fields, reply.text
        assert reply.status_code in ((200, 400, 403, 404, 409) if person in SEATED else (401, 404))
        assert changed == (reply.status_code == 200), where
        assert person == "gm" or not marks.secrets_in(reply.text, self.hidden), where
        return reply.status_code in (200, 409)

    def admitted(self, verb, expected):
        """Everyone tries once. Those with a seat go on until all who should get in have."""
        found, trying = set(), ANYONE
        for number, fields in enumerate(self.requests(verb)):
            found |= {person for person in trying if self.lets(person, verb, fields)}
            trying = SEATED - found
            if found >= expected and number >= 2:
                break
        return found


@pytest.mark.django_db
@pytest.mark.rule("T3", "T4")
@pytest.mark.parametrize("system", ["shared", *BY_SYSTEM])
def test_only_the_right_people_take_each_action_and_the_rest_change_nothing(system):
    table = Table("cinematic" if system == "shared" else system)
    rules = BY_SYSTEM.get(system, COMMON)
    assert {verb: table.admitted(verb, people) for verb, people in rules.items()} == rules
