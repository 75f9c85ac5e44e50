"""What one attack by a foe can do, to a player who takes a wound only to stay standing (F5)."""

from functools import partial

from rules.decks.faces import CardFace
from rules.models import Character, Combat
from rules.odds.duel import Duel
from rules.odds.enumeration import Chances
from rules.odds.stakes import Fate, Stakes, Words
from rules.play import Play
from rules.systems.freehold import attacks, conditions, offers, wounds
from rules.systems.freehold.totals import Totals
from rules.systems.freehold.weapons import Weapon
from rules.table import Table


class FreeholdStakes(Stakes):
    words = (
        Words("Hit", "hit", "The roll meets AC, or the save fails."),
        Words("Wound", "force a wound", "It takes the last hit point: take a wound, or fall."),
        Words("Drop", "drop their target", "At 0 hit points even with the hit cut by a wound."),
        Words("Death", "kill outright", "Massive damage even with the hit cut by a wound."),
    )

    def numbers(self, table: Table, foe: Character, weapon: Weapon) -> str:
        now = Totals(table, foe)
        if weapon.save:
            return f"{weapon.save.title()} DC {now.save_dc(weapon).text}, {weapon.damage}"
        return f"{now.attack(weapon).text}, {weapon.damage}"

    def fates(self, duel: Duel, weapon: Weapon, *, chosen: bool) -> Chances[Fate]:
        target, table = duel.target, duel.table
        if not table.combat:
            # Only a hit in combat offers a wound.
            table.add(Combat(began_at=table.clock))

        def swing(play: Play) -> attacks.Swing:
            return attacks.Swing(duel.foe, target, weapon, partial(play.amount, "damage"))

        def land(outcome: attacks.Outcome, card: CardFace | None, play: Play) -> Fate:
            attacks.deal_damage(play, swing(play), outcome, card)
            hit = outcome in ("hit", "critical")
            if not conditions.is_down(target):
                return Fate(hit)
            fight, (cut, _) = offers.notes(table, target), wounds.worth(table, target)
            life = offers.outcome(fight, offers.lessened(fight, fight.events[0], cut))
            return Fate(hit, True, life.hp == 0, life.dead)

        return duel.attack(swing, attacks.roll_to_hit, attacks.card_column, land)
