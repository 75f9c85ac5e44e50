from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules import store, systems
from tracker import access, rulebooks


@require_safe
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The rules that this campaign plays by, under its own settings."""
    access.viewer(request, campaign_id)
    campaign = store.find(campaign_id)
    options_type = systems.get(campaign.system).options_type
    chosen, usual = options_type.model_validate(campaign.options), options_type()
    settings = [
        (field.title, getattr(chosen, name), getattr(chosen, name) != getattr(usual, name))
        for name, field in options_type.model_fields.items()
    ]
    books = [rulebooks.read(campaign.system), rulebooks.read(rulebooks.COMMON)]
    context = {"campaign": campaign, "settings": settings, "books": books}
    return render(request, "pages/rules.html", context)
