from types import MappingProxyType
from typing import Any

from rules.common import chips as ledger
from rules.common.rests import Sleeper
from rules.d20.conditions import CONDITIONS
from rules.d20.system import D20System
from rules.models import Character, Player
from rules.play import Play
from rules.systems.cinematic import (
    checks,
    commands,
    converting,
    falling,
    levels,
    recovery,
    sample,
    view,
    wounds,
)
from rules.systems.cinematic.actions import ACTIONS
from rules.systems.cinematic.chips import (
    BLUE,
    HERO,
    KINDS,
    end_session,
    join_session_late,
    start_session,
)
from rules.systems.cinematic.conditions import STATES, is_down, states
from rules.systems.cinematic.odds import CinematicStakes
from rules.systems.cinematic.options import Options
from rules.systems.cinematic.rehearsal import TrialHit
from rules.systems.cinematic.sheet import FightNotes, Sheet, sheet_of
from rules.systems.cinematic.totals import STATS, Totals
from rules.systems.cinematic.trials import Workshop
from rules.table import Table
from rules.wording import MINUTE


class Cinematic(D20System):
    key = "cinematic"
    name = "Cinematic"
    blurb = "Pathfinder 1e. Hit points return overnight; wounds are real, and they fester."
    sheet_type = Sheet
    options_type = Options
    actions = ACTIONS
    stakes = CinematicStakes()
    rehearsal = TrialHit
    conditions = CONDITIONS
    state_texts = STATES
    rests = recovery.RESTS
    chips = KINDS
    round_seconds = MINUTE
    fight_seconds = MINUTE
    uses_decks = True
    stats = STATS
    workshop = Workshop
    import_questions = converting.QUESTIONS
    journal_marks = MappingProxyType({"leave_scar": "scar", "choose_bed_rest": "mend"})
    after_a_hit = ("leave_scar",)

    totals = staticmethod(Totals)
    d20 = staticmethod(checks.d20)
    states = staticmethod(states)
    is_down = staticmethod(is_down)
    describe = staticmethod(view.describe)
    convert = staticmethod(converting.convert)
    due = staticmethod(wounds.due)
    start_session = staticmethod(start_session)
    join_session_late = staticmethod(join_session_late)
    end_session = staticmethod(end_session)
    start_turn = staticmethod(falling.start_turn)
    read_command = staticmethod(commands.read)
    play_sample = staticmethod(sample.play)

    def takes_turns(self, character: Character) -> bool:
        sheet = sheet_of(character)
        return not (is_down(character) if character.is_foe else sheet.dead or sheet.mortal)

    def usual_rest(self, table: Table, character: Character) -> str:
        return "bed" if sheet_of(character).mortal else "night"

    def describe_player(self, table: Table, player: Player) -> dict[str, Any]:
        return {
            "blue_chips": ledger.held(table, player, BLUE),
            "won_last_session": player.won_last_session,
        }

    def template_of(self, sheet: Sheet) -> Sheet:
        passing = {"hp", "temp_hp", "nonlethal", *Sheet.kept_by_the_rules}
        return Sheet.model_validate(sheet.model_dump(exclude=passing))

    def welcome(self, play: Play, character: Character, replaces: Character | None) -> None:
        sheet = sheet_of(character)
        sheet.hp = min(sheet.hp, sheet.max_hp)
        if character.is_pc:
            ledger.move(play, HERO, 1, None, character, "a new character")
        if replaces:
            levels.start_as_replacement(play, character)
        levels.fit(sheet)
        levels.include_bonuses(character)
        falling.settle(play, character, [])

    def welcome_player(self, play: Play, player: Player) -> None:
        if play.table.campaign.in_session:
            ledger.move(play, BLUE, 1, None, player, "joined during the session")

    def corrected(self, play: Play, character: Character, before: Sheet) -> None:
        sheet = sheet_of(character)
        levels.corrected(before, sheet)
        if sheet.hp == before.hp == before.max_hp:
            # One who was unhurt stays so when the maximum is raised.
            sheet.hp = sheet.max_hp
        sheet.hp = min(sheet.hp, sheet.max_hp)
        if sheet.hp > before.hp and sheet.mortal:
            if not play.actor.is_gm:
                falling.check_can_be_healed(play, character)
            falling.lift_mortal_wound(play.table, character)
        # A replacement whose level is set by hand has nothing left to catch up.
        sheet.behind &= sheet.level == before.level
        levels.include_bonuses(character)
        falling.settle(play, character, states(character))

    def finish_rest(self, play: Play, sleeper: Sleeper, *, disturbed: bool) -> None:
        if not disturbed:
            recovery.wake(play, sleeper)

    def enter_combat(self, play: Play, character: Character) -> None:
        sheet_of(character).fight.came_wounded = bool(play.table.wounds_of(character))

    def end_combat(self, play: Play) -> None:
        play.table.campaign.fights_since_level += bool(play.table.fight)
        for character in play.table.characters:
            sheet_of(character).fight = FightNotes()
            for wound in play.table.wounds_of(character):
                wound.ignored = False
            # A wound that counts again brings the mortal limit closer.
            falling.settle(play, character, states(character))
