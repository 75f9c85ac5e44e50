from types import MappingProxyType

from rules.d20.system import D20System
from rules.models import Character
from rules.play import Play
from rules.systems.esaene import (
    aids,
    commands,
    converting,
    conviction,
    harm,
    recovery,
    sample,
    view,
)
from rules.systems.esaene.actions import ACTIONS
from rules.systems.esaene.conditions import CONDITIONS, STATES, all_states, is_down, states
from rules.systems.esaene.odds import EsaeneStakes
from rules.systems.esaene.options import Options
from rules.systems.esaene.rehearsal import TrialEvocation
from rules.systems.esaene.sheet import CLASSES, Sheet, sheet_of
from rules.systems.esaene.totals import Totals
from rules.table import Table
from rules.wording import listed


class Esaene(D20System):
    key = "esaene"
    name = "Esaene"
    blurb = "3.5 with vitality and wound points. No damage dice: the margin of a hit is what hurts."
    sheet_type = Sheet
    options_type = Options
    actions = ACTIONS
    stakes = EsaeneStakes()
    rehearsal = TrialEvocation
    conditions = CONDITIONS
    state_texts = STATES
    rests = recovery.RESTS
    track_name = "vitality"
    journal_marks = MappingProxyType({"spend_conviction": "chip", "death_flag": "chip"})

    totals = staticmethod(Totals)
    d20 = staticmethod(conviction.d20)
    states = staticmethod(states)
    all_states = staticmethod(all_states)
    is_down = staticmethod(is_down)
    takes_turns = staticmethod(harm.takes_turns)
    describe = staticmethod(view.describe)
    convert = staticmethod(converting.convert)
    due = staticmethod(aids.due)
    finish_rest = staticmethod(recovery.wake)
    start_turn = staticmethod(harm.start_turn)
    usual_rest = staticmethod(recovery.usual_rest)
    read_command = staticmethod(commands.read)
    play_sample = staticmethod(sample.play)

    def template_of(self, sheet: Sheet) -> Sheet:
        passing = {*sheet.maxima, *Sheet.kept_by_the_rules}
        return Sheet.model_validate(sheet.model_dump(exclude=passing))

    def welcome(self, play: Play, character: Character, replaces: Character | None) -> None:
        sheet = sheet_of(character)
        _check_class(play, character)
        for track, maximum in sheet.maxima.items():
            setattr(sheet, track, min(getattr(sheet, track), maximum))
        if character.is_pc:
            conviction.size_pools(play.table)
        harm.settle(play, character, [])

    def corrected(self, play: Play, character: Character, before: Sheet) -> None:
        sheet = sheet_of(character)
        if sheet.class_name != before.class_name:
            _check_class(play, character)
        for track, maximum in sheet.maxima.items():
            # A track that was full stays so when its maximum is raised.
            was_full = getattr(sheet, track) == getattr(before, track) == before.maxima[track]
            setattr(sheet, track, maximum if was_full else min(getattr(sheet, track), maximum))
        revived = before.vitality == before.wound_points == 0 < sheet.vitality + sheet.wound_points
        if revived and not play.actor.is_gm:
            play.require(False, f"Only the GM can bring {play.name(character)} back from that.")
        if sheet.level != before.level or character.is_pc != bool(sheet.conviction_pool):
            conviction.size_pools(play.table)
        harm.settle(play, character, all_states(play.table, character))

    def shift_timers(self, table: Table, seconds: int) -> None:
        for sheet in map(sheet_of, table.characters):
            if sheet.lapsed_at is not None:
                sheet.lapsed_at += seconds
            if sheet.opening:
                sheet.opening.until += seconds

    def end_combat(self, play: Play) -> None:
        for character in play.table.characters:
            sheet = sheet_of(character)
            sheet.extra_actions, sheet.opening = [], None


def _check_class(play: Play, character: Character) -> None:
    known = sheet_of(character).class_name.title() in CLASSES
    classes = f"The classes are {listed(CLASSES)}. Bard, cleric and druid are traditions."
    play.require(known or not character.is_pc, classes, "sheet.class_name")
