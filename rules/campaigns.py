"""Founding, archiving and deleting a campaign. In between, it changes through actions."""

from random import Random, SystemRandom

from django.db.models import F
from pydantic import field_validator

from rules import gate, store, systems
from rules.dice import Dice
from rules.fields import Key, Name, Typed, validate
from rules.models import Campaign, Deck, Pile
from rules.models.decks import ATTACK_TYPES
from rules.refusals import Impossible, Malformed
from rules.wording import listed


class _Founding(Typed):
    name: Name
    system: Key = systems.DEFAULT

    @field_validator("system")
    @classmethod
    def _registered(cls, key: str) -> str:
        if key not in systems.SYSTEMS:
            raise ValueError(f"System must be {listed(systems.SYSTEMS, 'or')}.")
        return key


def found(gm_id: int, request: object, random: Random | None = None) -> Campaign:
    founding = validate(_Founding, request)
    system = systems.get(founding.system)
    dice = Dice(random or SystemRandom())
    with gate.writing():
        campaign = Campaign.objects.create(
            name=founding.name, system=system.key, options=system.options_type()
        )
        campaign.gms.add(gm_id)
        # The starter deck, or failing that the oldest: later rows overwrite earlier ones.
        live = Deck.objects.open_to(gm_id).order_by("starter", "-id")
        decks = dict(live.values_list("kind", "id")) if system.uses_decks else {}
        Pile.objects.bulk_create(
            [
                Pile(
                    id=campaign.next_id(),
                    campaign=campaign,
                    kind=kind,
                    deck_id=decks.get(kind),
                    seed=dice.shuffle_seed(),
                )
                for kind in ATTACK_TYPES
            ]
        )
        campaign.save(update_fields=["serial"])
    return campaign


def set_archived(campaign_id: int, *, archived: bool) -> None:
    """It is no entry of the log, but open pages must follow it, so it is a revision."""
    with gate.writing():
        changing = Campaign.objects.filter(id=campaign_id).exclude(archived=archived)
        changing.update(archived=archived, revision=F("revision") + 1)


def check_playable(campaign: Campaign) -> None:
    if campaign.archived:
        raise Impossible("This campaign is archived. A GM can bring it back in its settings.")


def delete(campaign_id: int, typed_name: str) -> None:
    """For good. Bestiaries and decks belong to no campaign, and stay."""
    with gate.writing():
        campaign = store.find(campaign_id, lock=True)
        if typed_name.casefold().split() != campaign.name.casefold().split():
            raise Malformed(f"To delete it, type its name: {campaign.name}", "name")
        campaign.delete()
