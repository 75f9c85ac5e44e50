"""Writing a campaign as of one moment, with the decks and foes that it speaks of."""

from collections import defaultdict
from typing import IO, Any

from django.db.models import Model, Q, QuerySet
from pydantic_core import to_json

from rules import bulk, store, systems
from rules.models import Beast, Campaign, Card, CardEffect, Deck, EncounterGroup
from rules.transfer import contents, file, limits, rows


def write(campaign_id: int, out: IO[bytes]) -> None:
    lines: dict[type[Model], list[bytes]] = {}
    spoken_of: defaultdict[str, set[int]] = defaultdict(set)
    tally = limits.Tally()

    def note(model: str, row_id: int) -> int:
        spoken_of[model].add(row_id)
        return row_id

    def add(found: QuerySet[Any]) -> None:
        model: Any = found.model
        row_type = rows.of(model, system)
        names = [field.attname for field in contents.columns(model)]
        lines[model] = []
        for row in bulk.read(found):
            tally.count(model, row)
            row_type.renumbered(row, note)
            lines[model].append(to_json({name: row[name] for name in names}))

    with bulk.one_moment():
        system = systems.get(store.find(campaign_id).system)
        add(Campaign.objects.filter(id=campaign_id))
        for model, way in contents.OWN.items():
            add(model._default_manager.filter(**{way: campaign_id}))
        decks = spoken_of[Deck.__name__]
        add(Deck.objects.filter(id__in=decks))
        add(Card.objects.filter(deck_id__in=decks))
        add(CardEffect.objects.filter(card__deck_id__in=decks))
        add(_still_at_hand(campaign_id).filter(id__in=spoken_of[Beast.__name__]))
    file.write(lines, out)


def _still_at_hand(campaign_id: int) -> QuerySet[Beast]:
    """The log also speaks of the foes of GMs who have left. Those are theirs alone again."""
    lent = EncounterGroup.objects.filter(encounter__campaign_id=campaign_id).values("beast")
    gms = Campaign.gms.through.objects.filter(campaign_id=campaign_id).values("user")
    return Beast.objects.filter(Q(owner__in=gms) | Q(id__in=lent))
