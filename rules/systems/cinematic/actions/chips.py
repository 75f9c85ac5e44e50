"""Giving and spending chips, and the GM's rewards (C5 to C7, C14, C22)."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rules.actions.base import Amendment, Move, OwnMove
from rules.common import chips as ledger
from rules.common import effects
from rules.dice import Roll
from rules.durations import Duration
from rules.fields import KEY, WHOLE, Bonus, EntryId, Face, Id, Remark
from rules.models import Character
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Forbidden, Impossible, Malformed
from rules.systems.cinematic import checks, chips, conditions, falling, wounds
from rules.systems.cinematic.sheet import sheet_of
from rules.table import Table
from rules.wording import count, spoken

Few = Annotated[int, Field(ge=1, le=100), WHOLE]
Use = Literal[
    "before",
    "after",
    "reroll",
    "extra_action",
    "act_out_of_turn",
    "inspiration",
    "recall",
    "special",
    "ignore_wound",
    "cheat_death",
]


class GiveBlueChip(Move):
    """A player gives their own. The GM gives from the bank, or for the player named as `giver`."""

    verb = "give_blue_chip"
    amendable = ("to", "amount", "reason")
    to: Id
    giver: Id | None = None
    amount: Few = 1
    reason: Remark = ""

    def authorize(self, may: Permissions) -> None:
        if self.giver not in (None, may.actor.player_id):
            may.gm()

    def run(self, play: Play) -> None:
        giver_id = self.giver or play.actor.player_id
        giver = play.table.player(giver_id) if giver_id else None
        receiver = play.table.player(self.to)
        if giver is receiver:
            raise Impossible("A blue chip goes to another player.", "to")
        ledger.move(play, chips.BLUE, self.amount, giver, receiver, self.reason or "a gift")
        given = "a blue chip" if self.amount == 1 else count(self.amount, "blue chip")
        why = f": {self.reason}" if self.reason else ""
        play.tell(giver or "The GM", f" gives {given} to ", receiver, why, ".")


class AwardHeroPoint(Move):
    verb = "award_hero_point"
    amendable = ("target", "amount", "reason")
    target: Id
    amount: Few = 1
    reason: Remark = ""

    def run(self, play: Play) -> None:
        chips.award(play, play.table.character(self.target), self.amount, self.reason)


class SpendHeroPoint(OwnMove):
    """`ally` takes the bonus of `before` or `after` at half.

    With an `entry`, `after` and `reroll` work that entry out again. They reach its first d20,
    or the one whose key is `roll_key`; `roll` is the face of a real reroll.
    """

    verb = "spend_hero_point"
    use: Annotated[Use, KEY]
    ally: Id | None = None
    wound: Id | None = None
    entry: EntryId | None = None
    roll_key: Remark = ""
    roll: Face | None = None

    def authorize(self, may: Permissions) -> None:
        may.own(self.target)
        may.tend(self.ally)
        if self.wound is not None:
            may.own(may.see_wound(self.wound).id)

    def amendment(self, table: Table) -> Amendment | None:
        if self.entry is None:
            return None
        if self.use not in ("after", "reroll"):
            raise Malformed("Only “after” and “reroll” change a roll that was made.", "use")
        return Amendment(self.entry, twist=self._twist)

    def run(self, play: Play) -> None:
        hero = self.character(play)
        if self.use == "ignore_wound":
            self._ignore_wound(play, hero)
        elif self.use == "cheat_death":
            _cheat_death(play, hero)
        elif self.use in ("before", "after"):
            self._boost(play, hero)
        else:
            chips.spend(play, hero, spoken(self.use))

    def _twist(self, rolls: list[Roll]) -> tuple[str, dict[str, Any]]:
        roller = self.ally or self.target
        if self.use == "reroll" and roller != self.target:
            raise Forbidden("A reroll is only for the hero's own roll.")
        for roll in rolls:
            if (
                roll.used
                and roll.is_check
                and roll.who == roller
                and self.roll_key in ("", roll.key)
            ):
                if roll.twists and self.use == "reroll":
                    raise Impossible("A hero point has already gone into that roll.")
                return roll.key, {"use": self.use, "by": self.target, "face": self.roll}
        raise Impossible("That entry holds no d20 roll of that character's.")

    def _boost(self, play: Play, hero: Character) -> None:
        roller, before = play.table.character(self.ally or hero.id), self.use == "before"
        full = checks.BEFORE_THE_ROLL if before else checks.AFTER_THE_ROLL
        bonus = checks.boost(hero, roller, full)
        whose = () if roller is hero else (" for ", roller)
        chips.spend(play, hero, f"+{bonus} on the {'next' if before else 'last'} roll", *whose)
        if before:
            name = "hero point" if roller is hero else f"{hero.public_label}’s hero point"[-60:]
            if effects.has(play.table, roller, name.lower()):
                raise Impossible("A hero point is already waiting on that roll.")
            effects.begin(play, roller, name, Duration("roll"), {"d20": bonus})

    def _ignore_wound(self, play: Play, hero: Character) -> None:
        """C22. With no wound named, the oldest."""
        counted = wounds.counted(play.table, hero)
        wound = next((wound for wound in counted if self.wound in (None, wound.id)), None)
        if wound is None:
            raise Impossible(f"{play.name(hero)} has no such wound to ignore.", "wound")
        play.require(play.table.combat, "A wound can be ignored only during a combat.")
        chips.spend(play, hero, f"ignoring the {spoken(wound.location)} wound for this combat")
        wound.ignored = True


class Reward(Move):
    """C14: for good storytelling, a `modifier` on the next roll, or an extra move or attack."""

    verb = "reward"
    target: Id
    prize: Annotated[Literal["modifier", "extra_move", "extra_attack"], KEY] = "modifier"
    modifier: Bonus = 2

    def run(self, play: Play) -> None:
        character = play.table.character(self.target)
        if self.prize == "modifier":
            won = effects.begin(
                play, character, "good story", Duration("roll"), {"d20": self.modifier}
            )
        else:
            fight = play.table.fight
            play.require(fight, "An extra move or attack is for combat.", "prize")
            turns = "0" if fight and fight.acting == character.id else "1"
            won = effects.begin(play, character, spoken(self.prize), Duration("turns", turns))
        effects.announce(play, character, won)


def _cheat_death(play: Play, hero: Character) -> None:
    sheet, before = sheet_of(hero), conditions.states(hero)
    if not (sheet.dead or sheet.mortal):
        raise Impossible(f"{play.name(hero)} is not facing death.")
    play.require(not (sheet.mortal and sheet.mortal.in_bed), "The weeks in bed have been chosen.")
    chips.spend(play, hero, "cheating death", cost=2)
    sheet.dead, sheet.mortal, sheet.may_scar, sheet.stable = False, None, False, True
    # An ignored wound counts again when the combat ends, and must not undo this then.
    sheet.hp = falling.mortal_limit(play.table, hero, after_combat=True) + 1
    effects.stop_bleeding(play, hero)
    falling.settle(play, hero, before)


ACTIONS = (GiveBlueChip, AwardHeroPoint, SpendHeroPoint, Reward)
