"""Random legal and illegal play, in every system. EVENINGS=200 explores further than CI does."""

import os
from collections import Counter
from contextlib import closing
from importlib import import_module
from random import Random

import pytest
from django.db import transaction

from rules import actions, bestiary, commands, engine, spares, store
from rules.models import Deck
from rules.refusals import AgainstTheRules, Depended, Misfit, Refusal
from rules.scene import Scene, Snapshot
from rules.systems import SYSTEMS
from rules.viewer import SCREEN, Viewer
from tests.factories import table_of
from tests.game import Game, no_queries_from_rules
from tests.rules.contract import generators, secrets, soundness
from tests.rules.contract.pick import Pick
from tests.rules.contract.secrets import MARK

EVENINGS = int(os.environ.get("EVENINGS", "4"))
STEPS = 100
JUNK = (None, "", "x" * 300, "\0", "9d", -1, 0, 2**70, 1.5, True, [], [[]], {}, {"a": None})
# Junk in these could be a GM's valid order to give a secret away.
NEVER_JUNK = {"hidden", "public_name", "secret", "name"}


def kit_of(system):
    return import_module(f"tests.rules.contract.systems.{system}")


def shown(scene):
    parts = ("combat", "characters", "players", "decks", "log", "may_act")
    return {part: getattr(scene, part) for part in parts}


class Evening:
    def __init__(self, system, user, done):
        self.kit, self.done, self.sound = kit_of(system), done, False
        self.generators = generators.COMMON | self.kit.GENERATORS
        self.savepoint = transaction.savepoint()
        self.game = Game(system, user)
        self.table = table_of("fumble", "2d6", (2, 7, {"bleed": "1"}), (6, 10, {})).id
        self.start = soundness.game_state(soundness.rows(self.game.id))
        self.decks, self.verbs = soundness.cards_by_deck(), []
        self.followed = Snapshot.read(self.game.id)
        self.seen = []
        engine.table_changed.connect(self.follow)

    def follow(self, table, entries, **kwargs):
        self.followed = self.followed.after(table, entries)

    def gather(self, seed):
        game, kit = self.game, self.kit
        self.random = Random(seed)
        game.dice.seed(seed)
        game.add("pc", "Bram", game.seat("Sam"), **kit.HERO)
        game.add("pc", "Ilse", game.seat("Kit"), **kit.HERO)
        game.add("pc", "Odo", **kit.HERO)
        game.add("foe", "Rat", **kit.MOOK)
        game.add("foe", f"{MARK} lurker", hidden=True, **kit.SECRET_FOE)
        game.add("foe", f"{MARK} double", public_name="Beggar", **kit.SECRET_FOE)
        campaign = self.followed.table.campaign
        form = {"name": f"{MARK} beast", "notes": MARK, "sheet": kit.SECRET_FOE}
        beast = bestiary.save_beast(game.user.id, campaign, form, None).id
        form = {"name": f"{MARK} ambush", "groups": [{"beast": beast}]}
        encounter = bestiary.save_encounter(game.user.id, campaign, form, None).id
        decks = dict(Deck.objects.filter(starter=True).values_list("kind", "id"))
        self.shelf = {"beast": beast, "encounter": encounter, "table": self.table, **decks}
        self.check()

    def someone_acts(self):
        """A player tries first, half of the time. What they cannot do, the GM then tries."""
        self.sound = False
        verb = self.next_verb()
        trying = self.random.choice([[], [self.random.choice(self.onlookers)]])
        for actor in [*trying, self.game.gm]:
            if self.attempt(actor, self.request(actor, verb)):
                self.done[verb] += 1
                break
        self.sound = True

    def next_verb(self):
        if not self.verbs:
            weights = generators.WEIGHTS | self.kit.WEIGHTS
            self.verbs = [verb for verb in self.generators for _ in range(weights.get(verb, 1))]
            self.random.shuffle(self.verbs)
        return self.verbs.pop()

    def request(self, actor, verb):
        pick = Pick(self.random, self.fresh, actor, self.kit, self.shelf)
        fields = self.generators[verb](pick) | pick.maybe(0.05, override=True)
        if pick.chance(0.1):
            fields[pick.one("surplus", *sorted(fields.keys() - NEVER_JUNK))] = pick.one(*JUNK)
        return {"action": verb, **fields}

    def attempt(self, actor, request):
        before = self.rows
        print(f"{actor.key}: {request}")
        try:
            reply = self.game.do(by=actor, **request)
        except Misfit:
            # Only an edited log may bring this refusal.
            raise
        except Refusal as refusal:
            assert soundness.rows(self.game.id) == before
            self.check_told(actor, [refusal.sentence, refusal.field])
            return self.insist(actor, request, refusal)
        self.check()
        self.check_told(actor, reply)
        self.done["by a player"] += not actor.is_gm
        if self.random.random() < 0.25:
            self.check_there_and_back(before)
        return True

    def insist(self, actor, request, refusal):
        if not actor.is_gm or self.random.random() < 0.3:
            return False
        if isinstance(refusal, AgainstTheRules):
            assert not request.get("override"), "an overruling was refused by a rule (T5)"
            how = "override"
        elif isinstance(refusal, Depended) and request["action"] == "undo":
            how = "cascade"
        else:
            return False
        succeeded = self.attempt(actor, request | {how: True})
        self.done[how] += succeeded
        return succeeded

    def check_there_and_back(self, before):
        """Undo what was just done or redo what was just undone, then the other way (T24)."""
        after = self.rows
        was, now = (
            {entry for entry, undone_at, _ in rows["Entry"] if undone_at is None}
            for rows in (before, after)
        )
        ways = [("redo", sorted(was - now)), ("undo", sorted(was - now, reverse=True))]
        if now - was:
            ways = [("undo", now - was), ("redo", now - was)]
        for (verb, entries), expected in zip(ways, (before, after), strict=True):
            for entry in entries:
                print(f"checking: {verb} {entry}")
                self.game.do(verb, entry=entry)
            found = soundness.rows(self.game.id)
            assert soundness.game_state(found) == soundness.game_state(expected)
        self.check()

    def check(self):
        self.rows, self.fresh = soundness.rows(self.game.id), Snapshot.read(self.game.id)
        table = self.fresh.table
        self.check_kept_in_memory(table)
        soundness.check_the_gm_misses_nothing(self.fresh)
        soundness.check_chips(self.rows)
        soundness.check_cards(self.rows, self.decks)
        soundness.check_nothing_dangles(table)
        self.onlookers = [SCREEN, *[Viewer("player", p.id, p.name) for p in table.players] * 4]
        for viewer in dict.fromkeys([self.game.gm, *self.onlookers]):
            scene = shown(Scene(self.fresh, viewer))
            assert shown(Scene(self.followed, viewer)) == scene
            self.check_told(viewer, scene)

    def check_kept_in_memory(self, table):
        """Servers play on copies, and follow each other by the log. Neither may drift."""
        spares.offer(self.followed.table)
        soundness.check_alike(self.followed.table, table)
        kept = spares._spares.get(self.followed.table, {})
        soundness.check_alike(spares.take(store.find(self.game.id)), table)
        spares._spares[self.followed.table] = kept
        for seen in self.seen[-2:]:
            if found := spares.following(seen.table, seen.log[0].id):
                soundness.check_alike(found[0], table)
                gm = self.game.gm
                assert shown(Scene(seen.after(*found), gm)) == shown(Scene(self.fresh, gm))
                self.done["followed"] += 1
        self.seen.append(self.fresh)

    def check_told(self, viewer, sent):
        if not viewer.is_gm:
            secrets.check(sent, self.fresh.table, viewer)

    def close(self):
        engine.table_changed.disconnect(self.follow)
        try:
            if self.sound:
                for entry, undone_at, _ in reversed(self.rows["Entry"]):
                    if undone_at is None:
                        self.game.do("undo", entry=entry)
                assert soundness.game_state(soundness.rows(self.game.id)) == self.start
        finally:
            transaction.savepoint_rollback(self.savepoint)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_action_has_a_generator(system):
    verbs = {*actions.of(SYSTEMS[system]), commands.VERB}
    assert (generators.COMMON | kit_of(system).GENERATORS).keys() == verbs


@pytest.mark.rule("T3", "T5", "T21", "T24", "T25", "T27", "C8")
@pytest.mark.parametrize("system", SYSTEMS)
def test_random_play_breaks_no_promise(game, system):
    done = Counter()
    # Plain seeds: those that Hypothesis draws shift with whichever modules happen to be imported.
    # Each step hangs on all before it, so shrinking would gain nothing. A failure lists the steps.
    for seed in range(EVENINGS):
        print(f"Evening {seed}")
        with no_queries_from_rules(), closing(Evening(system, game.user, done)) as evening:
            evening.gather(seed)
            for _ in range(STEPS):
                evening.someone_acts()

    verbs = actions.of(SYSTEMS[system])
    never = [verb for verb in verbs if not done[verb]]
    assert len(never) <= len(verbs) // 5, f"these never succeeded: {never}"
    assert done["followed"] > EVENINGS * STEPS // 4
    assert all(done[way] for way in ("undo", "redo", "amend", "cascade", "override", "by a player"))
