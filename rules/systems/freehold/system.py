from types import MappingProxyType

from rules.common.rests import Sleeper
from rules.models import Character
from rules.play import Play
from rules.system import System
from rules.systems.freehold import (
    checks,
    commands,
    converting,
    glory,
    harm,
    life,
    offers,
    recovery,
    sample,
    tracks,
    view,
)
from rules.systems.freehold.actions import ACTIONS
from rules.systems.freehold.conditions import CONDITIONS, STATES, is_down, states, takes_turns
from rules.systems.freehold.life import Event, Life
from rules.systems.freehold.odds import FreeholdStakes
from rules.systems.freehold.options import Options, options_of
from rules.systems.freehold.rehearsal import TrialHit
from rules.systems.freehold.sheet import FATAL_EXHAUSTION, Sheet, sheet_of
from rules.systems.freehold.totals import STATS, Test, Totals
from rules.table import Table


class Freehold(System):
    key = "freehold"
    name = "Freehold"
    blurb = "5e. Sleep is uncertain, and a wound is a price that the player chooses to pay."
    sheet_type = Sheet
    options_type = Options
    actions = ACTIONS
    stakes = FreeholdStakes()
    rehearsal = TrialHit
    conditions = CONDITIONS
    state_texts = STATES
    rests = recovery.RESTS
    journal_marks = MappingProxyType({"lethal_wound": "wound"})
    after_a_hit = ("take_wound", "lethal_wound")
    chips = glory.KINDS
    stats = STATS

    states = staticmethod(states)
    is_down = staticmethod(is_down)
    takes_turns = staticmethod(takes_turns)
    describe = staticmethod(view.describe)
    convert = staticmethod(converting.convert)
    due = staticmethod(harm.due)
    end_turn = staticmethod(harm.end_turn)
    read_command = staticmethod(commands.read)
    play_sample = staticmethod(sample.play)

    def template_of(self, sheet: Sheet) -> Sheet:
        passing = {"hp", "temp_hp", "exhaustion", *Sheet.kept_by_the_rules}
        return Sheet.model_validate(sheet.model_dump(exclude=passing))

    def welcome(self, play: Play, character: Character, replaces: Character | None) -> None:
        sheet = sheet_of(character)
        sheet.hp = min(sheet.hp, sheet.maximum)
        sheet.dead |= sheet.exhaustion >= FATAL_EXHAUSTION
        life.tidy(sheet)
        if replaces:
            glory.bequeath(play, replaces, character)

    def corrected(self, play: Play, character: Character, before: Sheet) -> None:
        """A change to hit points joins the combat's record. One to the death saves ends it."""
        table, sheet = play.table, sheet_of(character)
        sheet.lost_hp = tracks.lost_hp(sheet, table.wounds_of(character))
        if sheet.hp == before.hp == before.maximum:
            # One who was unhurt stays so when the maximum is raised.
            sheet.hp = sheet.maximum
        if sheet.hp > before.hp and sheet.dead:
            play.require(False, f"{play.name(character)} is dead.")
            sheet.dead, sheet.exhaustion = False, min(sheet.exhaustion, FATAL_EXHAUSTION - 1)
        fates = Life.model_fields.keys() - {"hp", "temp_hp"}
        if any(getattr(sheet, name) != getattr(before, name) for name in fates):
            offers.close_all(character)
        if (sheet.life(), sheet.maximum) != (before.life(), before.maximum):
            shift = min(sheet.hp, sheet.maximum) - min(before.hp, sheet.maximum)
            event = Event(kind="correction", amount=shift, temporary=sheet.temp_hp - before.temp_hp)
            sheet.hp, sheet.temp_hp = before.hp, before.temp_hp
            offers.record(table, character, event)
            life.tidy(sheet)
        if sheet.exhaustion >= FATAL_EXHAUSTION and not sheet.dead:
            offers.record(table, character, Event(kind="death"))
        harm.settle(play, character, before.life())

    def shift_timers(self, table: Table, seconds: int) -> None:
        for character in table.characters:
            sheet_of(character).shift_timers(seconds)

    def finish_rest(self, play: Play, sleeper: Sleeper, *, disturbed: bool) -> None:
        if not disturbed:
            recovery.wake(play, sleeper)

    def end_combat(self, play: Play) -> None:
        glory.end_combat(play)
        recovery.close_hit_dice(play.table)

    def initiative_bonus(self, table: Table, character: Character) -> Test:
        return Totals(table, character).roll("initiative")

    def roll_initiative(
        self, play: Play, character: Character, face: int | None
    ) -> tuple[int, str]:
        bonus = self.initiative_bonus(play.table, character)
        result = checks.d20(play, character, "initiative", bonus, face)
        return result.total, result.how

    def start_turn(self, play: Play, character: Character) -> None:
        asked = options_of(play.table).own_death_saves and character.player_id
        harm.start_turn(play, character, own_roll=bool(asked and play.table.fight))
