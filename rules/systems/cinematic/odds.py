"""What one attack by a foe can do: the two halves of `attacks.resolve`, each played every way."""

from functools import partial

from rules.decks import dealing
from rules.decks.faces import CardFace
from rules.models import Character
from rules.odds.duel import Duel
from rules.odds.enumeration import Chances
from rules.odds.stakes import Choice, Fate, Stakes, Words
from rules.play import Play
from rules.systems.cinematic import attacks, conditions, wounds
from rules.systems.cinematic.options import Options
from rules.systems.cinematic.sheet import sheet_of
from rules.systems.cinematic.weapons import Weapon
from rules.table import Table
from rules.wording import signed, spoken


class CinematicStakes(Stakes):
    words = (
        Words("Hit", "hit", "The roll meets the defense. A miss on Reflex can still do half."),
        Words("Wound", "wound", "It gives one wound or more."),
        Words("Drop", "drop their target", "Below 0 hit points, or otherwise unconscious."),
        Words("Mortal wound", "wound mortally", "At or past the mortal limit, new wounds counted."),
    )

    def numbers(self, table: Table, foe: Character, weapon: Weapon) -> str:
        against = "" if weapon.defense == "ac" else f" vs {spoken(weapon.defense).title()}"
        return f"{signed(weapon.bonus[0])}{against}, {weapon.damage}, {weapon.critical_text}"

    def choice(self, table: Table, options: Options) -> Choice | None:
        offered = options.criticals_give_a_choice and table.pile("critical").in_use
        return Choice("Given the choice, a critical is", "A wound", "A card") if offered else None

    def fates(self, duel: Duel, weapon: Weapon, *, chosen: bool) -> Chances[Fate]:
        foe, target, table = duel.foe, duel.target, duel.table
        offered = chosen and wounds.can_have_a_card(table, target)
        carded = offered and bool(dealing.faces(table, "critical", weapon.attack_type))

        def swing(play: Play) -> attacks.Swing:
            damage = partial(play.amount, "damage", weapon.damage)
            # Neither a fumble nor a wound's location changes the target's fate.
            return attacks.Swing(
                foe,
                target,
                weapon,
                weapon.bonus[0],
                damage,
                may_fumble=False,
                location="chest",
                carded=carded,
            )

        def land(outcome: attacks.Outcome, card: CardFace | None, play: Play) -> Fate:
            carried = len(table.wounds_of(target))
            attacks.deal_damage(play, swing(play), outcome, card)
            taken, mortal = len(table.wounds_of(target)) - carried, sheet_of(target).mortal
            return Fate(outcome != "miss", taken, conditions.is_down(target), bool(mortal))

        return duel.attack(swing, attacks.roll_to_hit, attacks.card_column, land)
