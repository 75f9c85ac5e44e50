"""After a mortal wound: death, or bed and perhaps a scar (C27)."""

from rules.actions.base import Move, OwnMove
from rules.common import effects
from rules.durations import UNTIL_REMOVED
from rules.fields import Id
from rules.play import Play
from rules.refusals import Impossible
from rules.story import Span
from rules.systems.cinematic.locations import Place
from rules.systems.cinematic.options import options_of
from rules.systems.cinematic.sheet import sheet_of
from rules.wording import count, spoken


class DeclareDeath(OwnMove):
    verb = "declare_death"

    def run(self, play: Play) -> None:
        character = self.character(play)
        sheet, name = sheet_of(character), play.name(character)
        if sheet.dead:
            raise Impossible(f"{name} is already dead.")
        play.require(sheet.mortal or character.is_foe, f"{name} is not mortally wounded.")
        sheet.dead, sheet.mortal = True, None
        effects.stop_bleeding(play, character)
        play.tell(character, Span(" dies.", style="wound"))


class ChooseBedRest(OwnMove):
    verb = "choose_bed_rest"

    def run(self, play: Play) -> None:
        character = self.character(play)
        mortal = sheet_of(character).mortal
        if mortal is None:
            raise Impossible(f"{play.name(character)} is not mortally wounded.")
        mortal.in_bed = True
        nights = count(mortal.nights_left, "night")
        play.tell_of(character, character, f" will live, after {nights} of bed rest.")


class LeaveScar(Move):
    """Keeps one location's penalty for good."""

    verb = "leave_scar"
    amendable = ("location",)
    target: Id
    location: Place

    def run(self, play: Play) -> None:
        character = play.table.character(self.target)
        sheet = sheet_of(character)
        play.require(sheet.may_scar, "Only a mortal wound leaves a scar, and only one.")
        sheet.may_scar = False
        penalty = options_of(play.table).wound_locations[self.location].modifiers
        scar = effects.begin(
            play, character, f"scarred {spoken(self.location)}", UNTIL_REMOVED, penalty
        )
        effects.announce(play, character, scar)


class Revive(Move):
    """Takes back a death or a mortal wound, leaving 1 hit point."""

    verb = "revive"
    target: Id

    def run(self, play: Play) -> None:
        character = play.table.character(self.target)
        sheet = sheet_of(character)
        if not (sheet.dead or sheet.mortal):
            raise Impossible(f"{play.name(character)} is not dead or mortally wounded.")
        sheet.dead, sheet.mortal, sheet.stable, sheet.hp = False, None, False, max(1, sheet.hp)
        play.tell(character, Span(" returns to life.", style="good"))


ACTIONS = (DeclareDeath, ChooseBedRest, LeaveScar, Revive)
