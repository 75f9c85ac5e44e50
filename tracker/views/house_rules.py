"""The House rules page, and its trial hit. Saving goes through `act`, as every change does."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from rules import rehearsals
from rules.actions.campaign import SetOptions
from rules.refusals import Malformed, Unseen
from rules.scene import Scene, Snapshot
from tracker import access, forms
from tracker.templating import system_macros


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm(request, campaign_id)
    snapshot = Snapshot.read(campaign_id)
    table = snapshot.table
    changes = (one for one in Scene(snapshot, gm).log if one.action == SetOptions.verb)
    context = {
        "campaign": table.campaign,
        "system": table.system,
        "options": table.campaign.options,
        "usual": table.system.options_type(),
        "own": system_macros(table.system.key, "house_rules"),
        "characters": table.characters,
        "latest": next(changes, None),
    }
    return render(request, "house_rules/page.html", context)


@require_POST
def trial(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, changes = access.gm(request, campaign_id), forms.request_of(request)
    changes.pop("action", None)
    tried = changes.pop("trial", {})
    try:
        context = {"comparison": rehearsals.compare(campaign_id, gm, changes, tried)}
    except (Malformed, Unseen) as refusal:
        return render(request, "parts/preview.html", {"refusal": refusal})
    return render(request, "house_rules/trial.html", context)
