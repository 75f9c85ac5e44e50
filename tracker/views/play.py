"""The pages that play happens on, and the one door through which they act."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import reswap

from rules import engine, masks, store
from rules.fields import Id, Typed, validate
from rules.refusals import Impossible, Malformed, Refusal, Unseen
from rules.scene import Scene, Snapshot
from rules.viewer import Viewer
from tracker import access, forms
from tracker.screens import Lobby, screen_for
from tracker.templating import system_macros


class _Paging(Typed):
    before: Id | None = None


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The dashboard for a GM, and the sheet for a player."""
    return _page(request, campaign_id, access.viewer(request, campaign_id))


@require_safe
def table_screen(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return _page(request, campaign_id, access.screen(request, campaign_id))


@require_POST
def act(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The reply is only the summary: the page itself changes through its stream."""
    viewer = access.viewer(request, campaign_id)
    key = request.headers.get("Idempotency-Key", "")
    reply = engine.perform(campaign_id, viewer, forms.request_of(request), key=key)
    return reswap(HttpResponse(reply["summary"], "text/plain; charset=utf-8"), "none")


@require_POST
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.gm(request, campaign_id)
    refusal: Refusal | None = None
    try:
        lines = engine.preview(campaign_id, viewer, forms.request_of(request))
    except (Malformed, Unseen, Impossible) as refused:
        lines, refusal = (), refused
    return render(request, "parts/preview.html", {"lines": lines, "refusal": refusal})


@require_safe
def older_entries(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The whole log, a page at a time."""
    viewer = access.viewer(request, campaign_id)
    snapshot = Snapshot.at_hand(campaign_id)
    scene = Scene(snapshot, viewer)
    before = validate(_Paging, request.GET.dict()).before
    entries = store.entries(campaign_id, before)
    masks.recall(snapshot.table, entries)
    context = {
        "entries": scene.read(entries),
        "before": entries[-1].id if len(entries) == store.RECENT_ENTRIES else None,
        "first_page": before is None,
        "after_roll": system_macros(scene.system.key, "phone").after_roll,
    }
    return render(request, "parts/whole_log.html", context)


def _page(request: HttpRequest, campaign_id: int, viewer: Viewer) -> HttpResponse:
    screen = screen_for(Scene(Snapshot.at_hand(campaign_id), viewer), Lobby(), whole=True)
    return render(
        request, f"{screen.template}/page.html", {"screen": screen, "scene": screen.scene}
    )
