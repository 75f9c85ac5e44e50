from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules import store, systems
from tracker import access, rulebooks


@require_safe
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The rules that this campaign plays by, under its own settings."""
    viewer = access.viewer(request, campaign_id)
    campaign = store.find(campaign_id)
    system = systems.get(campaign.system)
    options = system.options_type.model_validate(campaign.options)

    def book(key: str) -> rulebooks.Rulebook:
        if key in (rulebooks.COMMON, system.key):
            return rulebooks.read(key, system, options)
        # The common rules link to other systems' books, which this campaign has no say in.
        other = systems.get(key)
        return rulebooks.read(key, other, other.options_type())

    asked = request.GET.get("book", "")
    key = asked if asked in (rulebooks.COMMON, *systems.SYSTEMS) else system.key
    context = {
        "campaign": campaign,
        "is_gm": viewer.is_gm,
        "house_rules": options.differences(system.options_type()),
        "book": book(key),
        "other": book(rulebooks.COMMON if key == system.key else system.key),
    }
    return render(request, "pages/rules.html", context)
