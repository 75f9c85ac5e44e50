"""Whose action is whose (T4). The GM passes every check here."""

from rules import visibility
from rules.models import Character
from rules.refusals import Forbidden, Unseen
from rules.table import NO_SUCH_CHARACTER, NO_SUCH_EFFECT, NO_SUCH_WOUND, Table
from rules.viewer import Viewer
from rules.visibility import Sight


class Permissions:
    def __init__(self, table: Table, actor: Viewer) -> None:
        self.table = table
        self.actor = actor

    def act(self, *, override: bool) -> None:
        if self.actor.is_gm:
            return
        if self.actor.player_id is None:
            raise Forbidden("The table screen only looks.")
        if all(player.id != self.actor.player_id for player in self.table.players):
            raise Forbidden("You have no seat at this table.")
        if override:
            raise Forbidden("Only the GM can overrule a rule.")

    def play(self) -> None:
        if not self.actor.is_gm and self.table.campaign.options.players_only_look:
            raise Forbidden("At this table players only look. Ask the GM.")

    def gm(self) -> None:
        if not self.actor.is_gm:
            raise Forbidden("That is the GM's to do.")

    def see(self, *character_ids: int | None) -> None:
        self._need(Sight.GLIMPSE, character_ids, "")

    def tend(self, *character_ids: int | None) -> None:
        """Heal or treat: any ally will do."""
        for character in self._need(Sight.GLIMPSE, character_ids, ""):
            if character.is_foe:
                self._need(Sight.SHEET, [character.id], "Ask the GM to do that for {name}.")

    def own(self, *character_ids: int | None) -> None:
        self._need(Sight.SHEET, character_ids, "You can do that only for your own character.")

    def see_wound(self, wound_id: int) -> Character:
        return self._bearer(self.table.wound(wound_id).character_id, NO_SUCH_WOUND)

    def see_effect(self, effect_id: int) -> Character:
        return self._bearer(self.table.effect(effect_id).character_id, NO_SUCH_EFFECT)

    def _bearer(self, character_id: int, missing: str) -> Character:
        bearer = self.table.character(character_id)
        if visibility.sight(bearer, self.actor) < Sight.VITALS:
            raise Unseen(missing)
        return bearer

    def _need(
        self, needed: Sight, ids: tuple[int | None, ...] | list[int], refusal: str
    ) -> list[Character]:
        characters = self.table.each(one for one in ids if one is not None)
        # First, as for an id that is nobody's: any other refusal would show that it exists.
        if not all(visibility.sight(character, self.actor) for character in characters):
            raise Unseen(NO_SUCH_CHARACTER)
        for character in characters:
            if visibility.sight(character, self.actor) < needed:
                raise Forbidden(refusal.format(name=character.public_label))
        return characters
