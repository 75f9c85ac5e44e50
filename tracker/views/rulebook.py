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
    asked = request.GET.get("book", "")
    book = rulebooks.read(
        asked if asked in (rulebooks.COMMON, *systems.SYSTEMS) else campaign.system
    )
    other = rulebooks.read(rulebooks.COMMON if book.key == campaign.system else campaign.system)
    context = {"campaign": campaign, "settings": settings, "book": book, "other": other}
    return render(request, "pages/rules.html", context)
