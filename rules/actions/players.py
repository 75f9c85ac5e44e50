"""The people at the table, and which characters are theirs (T1)."""

from rules import named
from rules.actions.base import Move
from rules.fields import Id, Name
from rules.models import Player
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Forbidden, Impossible
from rules.table import Table

MAX_PLAYERS = 50


class AddPlayer(Move):
    verb = "add_player"
    name: Name

    def run(self, play: Play) -> None:
        if len(play.table.players) >= MAX_PLAYERS:
            raise Impossible(f"This table is full: it seats {MAX_PLAYERS} players.", "name")
        _check_name_is_free(play.table, self.name)
        player = play.table.add(Player(name=self.name))
        play.tell(player, " takes a seat.")
        play.system.welcome_player(play, player)
        play.reply["created"] = player.id


class RenamePlayer(Move):
    verb = "rename_player"
    open_to_onlookers = True
    player: Id
    name: Name

    def authorize(self, may: Permissions) -> None:
        if self.player != may.actor.player_id:
            may.gm()

    def run(self, play: Play) -> None:
        player = play.table.player(self.player)
        if self.name.casefold() != player.name.casefold():
            _check_name_is_free(play.table, self.name)
        old, player.name = player.name, self.name
        play.tell(f"{old} now goes by ", player, ".")


class RemovePlayer(Move):
    """Their characters stay, for someone else to claim."""

    verb = "remove_player"
    player: Id

    def run(self, play: Play) -> None:
        player = play.table.player(self.player)
        for character in play.table.characters:
            if character.player_id == player.id:
                character.player_id = None
        player.archived = True
        play.tell(player, " leaves the table.")


class SetAbsent(Move):
    """Until they are back, their characters join no new combat and no session deals them chips."""

    verb = "set_absent"
    player: Id
    absent: bool = True

    def run(self, play: Play) -> None:
        player, campaign = play.table.player(self.player), play.table.campaign
        if player.absent == self.absent:
            return
        left_in = player.absent_since
        player.absent_since = campaign.session if self.absent else None
        play.tell(player, " is absent." if self.absent else " is back.")
        if campaign.in_session and left_in is not None and left_in < campaign.session:
            play.system.join_session_late(play, player)


class ClaimCharacter(Move):
    """A player takes a pc that nobody holds."""

    verb = "claim_character"
    open_to_onlookers = True
    target: Id

    def authorize(self, may: Permissions) -> None:
        may.see(self.target)
        if may.actor.player_id is None:
            raise Forbidden("Players claim characters. To hand one over, edit the character.")
        if not may.table.character(self.target).is_pc:
            raise Forbidden("Only a player character can be claimed.")

    def run(self, play: Play) -> None:
        character, player = play.table.character(self.target), play.table.player(play.actor.id)
        if character.player_id:
            holder = play.table.player(character.player_id).name
            raise Impossible(f"{holder} already plays {play.name(character)}. Pick another.")
        character.player_id = player.id
        play.tell(player, " plays ", character, ".")


def _check_name_is_free(table: Table, name: str) -> None:
    if named.find(table.players, name):
        raise Impossible(f"Someone at this table is already called {name}. Add an initial.", "name")


ACTIONS = (AddPlayer, RenamePlayer, RemovePlayer, SetAbsent, ClaimCharacter)
