from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rules import campaigns, systems
from rules.refusals import Malformed
from tracker import access, forms
from tracker.backups import automatic


def page(request: HttpRequest, refusal: Malformed | None = None) -> HttpResponse:
    user = request.user
    context = {
        "campaigns": user.campaigns.order_by("-id") if isinstance(user, User) else None,
        "seats": access.seats(request),
        "systems": systems.SYSTEMS,
        "first_run": user.is_anonymous and access.needs_first_account(),
        "backup_failed": bool(automatic.background.failure),
        "refusal": refusal,
    }
    return render(request, "pages/home.html", context, status=400 if refusal else 200)


@require_POST
@login_required
def start_campaign(request: HttpRequest) -> HttpResponse:
    try:
        campaign = campaigns.found(access.account(request).id, forms.request_of(request))
    except Malformed as refusal:
        return page(request, refusal)
    return redirect("campaign", campaign.id)
