"""Random choices from a table as it stands: mostly sensible ones, sometimes not."""

from rules.models import Character, Effect, Wound
from tests.rules.contract.secrets import MARK

NOBODY = 7


class Pick:
    def __init__(self, random, snapshot, actor, kit, shelf):
        self.random = random
        self.table = snapshot.table
        self.log = snapshot.log
        self.actor = actor
        # The system's own module, and the ids of a beast, an encounter and the decks.
        self.kit = kit
        self.shelf = shelf

    def chance(self, odds):
        return self.random.random() < odds

    def number(self, low, high):
        return self.random.randint(low, high)

    def one(self, *options):
        return self.random.choice(options)

    def maybe(self, odds=0.3, **fields):
        return {name: value for name, value in fields.items() if self.chance(odds)}

    def id_of(self, rows, wanted=lambda row: True):
        fitting = [row for row in rows if wanted(row)]
        rows = fitting if fitting and self.chance(0.9) else rows
        return self.random.choice(rows).id if rows else NOBODY

    def character(self, wanted=lambda character: True):
        return self.id_of(self.table.characters, wanted)

    def departed(self):
        gone = Character.objects.filter(campaign=self.table.campaign, archived=True)
        return self.id_of(list(gone.order_by("id")), lambda one: not one.is_foe)

    def own(self, wanted=lambda character: True):
        mine = self.actor.player_id
        return self.character(lambda one: mine in (None, one.player_id) and wanted(one))

    def hero(self, wanted=lambda character: True):
        return self.own(lambda one: not one.is_foe and wanted(one))

    def several(self):
        return [self.own() for _ in range(self.one(1, 1, 2, 3))]

    def ordinary(self):
        """One with no secret on it, which the GM can safely reveal or hand to a player."""
        return self.id_of([one for one in self.table.characters if not self.is_secret(one.id)])

    def is_secret(self, character_id):
        return any(one.id == character_id and MARK in one.name for one in self.table.characters)

    def word_for(self, character_id, word):
        """What the GM writes on a secret creature is a secret too."""
        return f"{MARK} {word}" if self.actor.is_gm and self.is_secret(character_id) else word

    def fighter(self, wanted=lambda slot: True):
        slots = self.table.combat.occupied if self.table.combat else []
        fitting = {slot.character for slot in slots if wanted(slot)}
        return self.own(lambda one: one.id in fitting)

    def player(self):
        return self.id_of(self.table.players, lambda one: one.id != self.actor.player_id)

    def wound(self, wanted=lambda wound: True):
        return self.id_of(self.table.all(Wound), wanted)

    def effect(self):
        return self.id_of(self.table.all(Effect))

    def entry(self, wanted=lambda entry: True):
        return self.id_of(self.log[: self.one(2, 6, 12)], wanted)

    def amount(self):
        return self.one(0, 1, 3, 7, 13, 17, 30, "2d6", "1d8+4", "4d6kh3")
