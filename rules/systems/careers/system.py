from types import MappingProxyType

from rules.models import Character
from rules.modifiers import Total
from rules.system import System
from rules.systems.careers import (
    characters,
    commands,
    converting,
    health,
    magic,
    pools,
    sample,
    spells,
    trials,
    view,
)
from rules.systems.careers.actions import ACTIONS
from rules.systems.careers.conditions import CONDITIONS, STATES, STATS, shifts
from rules.systems.careers.options import Options
from rules.systems.careers.rehearsal import TrialRoll
from rules.systems.careers.sheet import Sheet, sheet_of
from rules.table import Table


class Careers(System):
    key = "careers"
    name = "Careers"
    blurb = "Pools of d10s and skill magic. Experience buys dots, and a career halves some prices."
    sheet_type = Sheet
    sheet_has_secrets = True
    options_type = Options
    actions = ACTIONS
    stakes = (
        "Careers has no weapons, armor or wounds: you name each attack’s difficulty and damage at "
        "the table, so there is nothing to work out beforehand. The roller shows the exact chance "
        "of any pool before it is thrown."
    )
    rehearsal = TrialRoll
    conditions = CONDITIONS
    state_texts = STATES
    stats = STATS
    rests = health.RESTS
    has_wounds = False
    track_name = "health"
    journal_marks = MappingProxyType({"award_xp": "level", "buy": "level"})
    initiative_die = pools.SIDES

    is_down = staticmethod(health.is_down)
    describe = staticmethod(view.describe)
    convert = staticmethod(converting.convert)
    template_of = staticmethod(characters.template_of)
    welcome = staticmethod(characters.welcome)
    corrected = staticmethod(characters.corrected)
    due = staticmethod(magic.due)
    shift_timers = staticmethod(magic.shift_timers)
    finish_rest = staticmethod(health.wake)
    start_turn = staticmethod(health.bleed)
    read_command = staticmethod(commands.read)
    play_sample = staticmethod(sample.play)

    # For this system's own dialogs.
    resisting = staticmethod(pools.chance_to_resist)
    try_build = staticmethod(trials.try_build)
    odds = staticmethod(trials.odds)
    gist = staticmethod(spells.gist)

    def states(self, character: Character) -> list[str]:
        return ["down"] * health.is_down(character)

    def initiative_bonus(self, table: Table, character: Character) -> Total:
        return pools.initiative(sheet_of(character), shifts(table, character))
