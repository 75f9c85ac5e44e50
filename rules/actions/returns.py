"""Bringing a character back to the table."""

from rules import store
from rules.actions.base import Move
from rules.common import effects, roster
from rules.fields import Id
from rules.models import Character, Effect, Player
from rules.play import Play
from rules.refusals import Impossible, Unseen
from rules.table import Table
from rules.viewer import Viewer

_WITHIN_A_FIGHT = (Effect.Until.ROUNDS, Effect.Until.TURNS, Effect.Until.COMBAT)


class RestoreCharacter(Move):
    """A pc or an npc that was taken off the table returns, with its sheet and its wounds."""

    verb = "restore_character"
    reworkable = False
    target: Id

    def fetch(self, table: Table, actor: Viewer) -> None:
        store.recall_character(table, self.target)

    def run(self, play: Play) -> None:
        table = play.table
        character = table.find(Character, self.target)
        if character is None or character.is_foe:
            raise Unseen("No such pc or npc has left this table.", "target")
        if not character.archived:
            raise Impossible(f"{play.name(character)} is already at the table.", "target")
        roster.check_room(table, 1)
        character.archived = False
        roster.number(table, character)
        holder = table.find(Player, character.player_id)
        if holder and holder.in_play:
            play.subjects.add(f"uses:{holder.id}")
        else:
            character.player_id = None
        play.tell_of(character, character, " is back at the table.")
        effects.end_all(play, character, lambda effect: effect.until in _WITHIN_A_FIGHT)
        for wound in table.wounds_of(character):
            # The clock may have been set back meanwhile.
            early = max(0, wound.taken_at - table.clock)
            wound.taken_at -= early
            wound.festers_at -= early
        play.system.corrected(play, character, character.sheet.model_copy(deep=True))


ACTIONS = (RestoreCharacter,)
