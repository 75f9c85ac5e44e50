"""What one attack by a foe can do. Its d20 decides everything."""

from rules.models import Character
from rules.odds.duel import Duel
from rules.odds.enumeration import Chances
from rules.odds.stakes import Fate, Stakes, Words
from rules.play import Play
from rules.systems.esaene import attacks, conditions, harm
from rules.systems.esaene.weapons import Weapon
from rules.table import Table
from rules.wording import signed


class EsaeneStakes(Stakes):
    words = (
        Words("Hit", "hit", "The roll meets AC, and costs vitality."),
        Words("Wound", "cost wound points", "It costs wound points, or false life in their place."),
        Words("Drop", "drop their target", "Unconscious or dying."),
        Words("Left for dead", "leave nothing", "Both tracks at 0: death, with the flag raised."),
    )

    def numbers(self, table: Table, foe: Character, weapon: Weapon) -> str:
        base, critical = weapon.base_damage(foe.sheet.size), weapon.critical_value(foe.sheet.size)
        return f"{signed(weapon.bonus[0])}, base {base}, critical {critical}"

    def fates(self, duel: Duel, weapon: Weapon, *, chosen: bool) -> Chances[Fate]:
        target = duel.target
        swing = attacks.Swing(duel.foe, target, weapon, weapon.bonus[0])

        def attack(play: Play) -> Fate:
            body = harm.hardness(duel.table, target)
            hit = attacks.resolve(play, swing).outcome != "miss"
            wounded = harm.hardness(duel.table, target) < body
            return Fate(hit, wounded, conditions.is_down(target), not harm.takes_turns(target))

        return duel.chances(attack)
