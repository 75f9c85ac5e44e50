"""Importing decks, for any GM: from the list of decks, the admin, or a campaign's dashboard."""

from typing import Annotated, Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from pydantic import ConfigDict, Field

from rules import campaigns, engine, store
from rules.fields import Id, Typed, validate
from rules.models import Campaign, Pile
from rules.viewer import Viewer
from tracker import access, bodies
from tracker.importers.decks import plan
from tracker.importers.decks.found import FoundCard
from tracker.importers.decks.importer import Cards
from tracker.importers.reading import Reading
from tracker.views import importing


class _Fields(Typed):
    model_config = ConfigDict(extra="ignore")
    campaign: Id | None = None
    play: bool = False
    deck: Annotated[dict[Id, plan.Choice], Field(default_factory=dict)]


class _ThenPlayed(plan.Plan):
    """The campaign takes up the first deck of each kind. One that it has keeps its pile."""

    def __init__(self, campaign: Campaign, gm: Viewer, *planned: Any) -> None:
        super().__init__(*planned)
        self._campaign, self._gm = campaign, gm

    def save(self) -> str:
        campaigns.check_playable(self._campaign)
        said = super().save()
        firsts = {target.deck.kind: target.deck.id for target in reversed(self.wanted)}
        for kind, deck_id in firsts.items():
            if not Pile.objects.filter(campaign=self._campaign, deck_id=deck_id).exists():
                chosen = {"action": "choose_deck", "deck": kind, "source": deck_id}
                engine.perform(self._campaign.id, self._gm, chosen)
        return said


@bodies.takes_uploads()
@login_required
def page(request: HttpRequest) -> HttpResponse:
    user = access.account(request)
    campaign_id = validate(_Fields, request.GET.dict()).campaign
    gm = None if campaign_id is None else access.gm(request, campaign_id)
    campaign = None if campaign_id is None else store.find(campaign_id)

    def planned(cards: list[FoundCard], reading: Reading, typed: dict[str, Any]) -> plan.Plan:
        fields = validate(_Fields, typed)
        if campaign and gm and fields.play:
            return _ThenPlayed(campaign, gm, cards, reading, fields.deck, user)
        return plan.Plan(cards, reading, fields.deck, user)

    back = reverse("decks"), "the decks"
    if campaign:
        back = reverse("campaign", args=[campaign.id]), campaign.name
    return importing.respond(
        request,
        Cards(),
        planned,
        page="decks/import.html",
        preview="decks/import_preview.html",
        context={"back": back, "campaign": campaign, "shares": plan.shares(user)},
    )
