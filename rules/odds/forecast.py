"""The odds of a saved encounter: each foe's attacks on each character, under two sets of rules."""

from collections import Counter
from functools import cache, partial
from typing import Any

from rules.decks import faces
from rules.fields import Key, Typed
from rules.models import Beast, Character, Encounter, Pile
from rules.odds import cards
from rules.odds.duel import Duel
from rules.odds.stakes import Stakes
from rules.odds.values import Attack, Foe, Forecast, Odds, Target
from rules.options import Options
from rules.refusals import Impossible
from rules.table import Table

# Attacks times characters. A party of 8 against 30 kinds of foe with 3 attacks each is 720.
MAX_PAIRS = 1000


class Question(Typed):
    # The preset to compare with. By default, the first that would change anything.
    preset: Key = ""
    # With full hit points, and no wounds or effects.
    unhurt: bool = False
    # The targets' answer to the system's `choice`.
    chosen: bool = False


def of(table: Table, stakes: Stakes, encounter: Encounter, question: Question) -> Forecast:
    """Changes nothing, and tells nothing of the order of a pile."""
    system, options = table.system, table.campaign.options
    presets = {key: one for key, one in options.presets().items() if not options.follows(one)}
    # A named variant says more than the rules as written, which come first.
    key = question.preset or next(reversed(presets), "")
    rule_sets = [options]
    if key:
        presets[key] = options.preset(key)
        rule_sets.append(options.changed(presets[key].values))

    def is_up(pc: Character) -> bool:
        return system.takes_turns(pc) if question.unhurt else not system.is_down(pc)

    party = [pc for pc in table.party if is_up(pc)]
    kinds: Counter[Beast] = Counter()
    for group in encounter.groups.select_related("beast"):
        kinds[group.beast] += group.count
    foes = [(_summoned(table, beast), count) for beast, count in kinds.items()]
    if (pairs := len(party) * sum(len(foe.sheet.weapons) for foe, _ in foes)) > MAX_PAIRS:
        raise Impossible(
            f"That is {pairs:,} pairs of an attack and a character, and the odds stop at "
            f"{MAX_PAIRS:,}. Split the encounter in two."
        )
    table.cards, deck = faces.load(table.all(Pile)), cache(partial(cards.factors, table))

    def attack(foe: Character, weapon: Any) -> Attack:
        def odds(rules: Options, pc: Character) -> Odds:
            duel = Duel(table, rules, foe, pc, deck, unhurt=question.unhurt)
            return Odds(stakes.fates(duel, weapon, chosen=question.chosen))

        named = partial(Attack, weapon.name, stakes.numbers(table, foe, weapon))
        try:
            return named([tuple(odds(rules, pc) for rules in rule_sets) for pc in party])
        except Impossible as refusal:
            return named([], refusal.sentence)

    return Forecast(
        [_target(table, pc, question) for pc in party],
        [pc.label for pc in table.party if not is_up(pc)],
        [
            Foe(foe.name, count, [attack(foe, one) for one in foe.sheet.weapons])
            for foe, count in foes
        ],
        presets,
        key,
        next(filter(None, (stakes.choice(table, rules) for rules in rule_sets)), None),
    )


def _target(table: Table, pc: Character, question: Question) -> Target:
    if question.unhurt:
        return Target(pc.label, table.system.template_of(pc.sheet).health, 0)
    return Target(pc.label, pc.sheet.health, len(table.wounds_of(pc)))


def _summoned(table: Table, beast: Beast) -> Character:
    foe = Character(id=table.campaign.next_id(), kind="foe", name=beast.name, sheet=beast.sheet)
    foe.hydrate(table.system)
    return foe
