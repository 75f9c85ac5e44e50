"""Exporting a campaign, and importing one."""

from io import BytesIO

from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from rules import store
from rules.transfer import exporting, file, limits
from rules.transfer.importing import IncomingCampaign
from tracker import access, bodies, transfers
from tracker.importers.limits import Limit
from tracker.views import downloads


@require_safe
def export(request: HttpRequest, campaign_id: int) -> FileResponse:
    access.gm(request, campaign_id)
    exporting.write(campaign_id, out := BytesIO())
    name = downloads.stem(store.find(campaign_id).name, "campaign")
    return downloads.attachment(out, f"{name}-{timezone.now():%Y-%m-%d}{file.SUFFIX}")


@bodies.takes_uploads(limits.MAX_BYTES)
@login_required
@ensure_csrf_cookie
def bring_in(request: HttpRequest) -> HttpResponse:
    upload, gm_id = request.FILES.get("file"), access.account(request).id
    if upload is None or upload.file is None:
        limit = Limit(limits.MAX_BYTES, f"{limits.MAX_BYTES // limits.MB} MB")
        context = {"limit": limit, "back": (reverse("home"), "Your campaigns")}
        return render(request, "imports/campaign.html", context)
    if request.POST.get("confirm") != "true":
        preview = IncomingCampaign(upload.file, gm_id, trial=True).preview
        return render(request, "imports/campaign_preview.html", {"preview": preview})
    campaign = transfers.bring_in(upload.file, gm_id).campaign
    return render(request, "imports/campaign_done.html", {"campaign": campaign})
