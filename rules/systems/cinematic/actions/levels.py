"""Building a character, levelling the party, and each one's choices for a level."""

from typing import Annotated

from pydantic import Field

from rules import visibility
from rules.actions.arrivals import Arrival, Kind
from rules.actions.base import Move, OwnMove
from rules.d20.abilities import Ability
from rules.fields import KEY, WHOLE, Line, Positive
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible, Malformed
from rules.story import Span, working
from rules.systems.cinematic import building, conditions, falling, levels
from rules.systems.cinematic.classes import HIT_DICE, CharacterClass
from rules.systems.cinematic.formulas import Formulas
from rules.systems.cinematic.sheet import Sheet, sheet_of
from rules.wording import change, count, signed


class BuildCharacter(Arrival, building.Plan):
    """Makes a human from a class and bought `scores`, and works its totals out (C1 to C4).

    It starts at the party's `level` unless given one, and owes a `choose_level` for each past 1.
    """

    verb = "build_character"
    kind: Kind = "pc"

    def run(self, play: Play) -> None:
        over = self.spent - building.POINTS
        too_dear = f"Those scores cost {self.spent} points of {building.POINTS}. Lower one."
        play.require(over <= 0, too_dear, "scores")
        if self.human_bonus is None:
            raise Malformed("Choose the score that takes the human’s +2.", "human_bonus")
        named = "level" in self.model_fields_set
        level = self.level if named else levels.party_level(play.table.party)
        # A replacement is raised to its level as it arrives.
        sheet = building.build(self.model_copy(update={"level": 1 if self.replaces else level}))
        _tell_of_ranks(play, *self.bring(play, sheet))


class LevelParty(Move):
    """Raises each living pc's level, and its totals by C31. Each then owes a `choose_level`."""

    verb = "level_party"

    def run(self, play: Play) -> None:
        party = [character for character in play.table.party if not sheet_of(character).dead]
        if not party:
            raise Impossible("There is no party to level yet.")
        for character in party:
            levels.level_up(play, character)
        play.table.campaign.fights_since_level = 0
        asks = "The level’s bonuses apply now. Each phone asks for its own choices."
        play.tell(Span(asks, style="quiet"))


class ChooseLevel(OwnMove):
    """Gives the earliest pending level its class, hit die and boost (C4, C32).

    With `level`, it is refused unless that is the one pending. `by_hand` is for a typed sheet
    that already has the level's numbers.
    """

    verb = "choose_level"
    amendable = ("roll",)
    level: Positive | None = None
    # Left empty, it is the class of the last level.
    class_name: Line = ""
    own_class: CharacterClass | None = None
    roll: Annotated[int, Field(ge=1, le=max(HIT_DICE)), WHOLE] | None = None
    boost: Annotated[Ability, KEY] | None = None
    by_hand: bool = False

    def run(self, play: Play) -> None:
        character = self.character(play)
        sheet, name = sheet_of(character), play.name(character)
        if not sheet.pending or self.level not in (None, sheet.next_level):
            raise Impossible(f"{name} has no choice to make for that level. It may have been made.")
        if not self.by_hand:
            self._take(play, character)
        elif sheet.built:
            raise Impossible(f"{name} was built here, so each level needs its class.", "by_hand")
        else:
            play.tell_of(character, character, f"’s level {sheet.next_level} is entered by hand.")
            sheet.pending -= 1

    def _take(self, play: Play, character: Character) -> None:
        sheet, states = sheet_of(character), conditions.states(character)
        taken = levels.class_for(sheet, self.class_name or sheet.last_class, self.own_class)
        self._check_boost(play, sheet)
        before, (face, how) = sheet.model_copy(deep=True), self._hit_die(play, character, taken)
        levels.choose(sheet, taken, face, self.boost)
        if (counted := sheet.levels[-1].die) > face:
            how += f", counts as {counted} in the favored class"
        own, boost = visibility.holder(character), self.boost
        play.tell_of(
            character,
            character,
            f" takes level {before.next_level}: {change(before.max_hp, sheet.max_hp)} hit points",
            working(how, f"Con {signed(sheet.modifier('con'))} a level", to=own),
            ".",
        )
        raised = f", with {boost.title()} {sheet.abilities[boost]}" if boost else ""
        play.tell(character, f" is now {sheet.chosen_levels}{raised}.", to=own)
        _tell_of_ranks(play, character)
        falling.settle(play, character, states)

    def _hit_die(self, play: Play, character: Character, taken: CharacterClass) -> tuple[int, str]:
        sides = taken.hit_die
        if levels.least_roll(sheet_of(character), taken) == sides:
            return sides, f"the d{sides}’s maximum in the favored class"
        roll = play.dice.roll("the hit die", f"1d{sides}", character.id, self.roll, "roll")
        return roll.total, f"{roll.total} on 1d{sides}, {roll.source}"

    def _check_boost(self, play: Play, sheet: Sheet) -> None:
        level = sheet.next_level
        due = level in levels.BOOST_LEVELS
        if self.boost is None:
            play.require(not due, f"Level {level} adds +2 to a score. Choose which.", "boost")
            return
        play.require(due, f"Level {level} brings no boost.", "boost")
        full = f"{self.boost.title()} holds the +{levels.boost_cap(level)} that it may by now."
        play.require(levels.may_boost(sheet, self.boost), f"{full} Boost another score.", "boost")


def _tell_of_ranks(play: Play, character: Character) -> None:
    sheet = sheet_of(character)
    if sheet.built and not sheet.pending and (left := Formulas(sheet).ranks_left or 0) > 0:
        reminder = Span(f"{count(left, 'skill rank')} to place.", style="quiet")
        play.tell(reminder, to=visibility.holder(character), about=character)


ACTIONS = (BuildCharacter, LevelParty, ChooseLevel)
