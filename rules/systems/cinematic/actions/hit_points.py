"""Damage, healing and temporary hit points."""

from rules import log
from rules.actions.base import Action, Amendment
from rules.actions.health import AnyHeal
from rules.d20 import damage, healing
from rules.decks import dealing, faces
from rules.fields import Id, Ids
from rules.models import Character, Pile
from rules.permissions import Permissions
from rules.play import Play
from rules.refusals import Impossible
from rules.story import Span
from rules.systems.cinematic import criticals, falling, hits, wounds
from rules.systems.cinematic.locations import Place
from rules.systems.cinematic.sheet import MAX_TEMP_HP, sheet_of
from rules.table import Table
from rules.viewer import Viewer


class Damage(damage.Damage):
    """One amount for all `targets`; those in `halved` take half. It deals no card, except to
    those in `takes_card`, where a critical gives a wound or a card.
    """

    amendable = (
        "amount",
        "critical",
        "nonlethal",
        "location",
        "damage_type",
        "targets",
        "halved",
        "takes_card",
    )
    location: Place | None = None
    takes_card: Ids | None = None

    def fetch(self, table: Table, actor: Viewer) -> None:
        if self.takes_card:
            table.cards = faces.load(table.all(Pile))

    def strike(self, play: Play, target: Character, amount: int, how: Span) -> None:
        asked = self.critical and target.id in (self.takes_card or ())
        hit = hits.Hit(
            amount,
            how=how,
            critical=self.critical,
            nonlethal=self.nonlethal,
            damage_type=self.damage_type,
            bypasses=self.bypasses,
            location=self.location,
            carded=criticals.takes_card(play, target, asked),
        )
        hits.strike(play, target, hit)
        if hit.carded:
            card = dealing.draw(play, "critical", self.damage_type or "slashing")
            dealing.show(play, "critical", card, target)
            criticals.afflict(play, card, target)


class TakeCard(Action):
    """Trades a critical's `wound` for a card, where the house rules give that choice.

    The hit is worked out again with its dice kept, as an amendment.
    """

    verb = "take_card"
    wound: Id

    def authorize(self, may: Permissions) -> None:
        may.own(may.see_wound(self.wound).id)

    def amendment(self, table: Table) -> Amendment:
        wound = table.wound(self.wound)
        entry = log.lately_made(table, wound) if wounds.may_trade(table, wound) else None
        if entry is None or entry.action not in ("attack", "damage"):
            raise Impossible("Only the wound of a critical just taken can be traded for a card.")
        carded = [*(entry.request.get("takes_card") or ()), wound.character_id]
        return Amendment(entry.id, {"takes_card": carded}, by_right=True)


class Heal(AnyHeal):
    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        hits.heal(play, target, amount, how)


class GrantTempHp(healing.GrantTempHp):
    def give(self, play: Play, target: Character, amount: int, how: str) -> None:
        falling.check_can_be_healed(play, target)
        sheet = sheet_of(target)
        before, sheet.temp_hp = sheet.temp_hp, max(sheet.temp_hp, min(amount, MAX_TEMP_HP))
        healing.tell_temporary(play, target, before, how)


ACTIONS = (Damage, TakeCard, Heal, GrantTempHp)
