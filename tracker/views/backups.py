"""The admins' page of backups."""

from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from rules.refusals import Forbidden, Unseen
from tracker.backups import automatic, making, shelf
from tracker.views import downloads


@require_safe
@login_required
def page(request: HttpRequest) -> HttpResponse:
    _check_admin(request)
    context = {
        "automatic": automatic.is_on(),
        "failure": automatic.background.failure,
        "shelf": shelf,
    }
    return render(request, "pages/backups.html", context)


@require_POST
@login_required
def fresh(request: HttpRequest) -> FileResponse:
    _check_admin(request)
    name = shelf.name_for("download", timezone.now())
    return downloads.attachment(making.to_send(), name)


@require_safe
@login_required
def kept(request: HttpRequest, name: str) -> FileResponse:
    _check_admin(request)
    for backup in shelf.kept():
        if backup.path.name == name:
            return downloads.attachment(backup.path.open("rb"), name)
    raise Unseen("That backup has made room for a newer one.")


def _check_admin(request: HttpRequest) -> None:
    if not request.user.is_superuser:
        raise Forbidden("A backup holds everyone's campaigns, so only an admin can see it.")
