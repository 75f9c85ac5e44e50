import pytest

from rules.d20.abilities import ABILITIES
from rules.d20.totals import SAVES
from tests.factories import deck_of
from tests.game import Game

LONGSWORD = {"name": "Longsword", "bonus": "+8/+3", "damage": "1d8+4", "threat": 19}
# All 30 points. With the human's +2, Str is 18.
SCORES = {"str": 16, "dex": 14, "con": 16, "wis": 14}
OF_A_STAT_BLOCK = {"ac", "touch", "flat_footed", "speed", "heal", "initiative", *SAVES, *ABILITIES}


class Evening(Game):
    """A game with Cinematic's verbs. It has no decks until a test stacks one."""

    def heal(self, target, amount, **fields):
        return self.do("heal", targets=[target], amount=amount, **fields)

    def wound(self, target, *locations):
        """Wounds that cost no hit points. Returns the last one's id."""
        for location in locations:
            self.do("add_wound", target=target, location=location)
        return self.wounds(target)[-1].id

    def afflict(self, target, name, **fields):
        return self.do("add_effect", targets=[target], name=name, **fields)

    def attack(self, attacker, target, **fields):
        """At +5 for 4 slashing, unless a weapon or other numbers are given."""
        typed = {} if "weapon" in fields else {"bonus": 5, "damage": 4, "attack_type": "slashing"}
        return self.do("attack", attacker=attacker, target=target, **typed | fields)

    def spend(self, hero, use, **fields):
        return self.do("spend_hero_point", target=hero, use=use, **fields)

    def build(self, by=None, **plan):
        """A favored fighter with Con 16, unless the plan says otherwise."""
        plan = {"scores": SCORES, "human_bonus": "str"} | plan
        return self.do("build_character", by, **plan)["created"]

    def level(self, target, **choices):
        """Levels the party, and makes this one's choices. A boost goes to Int unless named."""
        self.do("level_party")
        boost = {} if self.details(target).level % 4 else {"boost": "int"}
        return self.do("choose_level", target=target, **boost | choices)

    def fight(self, *order):
        self.do("start_combat", initiative={one: 20 - place for place, one in enumerate(order)})

    def turns(self, count):
        for _ in range(count):
            self.do("next_turn")

    def wait(self, hours=0, minutes=0):
        return self.do("advance_time", minutes=hours * 60 + minutes)

    def sleep(self, target, kind="night", **fields):
        return self.do("rest", targets=[target], kind=kind, **fields)

    def stack(self, kind, *cards):
        self.do("choose_deck", deck=kind, source=deck_of(kind, *cards).id)

    def hp(self, target):
        return self.details(target).hp

    def wounds(self, target):
        return self.details(target).wounds

    def locations(self, target):
        return [wound.location for wound in self.wounds(target)]

    def conditions(self, target):
        return set(self.view(target).conditions)

    def numbers(self, target):
        """Those that a foe has too."""
        every = self.every_number(target).items()
        return {name: value for name, value in every if name.split()[0] in OF_A_STAT_BLOCK}

    def every_number(self, target):
        """Totals by name, and each roll's bonus as "will roll"."""
        details = self.details(target)
        rolls = {f"{name} roll": total.value for name, total in details.rolls.items()}
        return {name: total.value for name, total in details.totals.items()} | rolls

    def hero_points(self, target):
        return self.details(target).hero_points

    def blue_chips(self, player):
        return self.scene().player(player.id).details["blue_chips"]


@pytest.fixture
def game(db):
    evening = Evening()
    for deck in evening.scene().decks:
        evening.do("choose_deck", deck=deck)
    return evening


@pytest.fixture
def priya(game):
    return game.seat("Priya")


@pytest.fixture
def bram(game, sam):
    """Sam's fighter, the one of the rulebook's examples."""
    saves = {"fortitude": 6, "reflex": 2, "will": 1}
    return game.add(
        "pc", "Bram", sam, max_hp=26, abilities={"con": 16}, ac=17, saves=saves, weapons=[LONGSWORD]
    )


@pytest.fixture
def isolde(game, priya):
    """Priya's rogue."""
    sheet = {"abilities": {"dex": 16}, "saves": {"reflex": 6}, "heal_skill": 4, "evasion": True}
    return game.add("pc", "Isolde", priya, max_hp=20, ac=16, **sheet)


@pytest.fixture
def ogre(game):
    return game.add("foe", "Ogre", max_hp=100, ac=15, saves={"fortitude": 6, "will": 3})
