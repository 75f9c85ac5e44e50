"""What a campaign's file carries. A model's columns all go with it, but for those left out here."""

from functools import cache
from typing import Any

from django.apps import apps
from django.db.models import Model

from rules import models

# Shared by campaigns. The file has those that its own rows speak of.
LIBRARY: tuple[type[Model], ...] = (models.Deck, models.Card, models.CardEffect, models.Beast)
# The campaign's own, each with the way to its campaign's id. A row comes after those it refers to.
OWN: dict[type[Model], str] = {
    **{
        model: "campaign_id"
        for model in apps.get_app_config("rules").get_models()
        if issubclass(model, models.Record)
    },
    models.Encounter: "campaign_id",
    models.EncounterGroup: "encounter__campaign_id",
    models.FormerNumbering: "campaign_id",
    models.Note: "campaign_id",
    models.Entry: "campaign_id",
}
CARRIED: tuple[type[Model], ...] = (models.Campaign, *LIBRARY, *OWN)

# With the reason for each. On import, a column that is left out takes its default.
LEFT_OUT = {
    "Campaign_gms": "Accounts are a server's own. Whoever imports a campaign is its GM.",
    "Receipt": "It answers a request that was sent to the old campaign.",
    **dict.fromkeys(
        ("Entry.words", "Entry.open_words", "Entry.marks", "Entry.health", "Entry.harms"),
        "The journal works it out again.",
    ),
    "Beast.owner": "Whoever imports it owns it.",
    "Deck.owner": "Whoever imports it owns it.",
    "Deck.private": "An imported deck is always private.",
    "Deck.starter": "A server has its own starter decks.",
}


@cache
def columns(model: type[Model]) -> list[Any]:
    fields = model._meta.concrete_fields
    return [field for field in fields if f"{model.__name__}.{field.name}" not in LEFT_OUT]
